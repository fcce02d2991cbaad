#include <fmt/core.h>

#include <utility>

#include "shared/army/career.hpp"
#include "shared/autobattle/autobattle.hpp"
#include "shared/pack/check/checks.hpp"
#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/values.hpp"

namespace guandu::pack {
namespace {

// The rules skip a bad spawn, so a pinned pack may keep one.
Finding weight_of(const Placement& placement) {
  return placement.event ? Finding::mistake : Finding::fault;
}

void check_ground(const Placement& placement, const ScenarioDraft& draft) {
  const Map& map = draft.scenario.map;
  const auto& move_type = placement.move_type;
  if (!draft.map_sized || !move_type || !placement.cell) return;
  const Cell cell = *placement.cell;
  if (can_stand(map, cell, *move_type)) return;
  placement.position.report(
      weight_of(placement),
      fmt::format("{} cannot stand on {}: {} is impassable for the move type {}",
                  ticked(placement.deployment.unit_id), spelt(cell),
                  ticked(map.terrain_at(cell).id), ticked(*move_type)));
}

// Units arrive in waves: those at the start, and those of each event. Two events may bring the
// same id or use the same cell, since branches of a story do.
class Wave {
 public:
  void add(const Placement& placement) {
    const Deployment& unit = placement.deployment;
    if (const auto [first, fresh] = by_id_.emplace(unit.unit_id, &placement);
        !fresh && !unit.unit_id.empty()) {
      placement.id.report(weight_of(placement),
                          fmt::format("duplicate unit id {}; it is first used on line {}",
                                      ticked(unit.unit_id), first->second->id.line()));
    } else if (placement.has_career()) {
      add_career(placement);
    }
    if (!placement.cell) return;
    const auto [other, fresh] = by_cell_.try_emplace(*placement.cell, &placement);
    if (fresh) return;
    placement.position.report(
        weight_of(placement),
        fmt::format("{} and {} (line {}) are on the same cell, {}", ticked(unit.unit_id),
                    ticked(other->second->deployment.unit_id), other->second->position.line(),
                    spelt(*placement.cell)));
  }

  const Placement* find(const std::string& unit_id) const {
    const auto* found = find_by_id(by_id_, unit_id);
    return found == nullptr || unit_id.empty() ? nullptr : *found;
  }

 private:
  void add_career(const Placement& placement) {
    const std::string& key = roster_key(placement.deployment);
    if (const auto [first, fresh] = by_career_.emplace(key, &placement); !fresh) {
      placement.node.mistake(fmt::format("{} is deployed twice; the first time is on line {}",
                                         ticked(key), first->second->node.line()));
    }
  }

  ById<const Placement*> by_id_;
  ById<const Placement*> by_career_;
  std::map<Cell, const Placement*> by_cell_;
};

void check_waves(const ScenarioDraft& draft) {
  Wave starting;
  std::map<std::size_t, Wave> spawned;
  for (const Placement& placement : draft.placements) {
    check_ground(placement, draft);
    (placement.event ? spawned[*placement.event] : starting).add(placement);
    const Placement* twin = placement.event ? starting.find(placement.deployment.unit_id) : nullptr;
    if (twin != nullptr && !twin->deployment.requires_joined) {
      placement.id.mistake(
          fmt::format("duplicate unit id {}; the unit on line {} has it, so this one never arrives",
                      ticked(twin->deployment.unit_id), twin->id.line()));
    }
  }
}

void check_sides(const Node& list, const ScenarioDraft& draft) {
  const auto is_led = [&](Team team) {
    return std::ranges::any_of(draft.placements, [&](const Placement& placement) {
      return !placement.event && placement.may_lead(team) &&
             !(placement.deployment.requires_joined && draft.scenario.skirmish);
    });
  };
  const bool enemy_comes = std::ranges::any_of(draft.placements, [](const Placement& placement) {
    return placement.may_match({.team = Team::enemy});
  });
  if (draft.placements.empty()) {
    list.fault("the scenario has no units; list those of both teams in `deployments`");
    return;
  }
  if (!is_led(Team::player)) list.fault("the team `player` needs a controllable unit at the start");
  if (!enemy_comes) {
    list.fault("the team `enemy` needs a unit");
  } else if (draft.scenario.skirmish && !is_led(Team::enemy)) {
    list.fault("in a skirmish, the team `enemy` needs a controllable unit at the start");
  }
}

// Each of an army's officers takes the place of one unit.
void check_army_places(const Node& list, const ScenarioDraft& draft) {
  for (const Team team : both_teams) {
    const auto places = std::ranges::count_if(draft.placements, [&](const Placement& placement) {
      return !placement.event && placement.may_match({.team = team});
    });
    if (std::cmp_greater_equal(places, autobattle::most_fighters)) continue;
    list.fault(fmt::format("on a battlefield, the team `{}` needs {} units at the start, not {}",
                           key_of(team), autobattle::most_fighters, places));
  }
}

void check_mention(const Mention& mention, UnitFilter filter, const ScenarioDraft& draft) {
  const auto is_deployed = [&] {
    return std::ranges::any_of(
        draft.placements, [&](const Placement& placement) { return placement.may_match(filter); });
  };
  if (is_deployed()) return;
  filter.team.reset();
  mention.node.mistake(
      fmt::format("{} is not deployed {}", ticked(mention.id),
                  is_deployed() ? "on the `team` given here" : "in this scenario"));
}

}  // namespace

void check_units(const Node& list, const ScenarioDraft& draft) {
  if (draft.units.ids.size() > max_units_in_battle) {
    list.fault(fmt::format("a scenario has at most {} units, spawned ones included, not {}",
                           max_units_in_battle, draft.units.ids.size()));
    return;
  }
  check_waves(draft);
  check_spawn_cells(draft);
  if (!draft.all_units_read) return;
  if (draft.scenario.battlefield) {
    check_army_places(list, draft);
  } else {
    check_sides(list, draft);
  }
  for (const FilterUse& filter : draft.filters) {
    for (const Mention& unit : filter.units) {
      if (draft.units.check(unit.node, unit.id)) {
        check_mention(unit, {.team = filter.team, .unit_ids = {unit.id}}, draft);
      }
    }
    for (const Mention& officer : filter.officers) {
      check_mention(officer, {.team = filter.team, .officer_ids = {officer.id}}, draft);
    }
  }
}

}  // namespace guandu::pack
