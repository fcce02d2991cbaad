#include "shared/content/scenario.hpp"

namespace guandu {

std::vector<const Deployment*> all_deployments(const Scenario& scenario) {
  std::vector<const Deployment*> all;
  const auto add = [&](const std::vector<Deployment>& deployments) {
    for (const Deployment& deployment : deployments) all.push_back(&deployment);
  };
  add(scenario.deployments);
  for (const ScenarioEvent& event : scenario.events) {
    for (const ScenarioAction& action : event.actions) {
      if (const auto* spawn = std::get_if<SpawnAction>(&action)) add(spawn->deployments);
    }
  }
  return all;
}

std::vector<Cell> formation_cells(const Scenario& scenario, Team team) {
  if (team == Team::player && !scenario.formation.empty()) return scenario.formation;
  std::vector<Cell> cells;
  const auto add = [&](Cell cell) {
    if (!contains(cells, cell)) cells.push_back(cell);
  };
  for (const Deployment& deployment : scenario.deployments) {
    if (deployment.team != team || !deployment.controllable) continue;
    if (deployment.position) {
      add(*deployment.position);
    } else {
      std::ranges::for_each(scenario.map.spawns[index_of(team)], add);
    }
  }
  return cells;
}

}  // namespace guandu
