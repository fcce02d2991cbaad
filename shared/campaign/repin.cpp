#include "shared/campaign/repin.hpp"

#include <fmt/core.h>

#include <set>

#include "shared/world/events/rows.hpp"

namespace guandu::campaign {
namespace {

class Obstacles {
 public:
  explicit Obstacles(const Pack& pack) : pack_(pack) {}

  template <typename Value>
  const Value* need(const ById<Value>& defined, std::string_view kind, const std::string& id) {
    const Value* found = find_by_id(defined, id);
    if (found == nullptr) found_.insert(fmt::format("{} `{}` is gone", kind, id));
    return found;
  }

  void need_chapter(const Campaign& campaign, const std::string& scenario_id) {
    if (find_where(campaign.chapters, &Chapter::scenario_id, scenario_id) == nullptr) {
      found_.insert(fmt::format("scenario `{}` is gone from the campaign", scenario_id));
    }
  }

  // Any choice will do if `choice_id` is empty.
  void need_choice(const std::string& scenario_id, const std::string& choice_id) {
    const Scenario* scenario = find_by_id(pack_.scenarios, scenario_id);
    if (scenario == nullptr) return;
    if (choice_id.empty() && scenario->choices.empty()) {
      found_.insert(fmt::format("the choices after `{}` are gone", scenario_id));
    }
    if (!choice_id.empty() && find_where(scenario->choices, &Choice::id, choice_id) == nullptr) {
      found_.insert(fmt::format("choice `{}` is gone", choice_id));
    }
  }

  void need_item(const std::string& item_id, bool as_gear) {
    const Item* item = need(pack_.defs.items, "item", item_id);
    if (item != nullptr && item->slot.has_value() != as_gear) {
      found_.insert(fmt::format("item `{}` has changed its kind", item_id));
    }
  }

  void need_career(const Career& career) {
    const Definitions& defs = pack_.defs;
    const UnitClass* unit_class =
        career.class_id.empty() ? nullptr : need(defs.classes, "class", career.class_id);
    if (career.level > defs.rules.max_level)
      found_.insert("the level cap is below an officer's level");
    for (const std::string& skill : career.skills) need(defs.skills, "skill", skill);
    for (const Slot slot : all_slots) {
      const auto& gear = career.equipment[slot];
      const Item* item = gear ? need(defs.items, "item", gear->item_id) : nullptr;
      if (item == nullptr) continue;
      if (item->slot != slot || (unit_class != nullptr && !can_wear(*unit_class, *item))) {
        found_.insert(fmt::format("item `{}` does not fit its wearer", gear->item_id));
      }
    }
  }

  // A save keeps the world that it began with. The pack has only to show where its cities lie.
  void need_cities(const Campaign& campaign, const world::World& world) {
    const WorldScenario* scenario = find_by_id(pack_.worlds, campaign.world_id);
    for (const world::City& city : world.cities) {
      if (scenario == nullptr) {
        found_.insert("the campaign's world is gone");
      } else if (!find_where(pack_.maps.at(scenario->map_id).cities, &CitySite::name, city.name)) {
        found_.insert(fmt::format("city `{}` is gone", city.name));
      }
    }
  }

  std::vector<std::string> list() const { return {found_.begin(), found_.end()}; }

 private:
  const Pack& pack_;
  std::set<std::string> found_;
};

}  // namespace

std::vector<std::string> items_granted_by(const std::vector<EventRow>& rows) {
  std::set<std::string> ids;
  for (const EventRow& row : rows) {
    // Most rows need not be parsed.
    if (row.actions.find("GrantItem") == std::string::npos) continue;
    for (const world::Mention& mention : world::inspect_row(row).mentions) {
      if (mention.kind == world::Mention::Kind::item) ids.insert(mention.name);
    }
  }
  return {ids.begin(), ids.end()};
}

std::vector<std::string> obstacles_to(const Pack& pack, const Progress& progress,
                                      const std::vector<std::string>& granted_items) {
  Obstacles obstacles(pack);
  const Campaign* campaign = obstacles.need(pack.campaigns, "campaign", progress.campaign_id);
  if (campaign == nullptr) return obstacles.list();

  for (const std::string& id : progress.completed_scenarios) obstacles.need_chapter(*campaign, id);
  if (!progress.current_scenario_id.empty()) {
    obstacles.need_chapter(*campaign, progress.current_scenario_id);
  }
  obstacles.need_choice(progress.pending_choice_scenario_id, "");
  for (const auto& [scenario, choice] : progress.applied_choices) {
    obstacles.need_choice(scenario, choice);
  }
  for (const std::string& id : progress.joined_officers) {
    obstacles.need(pack.defs.officers, "officer", id);
  }
  for (const auto& stack : progress.inventory.consumables) obstacles.need_item(stack.first, false);
  for (const StoredGear& stored : progress.inventory.gear) {
    obstacles.need_item(stored.gear.item_id, true);
  }
  for (const std::string& id : granted_items) obstacles.need(pack.defs.items, "item", id);
  for (const auto& entry : progress.roster) obstacles.need_career(entry.second);
  obstacles.need_cities(*campaign, progress.world);
  return obstacles.list();
}

}  // namespace guandu::campaign
