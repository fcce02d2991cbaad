#include "shared/ai/realm/statecraft.hpp"

#include "shared/ai/realm/stewardship.hpp"
#include "shared/ai/realm/warfare.hpp"

namespace guandu::ai {
namespace {

void govern(Council council) {
  attack(council);
  set_policy(council);
  hire(council);
  recruit(council);
  march(council);
  develop(council);
}

void advise(Council council) {
  hire(council);
  recruit(council);
  develop(council);
}

}  // namespace

std::vector<world::Order> plan_month(const world::World& world,
                                     const std::map<NationId, Instructions>& people) {
  const Survey survey(world);
  std::vector<world::Order> all;
  for (const world::Nation& nation : world.nations) {
    const auto led = people.find(nation.id);
    std::vector<world::Order> orders;
    if (led == people.end()) {
      govern({survey, nation, orders});
    } else {
      orders = led->second.orders;
      if (led->second.advisers) advise({survey, nation, orders});
    }
    all.insert(all.end(), orders.begin(), orders.end());
  }
  std::ranges::sort(all, {}, &world::Order::officer);
  return all;
}

}  // namespace guandu::ai
