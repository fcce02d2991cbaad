#include "proto/codec/save_view.hpp"

#include "proto/codec/auto_battle.hpp"
#include "proto/codec/values.hpp"
#include "proto/codec/world_view.hpp"
#include "shared/campaign/armory.hpp"
#include "shared/campaign/calendar.hpp"
#include "shared/campaign/shop.hpp"
#include "shared/campaign/story.hpp"
#include "shared/world/census.hpp"

namespace guandu::codec {
namespace {

using campaign::Progress;

v1::SaveStage save_stage_of(const Progress& progress) {
  static constexpr std::array stages{v1::SAVE_STAGE_CAMP, v1::SAVE_STAGE_CHOICE,
                                     v1::SAVE_STAGE_CALENDAR, v1::SAVE_STAGE_COMPLETE};
  return stages[static_cast<std::size_t>(campaign::stage_of(progress))];
}

v1::Briefing briefing_of(const Scenario& scenario, const Progress& progress) {
  v1::Briefing out;
  out.set_scenario_id(scenario.id);
  out.set_title(scenario.briefing.title.empty() ? scenario.name : scenario.briefing.title);
  out.set_location(scenario.briefing.location);
  add_all(out.mutable_lines(), campaign::briefing_lines(scenario, progress.flags));
  out.set_victory_objective(scenario.victory_objective);
  out.set_defeat_objective(scenario.defeat_objective);
  return out;
}

v1::Chapters chapters_of(const Progress& progress, const Pack& pack) {
  v1::Chapters out;
  for (const Chapter& chapter : pack.campaigns.at(progress.campaign_id).chapters) {
    v1::Chapter& entry = *out.add_chapters();
    entry.set_scenario_id(chapter.scenario_id);
    entry.set_title(chapter.title);
    *entry.mutable_date() = to_proto(chapter.date);
    entry.set_completed(contains(progress.completed_scenarios, chapter.scenario_id));
    entry.set_current(chapter.scenario_id == progress.current_scenario_id);
    entry.set_city_id(number_of(world::city_named(progress.world, chapter.city)));
    if (entry.completed()) {
      *entry.mutable_briefing() = briefing_of(pack.scenarios.at(chapter.scenario_id), progress);
    }
  }
  return out;
}

v1::Shop shop_of(const Progress& progress, const Pack& pack) {
  v1::Shop out;
  for (const campaign::Ware& ware : campaign::wares_of(progress, pack)) {
    v1::Ware& entry = *out.add_wares();
    *entry.mutable_item() = describe_item(ware.item_id, pack.defs);
    entry.set_price(ware.price);
    if (ware.stock) entry.set_stock(*ware.stock);
    entry.set_locked(ware.locked);
  }
  const auto bid = [&](const campaign::Sale& sale) {
    const int price = campaign::bid_for(progress, pack, sale);
    if (price <= 0) return;
    v1::Bid& entry = *out.add_bids();
    entry.mutable_sell()->set_item_id(sale.item_id);
    entry.mutable_sell()->set_serial(to_proto(sale.serial));
    entry.set_price(price);
  };
  for (const auto& stack : progress.inventory.consumables) bid({.item_id = stack.first});
  for (const StoredGear& stored : progress.inventory.gear) bid({.serial = stored.serial});
  return out;
}

v1::GearPlace& add_offer(v1::Armory& armory, const Gear& gear, const Definitions& defs) {
  v1::SmithOffer& offer = *armory.add_offers();
  if (const auto price = campaign::enhance_price(gear, defs)) offer.set_enhance_price(*price);
  if (const auto price = campaign::repair_price(gear, defs)) offer.set_repair_price(*price);
  return *offer.mutable_place();
}

v1::Armory armory_of(const Progress& progress, const Pack& pack) {
  v1::Armory out;
  for (const campaign::Member& member : campaign::members_of(progress, pack)) {
    v1::Officer& officer = *out.add_officers();
    officer.set_id(member.key);
    officer.set_name(member.name);
    *officer.mutable_sheet() = describe_sheet(member.career, member.sheet, pack.defs);
    officer.set_in_next_battle(member.in_next_battle);
    if (!member.in_next_battle) continue;
    for (const StoredGear& stored : progress.inventory.gear) {
      if (can_wear(class_of(member.career, pack.defs), pack.defs.items.at(stored.gear.item_id))) {
        officer.add_wearable_serials(to_proto(stored.serial));
      }
    }
    for (const Slot slot : all_slots) {
      if (!member.career.equipment[slot]) continue;
      v1::GearPlace& place = add_offer(out, *member.career.equipment[slot], pack.defs);
      place.set_officer_id(member.key);
      place.set_slot(to_proto(slot));
    }
  }
  for (const StoredGear& stored : progress.inventory.gear) {
    add_offer(out, stored.gear, pack.defs).set_serial(to_proto(stored.serial));
  }
  return out;
}

v1::Spoils spoils_of(const Rewards& rewards, const Definitions& defs) {
  v1::Spoils out;
  out.set_gold(rewards.gold);
  ById<int> counts;
  for (const std::string& item_id : rewards.items) ++counts[item_id];
  for (const auto& [item_id, count] : counts) {
    v1::Stack& stack = *out.add_items();
    *stack.mutable_item() = describe_item(item_id, defs);
    stack.set_count(count);
  }
  for (const std::string& id : rewards.join_officers) out.add_joined(defs.officers.at(id).name);
  for (const std::string& id : rewards.leave_officers) out.add_left(defs.officers.at(id).name);
  out.mutable_cities()->Add(rewards.claims.cities.begin(), rewards.claims.cities.end());
  out.mutable_nations()->Add(rewards.claims.nations.begin(), rewards.claims.nations.end());
  return out;
}

// A speaker whom newer content has dropped goes by the id.
void set_beat(v1::Beat& out, const campaign::Beat& beat, const Definitions& defs) {
  const auto officer = [&](const std::string& id) {
    const Officer* found = find_by_id(defs.officers, id);
    return found == nullptr ? Officer{.name = id} : *found;
  };
  std::visit(Overloaded{[&](const campaign::Talk& talk) {
                          v1::Talk& said = *out.mutable_talk();
                          said.set_speaker(officer(talk.officer_id).name);
                          said.set_officer_id(talk.officer_id);
                          said.set_class_id(officer(talk.officer_id).class_id);
                          said.set_variant(talk.variant);
                          said.set_text(talk.text);
                        },
                        [&](const campaign::Message& message) { out.set_notice(message.text); },
                        [&](const campaign::Joining& joining) {
                          out.set_joined(officer(joining.officer_id).name);
                        },
                        [&](const autobattle::Record& record) {
                          *out.mutable_battle() = describe_auto_battle(record);
                        }},
             beat);
}

v1::Atlas atlas_of(const Progress& progress, const Campaign& campaign, const Pack& pack) {
  const WorldScenario* scenario = find_by_id(pack.worlds, campaign.world_id);
  if (scenario == nullptr || progress.world.cities.empty()) return {};
  return describe_atlas(progress.world, pack.maps.at(scenario->map_id));
}

v1::Report report_of(const Progress& progress, const Pack& pack) {
  v1::Report out;
  // An imported save can have a choice pending and no report.
  campaign::Report report = progress.report.value_or(campaign::Report{});
  const std::string& pending = progress.pending_choice_scenario_id;
  if (!pending.empty() && pending != report.scenario_id) report = {.scenario_id = pending};
  const Scenario* scenario = find_by_id(pack.scenarios, report.scenario_id);
  if (scenario == nullptr) return out;

  out.set_scenario_id(scenario->id);
  out.set_title(scenario->name);
  *out.mutable_spoils() = spoils_of(scenario->rewards, pack.defs);
  add_all(out.mutable_advancements(), report.advancements);
  out.set_first_history_id(report.history_before + 1);
  if (report.interlude != campaign::Transcript{})
    out.mutable_interlude()->set_error(report.interlude.error);
  for (const campaign::Beat& beat : report.interlude.beats) {
    set_beat(*out.mutable_interlude()->add_beats(), beat, pack.defs);
  }
  const std::string* chosen = find_by_id(progress.applied_choices, scenario->id);
  for (const Choice& choice : scenario->choices) {
    if (chosen != nullptr && *chosen == choice.id) out.set_chosen(choice.label);
    if (pending.empty()) continue;
    v1::Choice& entry = *out.add_choices();
    entry.set_id(choice.id);
    entry.set_label(choice.label);
    entry.set_description(choice.description);
    *entry.mutable_spoils() = spoils_of(choice.rewards, pack.defs);
  }
  return out;
}

}  // namespace

v1::SaveView describe_save(const Progress& progress, const Pack& pack) {
  v1::SaveView out;
  out.mutable_info()->set_campaign_id(progress.campaign_id);
  const Campaign& story = pack.campaigns.at(progress.campaign_id);
  out.mutable_info()->set_campaign_title(story.title);
  out.mutable_info()->set_nation_id(number_of(campaign::nation_of(progress, story)));
  out.mutable_status()->set_stage(save_stage_of(progress));
  out.mutable_status()->set_gold(progress.gold);
  *out.mutable_status()->mutable_date() = to_proto(progress.world.date);
  *out.mutable_chapters() = chapters_of(progress, pack);
  const Scenario* current = find_by_id(pack.scenarios, progress.current_scenario_id);
  *out.mutable_briefing() = current == nullptr ? v1::Briefing{} : briefing_of(*current, progress);
  *out.mutable_shop() = shop_of(progress, pack);
  *out.mutable_inventory() = describe_inventory(progress.inventory, pack.defs);
  *out.mutable_armory() = armory_of(progress, pack);
  *out.mutable_report() = report_of(progress, pack);
  *out.mutable_atlas() = atlas_of(progress, story, pack);
  *out.mutable_cities() = describe_cities(progress.world);
  *out.mutable_nations() = describe_nations(progress.world);
  return out;
}

}  // namespace guandu::codec
