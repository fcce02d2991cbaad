#include "shared/battle/points_draft.hpp"

#include <limits>

#include "shared/battle/deployment.hpp"

namespace guandu::battle {
namespace {

bool names(const Condition& condition, const Deployment& deployment) {
  return contains(condition.units.unit_ids, deployment.unit_id) ||
         contains(condition.units.officer_ids, deployment.officer_id) ||
         std::ranges::any_of(condition.parts,
                             [&](const Condition& part) { return names(part, deployment); });
}

int cost_by_figures(const Sheet& sheet) {
  const Stats& stats = sheet.stats;
  const int body =
      ((stats[Stat::hp] + stats[Stat::mp]) / 2) + (2 * stats[Stat::defense]) + stats[Stat::agility];
  const int punch = (3 * std::max(stats[Stat::attack], stats[Stat::intellect])) +
                    (6 * static_cast<int>(sheet.skills.size()));
  const int reach = (4 * sheet.move) + (8 * (sheet.range.max - 1));
  return std::max(1, (body + punch + reach) / 10);
}

}  // namespace

void put_up_for_draft(Unit& unit, const Deployment& deployment, const Scenario& scenario) {
  unit.identity.required = !deployment.controllable || names(scenario.victory, deployment) ||
                           names(scenario.defeat, deployment) ||
                           contains(scenario.roster.required_officers, deployment.officer_id) ||
                           contains(scenario.roster.required_units, deployment.unit_id);
  if (deployment.controllable) {
    unit.identity.cost = deployment.cost.value_or(cost_by_figures(unit.sheet()));
  }
}

void trim_to_budget(State& state) {
  std::array left{state.origin.draft_points, state.origin.draft_points};
  for (const bool required : {true, false}) {
    for (Unit& unit : state.units) {
      if (unit.identity.required != required || !unit.fielded()) continue;
      int& points = left[index_of(unit.team())];
      if (required || unit.identity.cost <= points) {
        points -= unit.identity.cost;
      } else {
        unit.status.standing = Standing::reserve;
      }
    }
  }
}

int points_spent(const View& view) {
  int spent = 0;
  for (const Unit& unit : view.units()) {
    if (unit.team() == view.side() && unit.fielded()) spent += unit.identity.cost;
  }
  return spent;
}

Range draft_range(const std::shared_ptr<const Pack>& pack, const std::string& scenario_id) {
  constexpr int plenty = std::numeric_limits<int>::max();
  const State state =
      open_battle(pack, {.origin = {.scenario_id = scenario_id, .draft_points = plenty}});
  Range range{1, 1};
  for (const Team team : both_teams) {
    int required = 0;
    int cheapest = plenty;
    int whole = 0;
    for (const Unit& unit : state.units) {
      if (unit.team() != team || unit.identity.cost == 0) continue;
      required += unit.identity.required ? unit.identity.cost : 0;
      cheapest = std::min(cheapest, unit.identity.cost);
      whole += unit.identity.cost;
    }
    range = {std::max({range.min, required, std::min(cheapest, whole)}),
             std::max(range.max, whole)};
  }
  return range;
}

}  // namespace guandu::battle
