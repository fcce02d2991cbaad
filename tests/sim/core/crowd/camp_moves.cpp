#include "tests/sim/core/crowd/moves.hpp"
#include "tests/sim/core/oracles/seats.hpp"

namespace guandu::sim {
namespace {

std::uint32_t any_serial(const v1::SaveView& view, Chance& chance) {
  const auto& gear = view.inventory().gear();
  return gear.empty() || chance.one_in(6) ? chance.below(3) : chance.one_of(gear).serial();
}

v1::GearPlace any_gear(const v1::SaveView& view, Chance& chance) {
  if (!view.armory().offers().empty()) return chance.one_of(view.armory().offers()).place();
  v1::GearPlace place;
  place.set_serial(any_serial(view, chance));
  return place;
}

// What only the host can do to bring the story on.
Move lead_the_party(const Player& player) {
  const Scene& scene = player.scene;
  const v1::SaveView& view = player.screen.view.save();
  v1::Command command;
  const v1::SaveStage stage = view.status().stage();
  if (stage == v1::SAVE_STAGE_CHOICE) {
    command.mutable_save()->mutable_choose()->set_choice_id(
        scene.chance.one_of(view.report().choices()).id());
    return command;
  }
  std::string& scenario_id = *command.mutable_save()->mutable_start_battle()->mutable_scenario_id();
  if (stage == v1::SAVE_STAGE_COMPLETE && scene.now_and_then(10)) {
    scenario_id = view.chapters().chapters(0).scenario_id();
    return command;
  }
  // An empty purse is no reason to stay in camp.
  const bool sets_out = scene.is_calm ? scene.plan.finale == Finale::play_out
                                      : scene.chance.one_in(view.status().gold() == 0 ? 2 : 6);
  if (stage != v1::SAVE_STAGE_CAMP || !sets_out) return std::nullopt;
  scenario_id = view.briefing().scenario_id();
  return command;
}

}  // namespace

v1::SaveCommand any_camp_order(const v1::SaveView& view, Chance& chance) {
  v1::SaveCommand order;
  const char* item_id = chance.among({"bean", "wine", "sword"});
  switch (chance.below(12)) {
    case 0:
    case 1:
    case 2: order.mutable_buy()->set_item_id(item_id); break;
    case 3: order.mutable_sell()->set_item_id(item_id); break;
    case 4: order.mutable_sell()->set_serial(any_serial(view, chance)); break;
    case 5:
    case 6:
      order.mutable_outfit()->set_officer_id(chance.among({"lord", "aide"}));
      order.mutable_outfit()->set_slot(v1::SLOT_WEAPON);
      order.mutable_outfit()->set_serial(any_serial(view, chance));
      break;
    case 7:
    case 8: *order.mutable_enhance()->mutable_place() = any_gear(view, chance); break;
    case 9: *order.mutable_repair()->mutable_place() = any_gear(view, chance); break;
    case 10: order.mutable_lock_purse()->set_locked(chance.one_in(2)); break;
    default: order.mutable_choose()->set_choice_id(chance.among({"spare", "ransom", "flee"}));
  }
  return order;
}

Move move_in_camp(const Player& player) {
  const Scene& scene = player.scene;
  const v1::SaveView& view = player.screen.view.save();
  if (player.seat == nullptr) {
    const bool sits = scene.is_calm ? view.seating().taken().empty() : player.wants_a_seat;
    return sits ? Move(taking_a_seat()) : std::nullopt;
  }
  if (scene.now_and_then(80)) return leaving_the_seat();
  if (hosts_its_team(view.seating(), *player.seat)) {
    if (Move move = lead_the_party(player)) return move;
  }
  const bool can_shop = view.status().stage() == v1::SAVE_STAGE_CAMP && view.status().gold() > 0;
  if (!scene.now_and_then(can_shop ? 1 : 15)) return std::nullopt;
  v1::Command command;
  *command.mutable_save() = any_camp_order(view, scene.chance);
  return command;
}

}  // namespace guandu::sim
