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

std::vector<SeatId> skirmish_seats(const v1::TableSettings& settings);

std::optional<SeatId> seat_of(const v1::Seating& seating, const std::string& account_id);
// Unspecified for an onlooker.
v1::Team side_of(const v1::Seating& seating, const std::string& account_id);
// Null if it is free.
const v1::Seat* find_seat(const v1::Seating& seating, SeatId id);
v1::Seat* find_seat(v1::Seating& seating, SeatId id);
// The one who has been seated longest; null if there is nobody.
const v1::Seat* first_person(const v1::Seating& seating);
// These two are in order of arrival. The computer's seats, and those that it stands in for, are no
// person's.
std::vector<SeatId> seats_on(const v1::Seating& seating, Team team);
std::vector<SeatId> people_on(const v1::Seating& seating, Team team);
// A side's first person speaks for it.
bool is_host(const v1::Seating& seating, SeatId seat);

void seat_person(v1::Seating& seating, SeatId seat, const v1::Account& account);
void seat_computer(v1::Seating& seating, SeatId seat, v1::Difficulty difficulty);

// `offered` is every seat that the room has for people. Neither changes anything when it refuses.
MaybeError take_seat(v1::Seating& seating, std::span<const SeatId> offered,
                     const v1::Account& account, const v1::TakeSeat& request);
MaybeError leave_seat(v1::Seating& seating, const v1::Account& account);

void vacate(v1::Seating& seating, SeatId id);

v1::Seating with_free_seats(v1::Seating seating, std::span<const SeatId> offered);

}  // namespace guandu::server
