#include "shared/battle/queries.hpp"

#include "shared/battle/ground_items.hpp"
#include "shared/battle/items.hpp"
#include "shared/battle/movement.hpp"
#include "shared/battle/play.hpp"
#include "shared/battle/posture.hpp"
#include "shared/battle/skills.hpp"
#include "shared/battle/turns/allowance.hpp"
#include "shared/battle/walks.hpp"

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
  return targets_passing(
      view, [&](const Unit& target) { return check_attack_from(view, unit, from, target); });
}

std::vector<Destination> destinations_of(const View& view, const Unit& unit) {
  std::vector<Destination> destinations;
  if (check_may_move(view, unit)) return destinations;
  const Walks walks(view, unit, movement_of(unit));
  const bool may_attack = may_act_after_moving(view, unit);
  for (const Cell cell : walks.stops()) {
    if (cell == unit.position()) continue;
    Destination destination{cell, walks.cost_to(cell), walks.path_to(cell)};
    destination.exposure = exposure_along(view, unit, destination.path, unit.status.crouching);
    if (may_attack) {
      const Pose pose = pose_after(unit, destination.path);
      destination.attack_targets = attack_targets_from(view, unit, cell);
      std::erase_if(destination.attack_targets, [&](UnitId target) {
        return !stays_in_view(view, unit, pose, *view.find_unit(target));
      });
    }
    destinations.push_back(std::move(destination));
  }
  return destinations;
}

Targets skill_targets(const View& view, const Unit& unit, const std::string& skill_id) {
  Targets targets{skill_id};
  if (check_may_act(view, unit)) return targets;
  for (const Aim& aim : aims_from(view, unit, unit.position(), skill_id)) {
    std::visit(Overloaded{
                   [&](UnitId id) { targets.units.push_back(id); },
                   [&](Cell cell) { targets.cells.push_back(cell); },
                   [&](Facing direction) { targets.directions.push_back(direction); },
               },
               aim);
  }
  return targets;
}

void offer_handling(const View& view, const Unit& unit, Options& options) {
  const auto offer = [&](auto& list, const auto& order) {
    if (!check(view, unit, order)) list.push_back(order);
  };
  const Inventory& inventory = view.inventory();
  for (const Slot slot : all_slots) {
    offer(options.equips, Equip{unit.id, slot, Serial::none});
    for (const StoredGear& stored : inventory.gear) {
      offer(options.equips, Equip{unit.id, slot, stored.serial});
    }
  }
  for (const Pile& pile : view.piles()) {
    if (find_where(options.pick_ups, &PickUp::item_id, pile.item.item_id) == nullptr) {
      offer(options.pick_ups, PickUp{unit.id, pile.item.item_id});
    }
  }
  for (const auto& stack : inventory.consumables) offer(options.drops, Drop{unit.id, stack.first});
  for (const StoredGear& stored : inventory.gear)
    offer(options.drops, Drop{unit.id, stored.serial});
}

// Standing up is free, so a crouching unit threatens as far as any.
template <typename Chosen>
std::vector<Cell> threat_of_chosen(const View& view, Chosen chosen) {
  Grid<std::uint8_t> marks(view.map().cells.width(), view.map().cells.height());
  for (const Unit& unit : view.units()) {
    if (!unit.fielded() || !unit.identity.controllable || !chosen(unit)) continue;
    for (const Cell stop : Walks(view, unit, unit.sheet().move).stops()) {
      for (const Cell cell : cells_struck_from(view, unit, stop)) marks[cell] = 1;
    }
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
  Options options{.can_wait = seat && !check(view, {*seat, view.decision(), Wait{id}}),
                  .threat = threat_of(view, unit)};
  // Waiting asks for nothing beyond what every order asks for.
  if (!options.can_wait) return options;

  options.moves = destinations_of(view, unit);
  options.attack_targets = targets_passing(
      view, [&](const Unit& target) { return check(view, unit, Attack{id, target.id}); });
  for (const std::string& skill_id : unit.sheet().skills) {
    options.skills.push_back(skill_targets(view, unit, skill_id));
  }
  for (const auto& stack : view.inventory().consumables) {
    options.items.push_back({stack.first, targets_passing(view, [&](const Unit& target) {
                               return check(view, unit, UseItem{id, stack.first, target.id});
                             })});
  }
  offer_handling(view, unit, options);
  options.can_crouch = !check(view, unit, Crouch{id, !unit.status.crouching});
  options.can_escape = !check(view, unit, Escape{id});
  return options;
}

std::vector<Cell> threat_of(const View& view, const Unit& unit) {
  return threat_of_chosen(view, [&](const Unit& other) { return other.id == unit.id; });
}

std::vector<Cell> danger_from(const View& view, Team team) {
  return threat_of_chosen(view, [&](const Unit& unit) { return unit.team() == team; });
}

}  // namespace guandu::battle
