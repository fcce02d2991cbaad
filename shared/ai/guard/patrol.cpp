#include "shared/ai/guard/patrol.hpp"

#include "shared/ai/guard/conduct.hpp"
#include "shared/ai/way.hpp"
#include "shared/grid/paths.hpp"

namespace guandu::ai {
namespace {

using battle::Duty;
using battle::Unit;
using battle::View;

// The other side's routes are not this side's to walk, or to know of.
bool is_free(const View& view, const Unit& guard, std::uint32_t route) {
  const std::string& id = view.scenario().patrols[route].id;
  const bool foreign =
      std::ranges::any_of(all_deployments(view.scenario()), [&](const Deployment* deployment) {
        return deployment->team != guard.team() && deployment->conduct &&
               deployment->conduct->patrol_id == id;
      });
  return !foreign && std::ranges::none_of(view.units(), [&](const Unit& ally) {
    return ally.fielded() && ally.team() == guard.team() && ally.mind.duty.route == route;
  });
}

// A newcomer's route may have been claimed before it arrived.
bool is_held_by_an_elder(const View& view, const Unit& guard) {
  return std::ranges::any_of(view.units(), [&](const Unit& ally) {
    return ally.fielded() && ally.team() == guard.team() && ally.id < guard.id &&
           ally.mind.duty.route == guard.mind.duty.route;
  });
}

void claim_nearest_node(const View& view, const Unit& guard, Duty& duty) {
  const Map& map = view.map();
  const Paths paths(entry_costs(map, guard.sheet().move_type), map.barriers,
                    std::array{guard.position()});
  const std::vector<Patrol>& patrols = view.scenario().patrols;
  int cheapest = Paths::unreached;
  for (std::uint32_t route = 0; route < patrols.size(); ++route) {
    if (!is_free(view, guard, route)) continue;
    for (std::uint32_t node = 0; node < patrols[route].nodes.size(); ++node) {
      const int cost = paths.cost_to(patrols[route].nodes[node].cell);
      if (cost >= cheapest) continue;
      cheapest = cost;
      duty.route = route;
      duty.node = node;
      duty.backward = false;
    }
  }
}

// Back and forth.
void advance(const Patrol& patrol, Duty& duty) {
  if (patrol.nodes.size() == 1) return;
  if (duty.node + 1 == patrol.nodes.size()) duty.backward = true;
  if (duty.node == 0) duty.backward = false;
  duty.node = duty.backward ? duty.node - 1 : duty.node + 1;
}

Decision go_and_face(const View& view, const Unit& guard, Cell goal, std::optional<Facing> facing,
                     const Duty& duty) {
  if (guard.position() == goal) return {battle::Wait{guard.id, facing}, duty};
  if (!has_its_move(view, guard)) return {battle::Wait{guard.id}, duty};
  const Cell stop = stop_towards(view, guard, goal);
  if (stop != guard.position()) return {battle::Move{guard.id, stop, true}, duty};
  // It looks at what bars its way, or a foe in a doorway would hold it up unseen for ever.
  return {battle::Wait{guard.id, Way(view.map(), guard, std::array{goal}).onward_from(stop)}, duty};
}

}  // namespace

Decision keep_watch(const View& view, const Unit& guard) {
  Duty duty = lasting_duty(guard);
  if (duty.route && is_held_by_an_elder(view, guard)) {
    duty.route.reset();
    duty.roused = true;
  }
  if (!duty.route && duty.roused) claim_nearest_node(view, guard, duty);
  if (!duty.route) {
    return go_and_face(view, guard, guard.identity.post.cell, guard.identity.post.facing, duty);
  }
  const Patrol& patrol = view.scenario().patrols.at(*duty.route);
  if (!guard.status.moved && guard.position() == patrol.nodes.at(duty.node).cell) {
    advance(patrol, duty);
  }
  const PatrolNode& node = patrol.nodes.at(duty.node);
  const auto facing = duty.backward && node.reverse_facing ? node.reverse_facing : node.facing;
  return go_and_face(view, guard, node.cell, facing, duty);
}

}  // namespace guandu::ai
