#include "shared/battle/queries.hpp"

#include "shared/battle/items.hpp"
#include "shared/battle/movement.hpp"
#include "shared/battle/play.hpp"
#include "shared/battle/skills.hpp"

namespace guandu::battle {
namespace {

template <typename Check>
std::vector<UnitId> targets_passing(const View& view, Check check_target) {
  std::vector<UnitId> targets;
  for (const Unit& target : view.units()) {
    if (target.fielded() && !check_target(target)) targets.push_back(target.id);
  }
  return targets;
}

std::vector<UnitId> attack_targets_from(const View& view, const Unit& unit, Cell from) {
  return targets_passing(view,
                         [&](const Unit& target) { return check_attack_from(unit, from, target); });
}

std::vector<Destination> destinations_of(const View& view, const Unit& unit) {
  std::vector<Destination> destinations;
  if (unit.status.moved) return destinations;
  const Paths walks = walks_of(view, unit);
  for (const Cell cell : stops_of(view, unit, walks)) {
    if (cell == unit.position()) continue;
    destinations.push_back(
        {cell, walks.cost_to(cell), walks.path_to(cell), attack_targets_from(view, unit, cell)});
  }
  return destinations;
}

std::vector<Equip> equips_of(const View& view, const Unit& unit) {
  std::vector<Equip> equips;
  const auto offer = [&](const Equip& order) {
    if (!check(view, unit, order)) equips.push_back(order);
  };
  for (const Slot slot : all_slots) {
    offer({unit.id, slot, Serial::none});
    for (const StoredGear& stored : view.inventory().gear) offer({unit.id, slot, stored.serial});
  }
  return equips;
}

using Marks = Grid<std::uint8_t>;

void mark_threat(const View& view, const Unit& unit, Marks& marks) {
  const std::vector<Range> ranges = striking_ranges(view, unit);
  for (const Cell stop : stops_of(view, unit, walks_of(view, unit))) {
    for (const Range range : ranges) {
      for (const Cell cell : cells_around(stop, range, marks.width(), marks.height())) {
        marks[cell] = 1;
      }
    }
  }
}

template <typename Chosen>
std::vector<Cell> threat_of_chosen(const View& view, Chosen chosen) {
  Marks marks(view.map().cells.width(), view.map().cells.height());
  for (const Unit& unit : view.units()) {
    if (unit.fielded() && unit.identity.controllable && chosen(unit))
      mark_threat(view, unit, marks);
  }
  std::vector<Cell> cells;
  for (int y = 0; y < marks.height(); ++y) {
    for (int x = 0; x < marks.width(); ++x) {
      if (marks[{x, y}] != 0) cells.push_back({x, y});
    }
  }
  return cells;
}

}  // namespace

Result<Options, Rejection> options_of(const View& view, std::optional<SeatId> seat, UnitId id) {
  const Unit* found = view.find_fielded(id);
  if (found == nullptr) return Rejection::unknown_unit;
  const Unit& unit = *found;
  Options options{.can_wait = seat && !check(view, {*seat, view.flow().decision, Wait{id}}),
                  .threat = threat_of(view, unit)};
  // Waiting asks for nothing beyond what every order asks for.
  if (!options.can_wait) return options;

  options.moves = destinations_of(view, unit);
  options.attack_targets = attack_targets_from(view, unit, unit.position());
  for (const std::string& skill_id : unit.sheet().skills) {
    options.skills.push_back({skill_id, targets_passing(view, [&](const Unit& target) {
                                return check(view, unit, UseSkill{id, skill_id, target.id});
                              })});
  }
  for (const auto& stack : view.inventory().consumables) {
    options.items.push_back({stack.first, targets_passing(view, [&](const Unit& target) {
                               return check(view, unit, UseItem{id, stack.first, target.id});
                             })});
  }
  options.equips = equips_of(view, unit);
  return options;
}

Result<Forecast, Rejection> forecast(const View& view, UnitId unit_id, UnitId target_id,
                                     const std::string& skill_id, std::optional<Cell> from) {
  const Unit* unit = view.find_fielded(unit_id);
  if (unit == nullptr) return Rejection::unknown_unit;
  const Unit* target = view.find_fielded(target_id);
  if (target == nullptr) return Rejection::unknown_target;
  const Cell cell = from.value_or(unit->position());
  if (cell != unit->position()) {
    if (const Verdict refusal = check(view, *unit, Move{unit_id, cell})) return *refusal;
  }
  const Verdict refusal = skill_id.empty() ? check_attack_from(*unit, cell, *target)
                                           : check_skill_from(view, *unit, cell, skill_id, *target);
  if (refusal) return *refusal;
  const Exchange exchange =
      skill_id.empty()
          ? attack_exchange(view, *unit, cell, *target)
          : skill_exchange(view, *unit, cell, view.defs().skills.at(skill_id), *target);
  return Forecast{exchange, outcomes_of(exchange, *unit, *target)};
}

std::vector<Cell> threat_of(const View& view, const Unit& unit) {
  return threat_of_chosen(view, [&](const Unit& other) { return other.id == unit.id; });
}

std::vector<Cell> danger_from(const View& view, Team team) {
  return threat_of_chosen(view, [&](const Unit& unit) { return unit.team() == team; });
}

}  // namespace guandu::battle
