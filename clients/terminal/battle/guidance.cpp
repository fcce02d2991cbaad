#include "clients/terminal/battle/guidance.hpp"

#include <fmt/core.h>

#include "clients/terminal/battle/units.hpp"
#include "clients/terminal/ui/text.hpp"
#include "clients/terminal/words.hpp"

namespace guandu::terminal {
namespace {

std::string idle_hint(const v1::BattleView& view) {
  const bool deploying = view.flow().stage() == v1::STAGE_DEPLOYMENT;
  if (deploying && view.has_table() && !view.seating().free().empty()) {
    return "Waiting for players. g has the invitation.";
  }
  std::vector<std::string> names;
  for (const v1::Seat& seat : view.seating().taken()) {
    if (holds(view.flow().awaited_seats(), seat.number())) names.push_back(seat_name(seat));
  }
  return "Waiting for " + (names.empty() ? "the other side" : join(names, " and ")) + ".";
}

std::string deployment_hint(const v1::BattleView& view, const Orders& orders) {
  if (view.has_table() && !view.seating().free().empty()) {
    return "g has the invitation for the free seat. e says that you are ready.";
  }
  if (view.board().formation_cells().empty()) return "Look over the field. e begins the battle.";
  return orders.is_commanding() ? "Enter on a + puts the unit there."
                                : "Tab picks a unit to place, r the roster. e begins the battle.";
}

std::string unit_hint(const v1::BattleView& view, const Draft& draft, const v1::Unit& unit) {
  const v1::Destination* move = pending_move(draft);
  if (move && move->exposure() != v1::AWARENESS_UNSPECIFIED) {
    return fmt::format("This walk would be {}. Enter goes all the same.",
                       move->exposure() == v1::AWARENESS_SEEN ? "seen" : "glimpsed");
  }
  if (draft.plan) {
    return std::string(move ? "Enter moves and attacks" : "Enter confirms") +
           (draft.aim ? ", Tab tries the next target, Esc cancels." : ".");
  }
  if (draft.aim) return "Tab finds a target. Esc cancels.";
  if (move) return "Enter moves here.";
  return unit.identity().name() + ": " +
         join({draft.options.moves().empty() ? "" : "Enter on a + moves",
               targets_of(view, draft).empty() ? "" : "a attacks",
               draft.options.can_escape() ? "m escapes" : "m has more orders", "w waits."});
}

std::string ending_text(const v1::BattleView& view) {
  const std::string loser =
      side_name(view.flow().winner() == v1::TEAM_ENEMY ? v1::TEAM_PLAYER : v1::TEAM_ENEMY);
  switch (view.table().ending()) {
    case v1::ENDING_RESIGNED: return loser + " resigned.";
    case v1::ENDING_OUT_OF_TIME: return loser + " ran out of time.";
    case v1::ENDING_FORFEITED: return loser + " left the game.";
    case v1::ENDING_DRAW_AGREED: return "Both sides agreed.";
    case v1::ENDING_CALLED_OFF: return "The game was called off.";
    default:
      return view.flow().resigned() ? "The party has withdrawn."
                                    : fmt::format("Decided in turn {}.", view.flow().turn());
  }
}

}  // namespace

std::string next_step(const Visit& visit, const Orders& orders) {
  const v1::BattleView& view = visit.view().battle();
  const v1::Seat* seat = visit.seat();
  const bool deploying = view.flow().stage() == v1::STAGE_DEPLOYMENT;
  if (view.flow().stage() == v1::STAGE_FINISHED) return "";
  if (!seat) {
    const bool room = deploying && view.has_table() && !view.seating().free().empty();
    return room ? "You are watching. g takes a seat." : "You are watching.";
  }
  if (seat->computer()) return "The computer is playing for you. g takes over.";
  if (!is_awaited(view, seat)) return idle_hint(view);
  if (deploying) return deployment_hint(view, orders);
  if (orders.is_commanding()) return unit_hint(view, orders.draft(), *orders.selected());
  return ready_units(view, seat).empty() ? "All your units have acted. e ends the turn."
                                         : "Your move. Tab picks a unit marked @.";
}

Prose verdict(const v1::BattleView& view) {
  const v1::Team winner = view.flow().winner();
  std::string headline = winner == view.info().viewer() ? "Victory" : "Defeat";
  if (view.info().viewer() == v1::TEAM_UNSPECIFIED) headline = side_name(winner) + " wins";
  if (winner == v1::TEAM_UNSPECIFIED) headline = "No winner";
  Prose prose{{headline, style::heading}, {ending_text(view)}};
  for (const v1::Seat& seat : view.seating().taken()) {
    for (const v1::RatingChange& change : view.table().rating_changes()) {
      if (change.account_id() != seat.account().id()) continue;
      prose.push_back({fmt::format("{}: rated {} ({:+})", seat_name(seat), change.after(),
                                   change.after() - change.before())});
    }
    if (holds(view.table().rematch_ids(), seat.account().id())) {
      prose.push_back({seat_name(seat) + " asks for a rematch."});
    }
  }
  return prose;
}

Prose battle_keys() {
  return {{"Arrows, hjkl  cursor        HJKL   five cells"},
          {"Enter  pick, move, confirm  Esc    cancel"},
          {"Tab    next unit or target  a      attack"},
          {"m      skills, items, more  w      wait"},
          {"u      undo a move          e      end the turn; ready"},
          {"d      danger zone          c      foes' sight"},
          {"i      inspect a unit       o      objectives, armies"},
          {"r      roster               v      the whole log"},
          {"t, T   chat; to your side   p      point, for your side"},
          {"g      seats, draw, resign  q      leave; it is kept"}};
}

}  // namespace guandu::terminal
