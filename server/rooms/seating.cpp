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

bool is_free(const v1::Seating& seating, SeatId id) { return find_seat(seating, id) == nullptr; }

}  // namespace

std::vector<SeatId> skirmish_seats(const v1::TableSettings& settings) {
  if (settings.seats_per_side() < 2) return {SeatId{0}, SeatId{4}};
  return {SeatId{0}, SeatId{4}, SeatId{1}, SeatId{5}};
}

std::optional<SeatId> seat_of(const v1::Seating& seating, const std::string& account_id) {
  for (const v1::Seat& seat : seating.taken()) {
    if (seat.account().id() == account_id) return static_cast<SeatId>(seat.number());
  }
  return std::nullopt;
}

v1::Team side_of(const v1::Seating& seating, const std::string& account_id) {
  const auto seat = seat_of(seating, account_id);
  return seat ? find_seat(seating, *seat)->team() : v1::TEAM_UNSPECIFIED;
}

const v1::Seat* find_seat(const v1::Seating& seating, SeatId id) {
  for (const v1::Seat& seat : seating.taken()) {
    if (seat.number() == number_of(id)) return &seat;
  }
  return nullptr;
}

v1::Seat* find_seat(v1::Seating& seating, SeatId id) {
  for (v1::Seat& seat : *seating.mutable_taken()) {
    if (seat.number() == number_of(id)) return &seat;
  }
  return nullptr;
}

const v1::Seat* first_person(const v1::Seating& seating) {
  for (const v1::Seat& seat : seating.taken()) {
    if (!seat.computer()) return &seat;
  }
  return nullptr;
}

std::vector<SeatId> seats_on(const v1::Seating& seating, Team team) {
  std::vector<SeatId> seats;
  for (const v1::Seat& seat : seating.taken()) {
    const auto id = static_cast<SeatId>(seat.number());
    if (team_of(id) == team) seats.push_back(id);
  }
  return seats;
}

std::vector<SeatId> people_on(const v1::Seating& seating, Team team) {
  std::vector<SeatId> seats = seats_on(seating, team);
  std::erase_if(seats, [&](SeatId id) { return find_seat(seating, id)->computer(); });
  return seats;
}

bool is_host(const v1::Seating& seating, SeatId seat) {
  const std::vector<SeatId> people = people_on(seating, team_of(seat));
  return !people.empty() && people.front() == seat;
}

void seat_person(v1::Seating& seating, SeatId seat, const v1::Account& account) {
  *add_seat(seating, seat).mutable_account() = account;
}

void seat_computer(v1::Seating& seating, SeatId seat, v1::Difficulty difficulty) {
  v1::Seat& added = add_seat(seating, seat);
  added.set_computer(true);
  added.set_difficulty(difficulty);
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
  const auto seat = seat_of(seating, account.id());
  if (!seat) return error_for(Refusal::not_seated);
  vacate(seating, *seat);
  return std::nullopt;
}

void vacate(v1::Seating& seating, SeatId id) {
  auto& taken = *seating.mutable_taken();
  taken.erase(std::find_if(taken.begin(), taken.end(),
                           [&](const v1::Seat& seat) { return seat.number() == number_of(id); }));
}

v1::Seating with_free_seats(v1::Seating seating, std::span<const SeatId> offered) {
  for (const SeatId seat : offered) {
    if (is_free(seating, seat)) seating.add_free(number_of(seat));
  }
  return seating;
}

}  // namespace guandu::server
