#include "shared/ai/tactics/stances.hpp"

#include "shared/battle/conditions.hpp"

namespace guandu::ai {

StandingOrder standing_order_of(const battle::View& view, const battle::Unit& unit) {
  const Scenario& scenario = view.scenario();
  const std::uint32_t place = unit.identity.deployment;
  StandingOrder order = place < scenario.deployments.size()
                            ? scenario.deployments[place].standing_order
                            : all_deployments(scenario).at(place)->standing_order;
  for (const std::string& event_id : view.story().fired_events) {
    const ScenarioEvent* event = find_where(scenario.events, &ScenarioEvent::id, event_id);
    if (event == nullptr) continue;
    for (const ScenarioAction& action : event->actions) {
      const auto* change = std::get_if<StanceAction>(&action);
      if (change != nullptr && battle::matches(change->units, unit)) order = change->order;
    }
  }
  return order;
}

}  // namespace guandu::ai
