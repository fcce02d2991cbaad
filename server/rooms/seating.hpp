// Who sits where. `Seating.free` is worked out for clients, and never stored.
#pragma once

#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "guandu/v1/wire.pb.h"
#include "server/runtime/refusal.hpp"
#include "shared/base/ids.hpp"

namespace guandu::server {

inline constexpr std::array party_seats{SeatId{0}, SeatId{1}, SeatId{2}, SeatId{3}};
inline constexpr std::array skirmish_seats{first_seat_of(Team::player), first_seat_of(Team::enemy)};

std::optional<SeatId> seat_of(const v1::Seating& seating, const std::string& account_id);
// In order of arrival, so the host comes first.
std::vector<SeatId> seats_on(const v1::Seating& seating, Team team);
bool is_host(const v1::Seating& seating, SeatId seat);

void seat_person(v1::Seating& seating, SeatId seat, const v1::Account& account);
void seat_computer(v1::Seating& seating, SeatId seat);

// `offered` is every seat that the room has for people. Neither changes anything when it refuses.
MaybeError take_seat(v1::Seating& seating, std::span<const SeatId> offered,
                     const v1::Account& account, const v1::TakeSeat& request);
MaybeError leave_seat(v1::Seating& seating, const v1::Account& account);

v1::Seating with_free_seats(v1::Seating seating, std::span<const SeatId> offered);

}  // namespace guandu::server
