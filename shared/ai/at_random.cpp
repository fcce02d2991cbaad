#include "shared/ai/at_random.hpp"

#include "shared/battle/queries.hpp"

namespace guandu::ai {

battle::Order order_at_random(const battle::View& view, const battle::Unit& unit) {
  const battle::Options options = *battle::options_of(view, unit.status.seat, unit.id);
  if (options.can_escape) return battle::Escape{unit.id};
  if (!unit.status.moved) {
    const auto moves = static_cast<int>(options.moves.size());
    const int pick = view.whim_of(unit, 0, moves + 1);
    if (pick < moves) return battle::Move{unit.id, options.moves[pick].cell};
  }

  std::vector<battle::Order> orders{battle::Wait{unit.id}};
  for (const UnitId id : options.attack_targets) orders.emplace_back(battle::Attack{unit.id, id});
  for (const battle::Targets& skill : options.skills) {
    const auto add = [&](const battle::Aim& aim) {
      orders.emplace_back(battle::UseSkill{unit.id, skill.id, aim});
    };
    std::ranges::for_each(skill.units, add);
    std::ranges::for_each(skill.cells, add);
    std::ranges::for_each(skill.directions, add);
  }
  for (const battle::Targets& item : options.items) {
    for (const UnitId id : item.units) orders.emplace_back(battle::UseItem{unit.id, item.id, id});
  }
  return orders[view.whim_of(unit, 1, static_cast<int>(orders.size()))];
}

}  // namespace guandu::ai
