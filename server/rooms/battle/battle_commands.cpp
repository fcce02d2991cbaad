#include "server/rooms/battle/battle_commands.hpp"

#include "proto/codec/orders.hpp"
#include "server/rooms/battle/sieges.hpp"
#include "server/rooms/seating.hpp"
#include "server/rooms/table/offers.hpp"
#include "server/rooms/table/seats.hpp"
#include "shared/battle/play.hpp"

namespace guandu::server {
namespace {

MaybeError check_authority(const v1::Seating& seating, SeatId seat, const battle::Order& order) {
  const auto* hand_over = std::get_if<battle::HandOver>(&order);
  if (hand_over == nullptr && !std::holds_alternative<battle::Resign>(order)) return std::nullopt;
  if (!is_host(seating, seat)) return error_for(Refusal::host_only);
  if (hand_over != nullptr && !contains(seats_on(seating, team_of(seat)), hand_over->to)) {
    return codec::to_proto(Rejection::wrong_seat);
  }
  return std::nullopt;
}

MaybeError check_while_gathering(const battle::View& view, const battle::Order& order) {
  // The way out is to leave one's seat.
  if (std::holds_alternative<battle::Resign>(order)) return codec::to_proto(Rejection::wrong_stage);
  // The fighting waits only for seats that have units.
  const auto* hand_over = std::get_if<battle::HandOver>(&order);
  const battle::Unit* given = hand_over == nullptr ? nullptr : view.find_unit(hand_over->unit);
  if (given == nullptr || given->team() != view.side()) return std::nullopt;
  const bool keeps_one = std::ranges::any_of(view.units(), [&](const battle::Unit& unit) {
    return unit.id != given->id && unit.identity.controllable &&
           unit.status.seat == given->status.seat;
  });
  if (keeps_one) return std::nullopt;
  return error_for(Refusal::bad_request, "Every seat keeps a unit until the fighting has begun.");
}

MaybeError give_order(Proceedings& game, SeatId seat, const v1::Command& sent) {
  const battle::View view(game.state(), team_of(seat));
  std::optional<battle::Order> order = codec::decode_order(view, sent.battle());
  if (!order) return error_for(Refusal::bad_request, "That is no complete battle command.");
  if (MaybeError error = check_authority(game.seating(), seat, *order)) return error;
  if (game.is_skirmish() && game.stage() == battle::Stage::deployment) {
    if (MaybeError error = check_while_gathering(view, *order)) return error;
  }
  const battle::Command command{seat, sent.decision(), std::move(*order)};
  const int side = static_cast<int>(index_of(team_of(seat)));
  if (game.is_skirmish() && game.record().missed_turns(side) > 0 && !battle::check(view, command)) {
    game.edit_record().set_missed_turns(side, 0);
  }
  const Verdict rejection = game.play(command);
  return rejection ? MaybeError(codec::to_proto(*rejection)) : std::nullopt;
}

MaybeError obey_at_table(Proceedings& game, SeatId seat, const v1::TableCommand& command) {
  if (game.is_playtest() && (command.has_kick() || command.has_rematch())) {
    return error_for(Refusal::not_a_skirmish, "A playtest keeps its seats, and has no rematch.");
  }
  switch (command.kind_case()) {
    case v1::TableCommand::kKick: return kick(game, seat, command.kick().seat());
    case v1::TableCommand::kSeatComputer:
      return give_to_computer(game, seat, command.seat_computer());
    case v1::TableCommand::kOfferDraw: return offer_draw(game, seat);
    case v1::TableCommand::kDeclineDraw: return decline_draw(game, seat);
    case v1::TableCommand::kRematch:
      return ask_for_rematch(game, seat, command.rematch().withdraw());
    case v1::TableCommand::KIND_NOT_SET: break;
  }
  return error_for(Refusal::bad_request, "That is no complete table command.");
}

MaybeError dispatch(Proceedings& game, const v1::Account& sender, const v1::Command& command) {
  const bool about_seats = command.has_take_seat() || command.has_leave_seat();
  if (about_seats && game.is_siege()) return change_command(game, sender, command.has_leave_seat());
  if (about_seats && !game.is_skirmish()) return error_for(Refusal::seated_by_party);
  if (command.has_take_seat()) return sit_down(game, sender, command.take_seat());
  if (!about_seats && !command.has_table() && !command.has_battle()) {
    return error_for(Refusal::bad_request, "That is no complete battle command.");
  }

  const auto seat = seat_of(game.seating(), sender.id());
  if (!seat) return error_for(Refusal::not_seated);
  if (find_seat(game.seating(), *seat)->computer() && !command.table().has_rematch()) {
    return error_for(Refusal::stood_in_for);
  }
  if (command.has_leave_seat()) return stand_up(game, *seat);
  if (command.has_battle()) return give_order(game, *seat, command);
  if (!game.is_skirmish()) return error_for(Refusal::not_a_skirmish);
  return obey_at_table(game, *seat, command.table());
}

}  // namespace

MaybeError obey(Proceedings& game, const v1::Account& sender, const v1::Command& command) {
  if (MaybeError error = dispatch(game, sender, command)) return error;
  if (command.has_battle()) return std::nullopt;
  v1::JournalEntry cause;
  *cause.mutable_command() = command;
  cause.mutable_command()->DiscardUnknownFields();
  game.note(std::move(cause));
  return std::nullopt;
}

}  // namespace guandu::server
