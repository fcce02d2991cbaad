#include "shared/battle/movement.hpp"

#include "shared/battle/script.hpp"

namespace guandu::battle {

Paths walks_of(const View& view, const Unit& unit) {
  Grid<int> costs = entry_costs(view.map(), unit.sheet().move_type);
  for (const Unit& other : view.units()) {
    if (other.fielded() && other.team() != unit.team()) costs[other.position()] = impassable;
  }
  return {costs, std::array{unit.position()}, unit.sheet().move};
}

std::vector<Cell> stops_of(const View& view, const Unit& unit, const Paths& walks) {
  std::vector<Cell> stops = walks.reached();
  for (const Unit& other : view.units()) {
    if (other.fielded() && other.id != unit.id && walks.reaches(other.position())) {
      std::erase(stops, other.position());
    }
  }
  return stops;
}

Verdict check(const View& view, const Unit& unit, const Move& move) {
  if (unit.status.moved) return Rejection::already_moved;
  if (view.unit_at(move.to) != nullptr) return Rejection::cell_occupied;
  if (!walks_of(view, unit).reaches(move.to)) return Rejection::unreachable;
  return allowed;
}

void perform(Draft& draft, const Move& move) {
  const Unit& unit = draft.unit(move.unit);
  const std::vector<Cell> path = walks_of({draft.state(), unit.team()}, unit).path_to(move.to);
  draft.status(move.unit).position = move.to;
  draft.status(move.unit).moved = true;
  draft.cue(Walked{move.unit, path});

  draft.flow().undoable.push_back({move.unit, path.front()});
  if (fire_on_entering(draft, move.unit, std::span(path).subspan(1))) draft.flow().undoable.clear();
}

// Latest first, so the cell left is always free to return to.
Verdict check(const View& view, const Unit& unit, const Undo&) {
  const auto& undoable = view.flow().undoable;
  return !undoable.empty() && undoable.back().unit == unit.id ? allowed
                                                              : Rejection::nothing_to_undo;
}

void perform(Draft& draft, const Undo& undo) {
  draft.status(undo.unit).position = draft.flow().undoable.back().from;
  draft.status(undo.unit).moved = false;
  draft.flow().undoable.pop_back();
}

}  // namespace guandu::battle
