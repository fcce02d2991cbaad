#include "clients/terminal/battle/units.hpp"

namespace guandu::terminal {

v1::Cell cell_of(Spot spot) {
  v1::Cell cell;
  cell.set_x(spot.x);
  cell.set_y(spot.y);
  return cell;
}

bool covers(const google::protobuf::RepeatedPtrField<v1::Cell>& cells, Spot spot) {
  return std::any_of(cells.begin(), cells.end(),
                     [&](const v1::Cell& cell) { return spot_of(cell) == spot; });
}

const v1::Unit* unit_with(const v1::BattleView& view, std::uint32_t id) {
  for (const v1::Unit& unit : view.units()) {
    if (unit.id() == id) return &unit;
  }
  return nullptr;
}

const v1::Unit* unit_at(const v1::BattleView& view, Spot spot) {
  for (const v1::Unit& unit : view.units()) {
    if (is_fielded(unit) && spot_of(unit.position()) == spot) return &unit;
  }
  return nullptr;
}

const v1::Terrain& terrain_at(const v1::Board& board, Spot spot) {
  const int index = spot.y * board.width() + spot.x;
  const bool known = index >= 0 && index < board.cells_size() &&
                     board.cells(index) < static_cast<std::uint32_t>(board.terrains_size());
  return known ? board.terrains(static_cast<int>(board.cells(index)))
               : v1::Terrain::default_instance();
}

bool is_friend(const v1::BattleView& view, const v1::Unit& unit) {
  return (unit.identity().team() == v1::TEAM_ENEMY) == (view.info().viewer() == v1::TEAM_ENEMY);
}

bool is_own(const v1::Unit& unit, const v1::Seat* seat) {
  return seat && unit.identity().controllable() && unit.identity().team() == seat->team() &&
         unit.seat() == seat->number();
}

bool is_awaited(const v1::BattleView& view, const v1::Seat* seat) {
  return seat && !seat->computer() && holds(view.flow().awaited_seats(), seat->number());
}

bool has_sight(const v1::BattleView& view) {
  return view.info().rules().stealth() || view.info().rules().fog();
}

std::vector<const v1::Unit*> ready_units(const v1::BattleView& view, const v1::Seat* seat) {
  std::vector<const v1::Unit*> ready;
  if (!is_awaited(view, seat)) return ready;
  const v1::Flow& flow = view.flow();
  const bool singly = flow.stage() == v1::STAGE_FIGHTING &&
                      (view.info().rules().counter_turns() || flow.emergency());
  for (const v1::Unit& unit : view.units()) {
    const bool has_turn = singly ? unit.id() == flow.active_unit_id() : !unit.done();
    if (has_turn && is_fielded(unit) && is_own(unit, seat)) ready.push_back(&unit);
  }
  return ready;
}

}  // namespace guandu::terminal
