#include "server/rooms/table/seats.hpp"

#include "proto/codec/values.hpp"
#include "server/rooms/difficulty.hpp"
#include "server/rooms/seating.hpp"
#include "server/rooms/table/table_view.hpp"

namespace guandu::server {
namespace {

using battle::Stage;

void forget_absence(Proceedings& game, SeatId seat) {
  auto& absences = *game.edit_table().mutable_absences();
  absences.erase(
      std::remove_if(absences.begin(), absences.end(),
                     [&](const v1::Absence& absence) { return absence.seat() == number_of(seat); }),
      absences.end());
}

// Whoever comes next has to say "ready" anew.
void unready(Proceedings& game, SeatId seat) {
  if (game.state().flow.ended[number_of(seat)]) game.play_for(seat, battle::Unready{});
}

void free_seat(Proceedings& game, SeatId seat) {
  unready(game, seat);
  forget_absence(game, seat);
  vacate(game.edit_seating(), seat);
}

bool has_people(const v1::Seating& seating) {
  return !people_on(seating, Team::player).empty() || !people_on(seating, Team::enemy).empty();
}

bool is_privy_to(const v1::TableRecord& table, const std::string& account_id, Team team) {
  return std::any_of(table.privy().begin(), table.privy().end(), [&](const v1::Seat& seat) {
    return seat.account().id() == account_id && seat.team() == codec::to_proto(team);
  });
}

// Under fog, two people on a side see each other's deployment.
void note_the_privy(Proceedings& game, Team team) {
  const std::vector<SeatId> people = people_on(game.seating(), team);
  if (!game.state().rules().fog || people.size() < 2) return;
  for (const SeatId id : people) {
    const std::string& account_id = find_seat(game.seating(), id)->account().id();
    if (is_privy_to(game.record(), account_id, team)) continue;
    v1::Seat& seat = *game.edit_record().add_privy();
    seat.set_team(codec::to_proto(team));
    seat.mutable_account()->set_id(account_id);
  }
}

Result<SeatId, v1::Error> seat_to_take(const Proceedings& game, const std::string& account_id,
                                       const v1::TakeSeat& request) {
  Refusal refusal = Refusal::no_free_seat;
  for (const SeatId seat : skirmish_seats(game.table().settings())) {
    if (request.has_number() && request.number() != number_of(seat)) continue;
    if (find_seat(game.seating(), seat) != nullptr) continue;
    if (!is_privy_to(game.record(), account_id, opponent_of(team_of(seat)))) return seat;
    refusal = Refusal::seen_other_side;
  }
  return error_for(refusal);
}

MaybeError check_hosting(const Proceedings& game, SeatId sender) {
  const v1::Seat* host = table_host(game.table(), game.seating());
  if (host == nullptr || host->number() != number_of(sender)) return error_for(Refusal::host_only);
  if (game.stage() != Stage::deployment) return codec::to_proto(Rejection::wrong_stage);
  return std::nullopt;
}

std::optional<SeatId> offered_seat(const Proceedings& game, std::uint32_t number) {
  for (const SeatId seat : skirmish_seats(game.table().settings())) {
    if (number_of(seat) == number) return seat;
  }
  return std::nullopt;
}

}  // namespace

MaybeError sit_down(Proceedings& game, const v1::Account& account, const v1::TakeSeat& request) {
  if (game.stage() == Stage::finished) return codec::to_proto(Rejection::wrong_stage);
  const std::optional<SeatId> own = seat_of(game.seating(), account.id());
  if (own && find_seat(game.seating(), *own)->computer()) {
    if (game.stage() == Stage::deployment) unready(game, *own);
    find_seat(game.edit_seating(), *own)->set_computer(false);
    game.edit_record().set_missed_turns(static_cast<int>(index_of(team_of(*own))), 0);
    return std::nullopt;
  }
  if (own && !request.has_number()) return error_for(Refusal::already_seated);
  const auto seat = seat_to_take(game, account.id(), request);
  if (!seat) return seat.error();
  // A seat that has no unit can still be free, and would show its side's view.
  if (game.stage() != Stage::deployment) return codec::to_proto(Rejection::wrong_stage);

  if (own) {
    // Its place in the order of arrival stays, so a host remains the host.
    unready(game, *own);
    v1::Seat& moved = *find_seat(game.edit_seating(), *own);
    moved.set_number(number_of(*seat));
    moved.set_team(codec::to_proto(team_of(*seat)));
  } else {
    seat_person(game.edit_seating(), *seat, account);
  }
  note_the_privy(game, team_of(*seat));
  return std::nullopt;
}

MaybeError stand_up(Proceedings& game, SeatId seat) {
  if (game.stage() == Stage::finished) return codec::to_proto(Rejection::wrong_stage);
  lose_player(game, seat);
  return std::nullopt;
}

MaybeError kick(Proceedings& game, SeatId sender, std::uint32_t number) {
  if (MaybeError error = check_hosting(game, sender)) return error;
  const std::optional<SeatId> id = offered_seat(game, number);
  if (!id || id == sender || find_seat(game.seating(), *id) == nullptr) {
    return error_for(Refusal::bad_request, "Nobody else has that seat.");
  }
  const std::string account_id = find_seat(game.seating(), *id)->account().id();
  free_seat(game, *id);
  if (!account_id.empty()) game.edit_record().add_kicked_ids(account_id);
  return std::nullopt;
}

MaybeError give_to_computer(Proceedings& game, SeatId sender, const v1::SeatComputer& request) {
  if (MaybeError error = check_hosting(game, sender)) return error;
  const auto difficulty = checked_difficulty(request.difficulty());
  if (!difficulty) return difficulty.error();
  const std::optional<SeatId> id = offered_seat(game, request.seat());
  const v1::Seat* taken = id ? find_seat(game.seating(), *id) : nullptr;
  if (!id || (taken != nullptr && taken->has_account())) return error_for(Refusal::no_free_seat);
  if (taken == nullptr) {
    seat_computer(game.edit_seating(), *id, *difficulty);
  } else {
    find_seat(game.edit_seating(), *id)->set_difficulty(*difficulty);
  }
  return std::nullopt;
}

void lose_player(Proceedings& game, SeatId seat, v1::Ending ending) {
  if (game.stage() == Stage::deployment) {
    if (!game.table().rated()) free_seat(game, seat);
    if (game.table().rated() || !has_people(game.seating()))
      end_undecided(game, v1::ENDING_CALLED_OFF);
    return;
  }
  const Team team = team_of(seat);
  const bool last_of_its_side = people_on(game.seating(), team).size() == 1;
  if (last_of_its_side && !game.table().settings().bot_replaces()) {
    end_in_defeat(game, team, ending);
  } else if (last_of_its_side && people_on(game.seating(), opponent_of(team)).empty()) {
    end_undecided(game, v1::ENDING_CALLED_OFF);
  } else {
    forget_absence(game, seat);
    find_seat(game.edit_seating(), seat)->set_computer(true);
  }
}

void end_in_defeat(Proceedings& game, Team loser, v1::Ending ending) {
  game.edit_table().set_ending(ending);
  game.play_for(first_seat_of(loser), battle::Resign{});
}

void end_undecided(Proceedings& game, v1::Ending ending) {
  game.edit_table().set_ending(ending);
  game.play_for(first_seat_of(Team::player), battle::Draw{});
}

}  // namespace guandu::server
