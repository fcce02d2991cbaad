#include "shared/battle/movement.hpp"

#include "shared/battle/script.hpp"
#include "shared/battle/senses/awareness.hpp"
#include "shared/battle/senses/exposure.hpp"
#include "shared/battle/traps.hpp"
#include "shared/battle/turns/allowance.hpp"
#include "shared/battle/vitals.hpp"
#include "shared/battle/walks.hpp"

namespace guandu::battle {
namespace {

// Cuts the path back to the last free cell before the first foe on it, and returns that foe.
UnitId stop_short_of_foe(const State& state, const Unit& walker, std::vector<Cell>& path) {
  const auto foe_on = [&](Cell cell) {
    const Unit* unit = state.unit_at(cell);
    return unit != nullptr && unit->team() != walker.team();
  };
  const auto blocked = std::ranges::find_if(path, foe_on);
  if (blocked == path.end()) return UnitId::none;
  const UnitId foe = state.unit_at(*blocked)->id;
  path.erase(blocked, path.end());
  while (path.size() > 1 && state.unit_at(path.back()) != nullptr) path.pop_back();
  return foe;
}

// Only those who have the unit in view on both cells are told of the step between them.
Looks step_to(Draft& draft, UnitId id, Cell cell) {
  const Unit& unit = draft.unit(id);
  const Cell from = unit.position();
  Status& status = draft.status(id);
  status.position = cell;
  status.facing = facing_towards(from, cell);
  status.given_away = false;
  draft.cue(Walked{id, {from, cell}}, unit.exposure.in_view & vantages_on(draft.state(), unit));
  return look_after(draft, id);
}

void bump(Draft& draft, UnitId walker, UnitId foe) {
  for (const UnitId id : {walker, foe}) {
    if (draft.unit(id).identity.invisible) draft.status(id).given_away = true;
    update_views(draft, id);
  }
  draft.cue_about(walker, Bumped{walker, draft.unit(foe).position()});
  stimulate(draft, walker, foe, Awareness::seen, draft.unit(foe).position());
  stimulate(draft, foe, walker, Awareness::seen, draft.unit(walker).position());
}

// A guard carries on past a mere glimpse, even of a foe that was in the fog.
bool is_startled(const State& state, const Unit& walker, const Looks& looks) {
  const bool is_guard = state.rules().stealth && !is_for_people(*state.scenario, walker.team());
  return looks.found_a_foe || (looks.revealed_a_foe && !is_guard);
}

struct Walk {
  // The number of cells entered.
  std::size_t steps = 0;
  bool cut_short = false;
  bool noted = false;
};

Walk walk(Draft& draft, const Move& move, std::span<const Cell> path, int movement) {
  const State& state = draft.state();
  const Unit& unit = state.unit(move.unit);
  Walk done;
  bool startled = false;
  for (const Cell cell : path.subspan(1)) {
    const bool can_stop = state.unit_at(cell) == nullptr;
    const Looks looks = step_to(draft, move.unit, cell);
    ++done.steps;
    done.noted = done.noted || looks.noted;
    startled = startled || (move.wary && is_startled(state, unit, looks));
    movement -= state.map().terrain_at(cell).move_costs.at(unit.sheet().move_type);
    if (!can_stop) continue;

    done.cut_short = spring_traps(draft, move.unit);
    if (done.cut_short) break;
    done.cut_short = !state.flow.in_emergency() && (startled || !state.flow.emergencies.empty());
    if (done.cut_short) {
      draft.status(move.unit).stride = movement;
      break;
    }
  }
  return done;
}

}  // namespace

Verdict check_walk(const View& view, const Unit& unit, Cell to, int movement) {
  if (view.unit_at(to) != nullptr) return Rejection::cell_occupied;
  return Walks(view, unit, movement, to).reaches(to) ? allowed : Rejection::unreachable;
}

Verdict check(const View& view, const Unit& unit, const Move& move) {
  if (const Verdict refusal = check_may_move(view, unit)) return refusal;
  return check_walk(view, unit, move.to, movement_of(unit));
}

void perform(Draft& draft, const Move& move) {
  const State& state = draft.state();
  const Unit& unit = state.unit(move.unit);
  const View view(state, unit.team());
  const Status before = unit.status;
  const int movement = movement_of(unit);
  std::vector<Cell> path = Walks(view, unit, movement, move.to).path_to(move.to);
  const UnitId foe = stop_short_of_foe(state, unit, path);

  spend_move(draft, move.unit);
  const Walk done = walk(draft, move, path, movement);
  const bool bumps = foe != UnitId::none && !done.cut_short;
  if (bumps) bump(draft, move.unit, foe);
  const bool fired =
      unit.fielded() && fire_on_entering(draft, move.unit, std::span(path).subspan(1, done.steps));

  // Under fog, taking a move back would be free scouting.
  const bool eventful = done.noted || done.cut_short || bumps || fired;
  if (eventful || state.rules().fog || state.flow.in_emergency()) {
    draft.flow().undoable.clear();
  } else {
    draft.flow().undoable.push_back({move.unit, before});
  }
}

// Latest first, so the cell left is always free to return to.
Verdict check(const View& view, const Unit& unit, const Undo&) {
  const auto& undoable = view.flow().undoable;
  return !undoable.empty() && undoable.back().unit == unit.id ? allowed
                                                              : Rejection::nothing_to_undo;
}

void perform(Draft& draft, const Undo& undo) {
  draft.status(undo.unit) = draft.flow().undoable.back().before;
  draft.flow().undoable.pop_back();
  look_after(draft, undo.unit);
}

Verdict check(const View& view, const Unit& unit, const Escape&) {
  return contains(view.map().exits, unit.position()) ? allowed : Rejection::not_an_exit;
}

void perform(Draft& draft, const Escape& escape) {
  draft.cue_about(escape.unit, Escaped{escape.unit});
  leave_field(draft, escape.unit, Standing::escaped);
}

}  // namespace guandu::battle
