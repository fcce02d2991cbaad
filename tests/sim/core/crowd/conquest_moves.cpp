#include "tests/sim/core/crowd/moves.hpp"

namespace guandu::sim {
namespace {

// One of the viewer's who has no order yet, or else anybody.
std::uint32_t any_officer(const v1::ConquestView& view, Chance& chance) {
  for (const v1::WorldOfficer& officer : view.officers().officers()) {
    const bool is_idle = std::ranges::none_of(view.desk().orders(), [&](const auto& queued) {
      return queued.order().officer_id() == officer.id();
    });
    if (officer.nation_id() == view.desk().nation_id() && is_idle) return officer.id();
  }
  return chance.below(6);
}

v1::ConquestCommand marching(const v1::ConquestView& view, Chance& chance) {
  v1::ConquestCommand command;
  command.mutable_order()->set_officer_id(any_officer(view, chance));
  v1::AttackOrder& attack = *command.mutable_order()->mutable_attack();
  for (const v1::City& city : view.cities().cities()) {
    if (city.nation_id() != view.desk().nation_id()) attack.set_city_id(city.id());
  }
  attack.set_in_person(!chance.one_in(3));
  return command;
}

}  // namespace

v1::ConquestCommand any_conquest_order(const v1::ConquestView& view, Chance& chance) {
  v1::ConquestCommand command;
  v1::WorldOrder order;
  order.set_officer_id(any_officer(view, chance));
  switch (chance.below(10)) {
    case 0: order.mutable_recruit()->set_crew(1000); break;
    case 1: order.mutable_develop()->set_work(v1::WORK_COMMERCE); break;
    case 2: order.mutable_move()->set_city_id(chance.below(4)); break;
    case 3: command.mutable_cancel()->set_officer_id(chance.below(5)); return command;
    case 4: command.mutable_lead()->set_nation_id(chance.below(5)); return command;
    case 5:
      command.mutable_set_stance()->set_advisers(chance.one_in(2));
      command.mutable_set_stance()->set_defend_in_person(!chance.one_in(4));
      return command;
    default: return marching(view, chance);
  }
  *command.mutable_order() = order;
  return command;
}

Move move_in_conquest(const Player& player) {
  const Scene& scene = player.scene;
  const v1::ConquestView& view = player.screen.view.conquest();
  const auto& leaders = view.leaders().leaders();
  if (view.status().stage() != v1::CONQUEST_STAGE_ORDERS) return std::nullopt;
  const bool is_needed = scene.is_calm ? leaders.empty() : player.wants_a_seat;
  if (player.seat == nullptr) return is_needed ? Move(taking_a_seat()) : std::nullopt;
  if (scene.now_and_then(60)) return leaving_the_seat();

  v1::Command command;
  const v1::Leader* own = find_where(leaders, &v1::Leader::seat, player.seat->number());
  if (own == nullptr) {
    for (const v1::Nation& nation : view.nations().nations()) {
      if (!is_needed || find_where(leaders, &v1::Leader::nation_id, nation.id()) != nullptr)
        continue;
      command.mutable_conquest()->mutable_lead()->set_nation_id(nation.id());
      return command;
    }
    return std::nullopt;
  }
  if (own->ready()) return std::nullopt;
  const bool presses_on = scene.plan.finale == Finale::play_out && own->nation_id() == 1 &&
                          view.desk().orders_size() < 2 && !scene.chance.one_in(5);
  if (scene.is_calm && presses_on) {
    *command.mutable_conquest() = marching(view, scene.chance);
  } else if (!scene.is_calm && !scene.chance.one_in(3)) {
    *command.mutable_conquest() = any_conquest_order(view, scene.chance);
  } else {
    command.mutable_conquest()->mutable_set_ready()->set_ready(true);
  }
  return command;
}

}  // namespace guandu::sim
