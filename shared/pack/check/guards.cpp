// The routes and pickers of the units that the computer leads as guards.
#include <fmt/core.h>

#include "shared/pack/check/checks.hpp"
#include "shared/pack/check/outfit.hpp"
#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/values.hpp"

namespace guandu::pack {
namespace {

bool may_guard(const Placement& unit, const ScenarioDraft& draft) {
  return unit.deployment.conduct || (draft.may_use.stealth && !draft.scenario.skirmish &&
                                     unit.may_match({.team = Team::enemy}));
}

bool is_on_route(const Placement& unit, const std::string& patrol_id) {
  return unit.deployment.conduct && unit.deployment.conduct->patrol_id == patrol_id;
}

// Whether promotion or a change of gear can teach the unit a skill that it starts without.
bool may_learn(const Placement& unit, const std::string& skill_id, const Catalog& catalog) {
  IdSet classes;
  add_with_promotions(classes, *unit.class_id, catalog.defs);
  return std::ranges::any_of(classes, [&](const std::string& class_id) {
    if (class_id.empty()) return false;
    if (!catalog.classes.is_sound(class_id, {"skills", "promotion"})) return true;
    const UnitClass& unit_class = catalog.defs.classes.at(class_id);
    const auto grants_it = [&](const auto& item) {
      return contains(item.second.grants_skills, skill_id) && can_wear(unit_class, item.second);
    };
    return contains(unit_class.skills, skill_id) ||
           (unit.has_career() && std::ranges::any_of(catalog.defs.items, grants_it));
  });
}

void check_picked_skills(const Placement& unit, const Catalog& catalog) {
  if (unit.picked_skills.empty()) return;
  const std::optional<Sheet> sheet = starting_sheet(unit, catalog);
  if (!sheet) return;
  ById<bool> can_have;
  for (const Mention& skill : unit.picked_skills) {
    const auto [verdict, fresh] = can_have.try_emplace(skill.id);
    if (fresh) {
      verdict->second = contains(sheet->skills, skill.id) || may_learn(unit, skill.id, catalog);
    }
    if (verdict->second) continue;
    skill.node.mistake(fmt::format(
        "{} does not have the skill {}; add it to the unit's `skills`, or equip what grants it",
        ticked(unit.deployment.unit_id), ticked(skill.id)));
  }
}

// A class serves many scenarios, so only a shout that this one asks for is reported.
void check_shouts(const Placement& unit, const Catalog& catalog) {
  const auto is_shout = [&](const std::string& id) {
    return catalog.skills.is_sound(id, {"kind"}) &&
           catalog.defs.skills.at(id).kind == SkillKind::shout;
  };
  const auto picked = std::ranges::find_if(unit.picked_skills, is_shout, &Mention::id);
  if (picked != unit.picked_skills.end()) {
    warn_of_no_effect(picked->node, "a shout", "`stealth`");
  } else if (std::ranges::any_of(unit.deployment.skills, is_shout)) {
    warn_of_no_effect(unit.node.peek("skills"), "a shout", "`stealth`");
  }
}

// Later events may each send a guard to one route, as branches of a story do.
void check_sharing(const std::string& patrol_id, const std::vector<const Placement*>& holders) {
  for (std::size_t i = 1; i < holders.size(); ++i) {
    const Placement& unit = *holders[i];
    const bool together = holders[i - 1]->event == unit.event;
    const Placement& other = together ? *holders[i - 1] : *holders.front();
    if (!together && other.event) continue;
    const Node node = unit.node.peek("ai").peek("patrol");
    (node ? node : unit.node)
        .report(together ? Finding::mistake : Finding::warning,
                fmt::format("a route holds one unit, and {} (line {}) {} {}",
                            ticked(other.deployment.unit_id), other.node.line(),
                            together ? "has" : "may still have", ticked(patrol_id)));
  }
}

void check_stops(const RouteSource& route, const std::vector<const Reach::Walker*>& guards,
                 const std::string& who, const Reach& reach) {
  std::set<Cell> tried;
  for (const Spot& stop : route.stops) {
    if (!tried.insert(stop.cell).second || reach.any_can_enter(guards, stop.cell)) continue;
    stop.node.warn(fmt::format("this node is unreachable: {} get to {}", who, spelt(stop.cell)));
  }
}

void check_route(const Patrol& patrol, const RouteSource& route, const ScenarioDraft& draft,
                 const Reach& reach) {
  std::vector<const Reach::Walker*> guards = reach.matching({});
  std::erase_if(guards, [&](const auto* guard) { return !may_guard(*guard->placement, draft); });
  const auto holds_it = [&](const auto* guard) {
    return is_on_route(*guard->placement, patrol.id);
  };
  if (guards.empty()) {
    route.id.warn(fmt::format("nobody walks the patrol {}; name it in a unit's `ai.patrol`",
                              ticked(patrol.id)));
  } else if (std::ranges::none_of(guards, holds_it)) {
    check_stops(route, guards, "no guard can", reach);
  } else {
    std::erase_if(guards, std::not_fn(holds_it));
    check_stops(route, guards, ticked(guards.front()->placement->deployment.unit_id) + " cannot",
                reach);
  }
}

}  // namespace

void check_guards(const ScenarioDraft& draft, const Reach* reach) {
  ById<std::vector<const Placement*>> holders;
  for (const Placement& unit : draft.placements) {
    check_picked_skills(unit, *draft.catalog);
    if (!draft.may_use.stealth) check_shouts(unit, *draft.catalog);
    const auto& conduct = unit.deployment.conduct;
    if (conduct && draft.patrols.ids.contains(conduct->patrol_id)) {
      holders[conduct->patrol_id].push_back(&unit);
    }
  }
  for (const auto& [patrol_id, units] : holders) check_sharing(patrol_id, units);
  for (std::size_t i = 0; reach != nullptr && i < draft.routes.size(); ++i) {
    if (!draft.routes[i].id.is_sound()) continue;
    check_route(draft.scenario.patrols[i], draft.routes[i], draft, *reach);
  }
}

}  // namespace guandu::pack
