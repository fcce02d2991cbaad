#include "server/rooms/seating.hpp"

#include "proto/codec/values.hpp"

namespace guandu::server {
namespace {

v1::Seat& add_seat(v1::Seating& seating, SeatId id) {
  v1::Seat& seat = *seating.add_taken();
  seat.set_number(number_of(id));
  seat.set_team(codec::to_proto(team_of(id)));
  return seat;
}

bool is_free(const v1::Seating& seating, SeatId id) {
  return !contains(seats_on(seating, team_of(id)), id);
}

}  // namespace

std::optional<SeatId> seat_of(const v1::Seating& seating, const std::string& account_id) {
  for (const v1::Seat& seat : seating.taken()) {
    if (seat.account().id() == account_id) return static_cast<SeatId>(seat.number());
  }
  return std::nullopt;
}

std::vector<SeatId> seats_on(const v1::Seating& seating, Team team) {
  std::vector<SeatId> seats;
  for (const v1::Seat& seat : seating.taken()) {
    const auto id = static_cast<SeatId>(seat.number());
    if (team_of(id) == team) seats.push_back(id);
  }
  return seats;
}

bool is_host(const v1::Seating& seating, SeatId seat) {
  return seats_on(seating, team_of(seat)).front() == seat;
}

void seat_person(v1::Seating& seating, SeatId seat, const v1::Account& account) {
  *add_seat(seating, seat).mutable_account() = account;
}

void seat_computer(v1::Seating& seating, SeatId seat) {
  add_seat(seating, seat).set_computer(true);
}

MaybeError take_seat(v1::Seating& seating, std::span<const SeatId> offered,
                     const v1::Account& account, const v1::TakeSeat& request) {
  if (seat_of(seating, account.id())) return error_for(Refusal::already_seated);
  for (const SeatId seat : offered) {
    if (is_free(seating, seat) && (!request.has_number() || request.number() == number_of(seat))) {
      seat_person(seating, seat, account);
      return std::nullopt;
    }
  }
  return error_for(Refusal::no_free_seat);
}

MaybeError leave_seat(v1::Seating& seating, const v1::Account& account) {
  auto& taken = *seating.mutable_taken();
  const auto seat = std::find_if(taken.begin(), taken.end(), [&](const v1::Seat& candidate) {
    return candidate.account().id() == account.id();
  });
  if (seat == taken.end()) return error_for(Refusal::not_seated);
  taken.erase(seat);
  return std::nullopt;
}

v1::Seating with_free_seats(v1::Seating seating, std::span<const SeatId> offered) {
  for (const SeatId seat : offered) {
    if (is_free(seating, seat)) seating.add_free(number_of(seat));
  }
  return seating;
}

}  // namespace guandu::server
