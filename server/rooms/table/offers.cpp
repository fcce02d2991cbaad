#include "server/rooms/table/offers.hpp"

#include "proto/codec/values.hpp"
#include "server/rooms/seating.hpp"
#include "server/rooms/table/seats.hpp"

namespace guandu::server {
namespace {

MaybeError check_speaks_for_side(const Proceedings& game, SeatId seat) {
  if (!is_host(game.seating(), seat)) return error_for(Refusal::host_only);
  if (game.stage() != battle::Stage::fighting) return codec::to_proto(Rejection::wrong_stage);
  return std::nullopt;
}

}  // namespace

MaybeError offer_draw(Proceedings& game, SeatId seat) {
  if (MaybeError error = check_speaks_for_side(game, seat)) return error;
  const Team team = team_of(seat);
  const std::optional<Team> offerer = codec::from_proto(game.table().draw_offered_by());
  if (offerer == team) return codec::to_proto(Rejection::no_change);
  if (offerer) {
    end_undecided(game, v1::ENDING_DRAW_AGREED);
    return std::nullopt;
  }
  if (people_on(game.seating(), opponent_of(team)).empty()) return error_for(Refusal::draw_refused);
  game.edit_table().set_draw_offered_by(codec::to_proto(team));
  game.edit_record().set_draw_offered_in_turn(game.state().flow.turn);
  return std::nullopt;
}

MaybeError decline_draw(Proceedings& game, SeatId seat) {
  if (MaybeError error = check_speaks_for_side(game, seat)) return error;
  if (game.table().draw_offered_by() == v1::TEAM_UNSPECIFIED) return error_for(Refusal::no_offer);
  game.edit_table().clear_draw_offered_by();
  return std::nullopt;
}

MaybeError ask_for_rematch(Proceedings& game, SeatId seat, bool withdraw) {
  const v1::Table& table = game.table();
  if (game.stage() != battle::Stage::finished || table.ending() == v1::ENDING_CALLED_OFF ||
      !table.rematch_room_id().empty()) {
    return codec::to_proto(Rejection::wrong_stage);
  }
  const std::string& account_id = find_seat(game.seating(), seat)->account().id();
  if (contains(table.rematch_ids(), account_id) != withdraw)
    return codec::to_proto(Rejection::no_change);
  auto& ids = *game.edit_table().mutable_rematch_ids();
  if (withdraw) {
    ids.erase(std::find(ids.begin(), ids.end(), account_id));
  } else {
    *ids.Add() = account_id;
  }
  return std::nullopt;
}

std::optional<storage::NewBattle> open_rematch_if_agreed(Proceedings& game,
                                                         const Services& services) {
  const v1::Table& table = game.table();
  if (table.rematch_ids().empty() || !table.rematch_room_id().empty()) return std::nullopt;
  Skirmish skirmish{game.state().scenario->id, table.settings(), {}, table.rated()};
  for (const v1::Seat& seat : game.seating().taken()) {
    const auto opposite = static_cast<SeatId>((seat.number() + seats_per_team) % seat_count);
    const bool deleted = seat.account().name() == storage::deleted_name;
    if (deleted && table.rated()) return std::nullopt;
    if (!seat.has_account()) seat_computer(skirmish.seating, opposite, seat.difficulty());
    if (!seat.has_account() || deleted) continue;
    // The computer goes on standing in for somebody who has not come back.
    const bool asked = contains(table.rematch_ids(), seat.account().id());
    if (!asked && !seat.computer()) return std::nullopt;
    seat_person(skirmish.seating, opposite, seat.account());
    find_seat(skirmish.seating, opposite)->set_computer(!asked);
  }
  if (first_person(skirmish.seating) == nullptr) return std::nullopt;
  storage::NewBattle battle = new_skirmish(skirmish, game.state().pack, services);
  battle.invitation = services.entropy.new_invitation();
  game.edit_table().set_rematch_room_id(battle.id);
  game.note();
  return battle;
}

}  // namespace guandu::server
