// Who sits where, worked out apart from the server's own code for it.
#pragma once

#include <string>

#include "guandu/v1/common.pb.h"

namespace guandu::sim {

inline const v1::Seat* seat_held_by(const v1::Seating& seating, const std::string& account_id) {
  for (const v1::Seat& seat : seating.taken()) {
    if (seat.account().id() == account_id) return &seat;
  }
  return nullptr;
}

inline v1::Team team_held_by(const v1::Seating& seating, const std::string& account_id) {
  const v1::Seat* seat = seat_held_by(seating, account_id);
  return seat == nullptr ? v1::TEAM_UNSPECIFIED : seat->team();
}

// It is the first person on its team.
inline bool hosts_its_team(const v1::Seating& seating, const v1::Seat& seat) {
  for (const v1::Seat& other : seating.taken()) {
    if (other.team() == seat.team() && !other.computer()) return other.number() == seat.number();
  }
  return false;
}

// Without names, which are not stored.
inline std::string outline_of(const v1::Seating& seating) {
  std::string outline;
  for (const v1::Seat& seat : seating.taken()) {
    outline += std::to_string(seat.number()) + (seat.computer() ? " computer " : " ") +
               seat.account().id() + ';';
  }
  return outline;
}

}  // namespace guandu::sim
