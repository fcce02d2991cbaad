#include "shared/campaign/calendar.hpp"

#include "shared/campaign/shop.hpp"
#include "shared/world/census.hpp"
#include "shared/world/events/dispatch.hpp"
#include "shared/world/founding.hpp"
#include "shared/world/month.hpp"
#include "shared/world/nations.hpp"

namespace guandu::campaign {
namespace {

// Lends the save's world, rows and flags to `steps`, and takes in what they granted.
template <typename Steps>
Result<Passage, std::string> in_the_world(Passage passage, const Pack& pack, Steps steps) {
  Progress& progress = passage.progress;
  const Campaign& campaign = pack.campaigns.at(progress.campaign_id);
  const world::Patron patron{nation_of(progress, campaign), campaign.income_percent};
  auto draft = world::attempt({.defs = &pack.defs,
                               .world = std::move(progress.world),
                               .events = std::move(passage.events),
                               .flags = std::move(progress.flags),
                               .patron = patron},
                              steps);
  if (!draft) return draft.error();

  progress.world = std::move(draft->world);
  progress.flags = std::move(draft->flags);
  add_gold(progress, draft->ledger.gold_granted);
  for (const auto& [item_id, count] : draft->ledger.items_granted) {
    // Rows grant anew each month, so unlike rewards they stop where the shop does.
    const Item& item = pack.defs.items.at(item_id);
    for (int left = count; left > 0 && has_room_for(progress.inventory, item_id, item); --left) {
      add_item(progress.inventory, item_id, pack.defs);
    }
  }
  return Passage{std::move(progress), std::move(draft->events), std::move(draft->ledger)};
}

void found(world::Draft& draft, const Pack& pack, const Campaign& campaign) {
  if (const WorldScenario* scenario = find_by_id(pack.worlds, campaign.world_id)) {
    world::found_world(draft, pack.maps.at(scenario->map_id), *scenario);
  }
  draft.patron.nation = world::nation_named(draft.world, campaign.nation);
}

// A destroyed nation's cities turn neutral, so the party's own come first.
void settle(world::Draft& draft, const Claims& claims) {
  for (const std::string& name : claims.cities) {
    const CityId city = world::city_named(draft.world, name);
    if (city != CityId::none) world::capture(draft, city, draft.patron.nation);
  }
  for (const std::string& name : claims.nations) {
    world::disband(draft, world::nation_named(draft.world, name));
  }
}

Claims claims_so_far(const Progress& progress, const Pack& pack) {
  Claims claims;
  for (const std::string& id : progress.completed_scenarios) {
    const Scenario& scenario = pack.scenarios.at(id);
    claims.add(scenario.rewards.claims);
    const std::string* choice_id = find_by_id(progress.applied_choices, id);
    if (choice_id == nullptr) continue;
    if (const Choice* choice = find_where(scenario.choices, &Choice::id, *choice_id)) {
      claims.add(choice->rewards.claims);
    }
  }
  return claims;
}

}  // namespace

Result<Passage, std::string> found_story(const Pack& pack, const Campaign& campaign,
                                         const Seed& seed) {
  Progress progress = new_progress(campaign);
  progress.world.seed = world::seed_text(seed);
  progress.world.last_event_id = 0;
  return in_the_world({std::move(progress)}, pack, [&](world::Draft& draft) {
    found(draft, pack, campaign);
    for (const EventRow& row : campaign.events) world::insert_row(draft, row);
  });
}

Result<Passage, std::string> adopt_world(Progress progress, const std::vector<EventRow>& rows,
                                         const Pack& pack, const Seed& seed) {
  const Campaign& campaign = pack.campaigns.at(progress.campaign_id);
  const Claims claims = claims_so_far(progress, pack);
  progress.world = {.date = progress.world.date,
                    .seed = world::seed_text(seed),
                    .last_event_id = std::max(progress.world.last_event_id,
                                              world::EventTable(rows).highest_id())};
  progress.claims = {};
  auto passage = in_the_world({progress}, pack, [&](world::Draft& draft) {
    found(draft, pack, campaign);
    settle(draft, claims);
  });
  if (!passage) return passage;
  // Whatever the rows grant for those victories is in the file already.
  progress.world = std::move(passage->progress.world);
  for (const EventRow& row : rows) passage->events.insert(row);
  return Passage{std::move(progress), std::move(passage->events)};
}

Result<Passage, std::string> pass_time(Passage passage, const Pack& pack) {
  const Claims claims = std::exchange(passage.progress.claims, {});
  return in_the_world(std::move(passage), pack, [&](world::Draft& draft) {
    if (claims.empty()) {
      world::turn_month(draft);
    } else {
      settle(draft, claims);
    }
  });
}

NationId nation_of(const Progress& progress, const Campaign& campaign) {
  return world::nation_named(progress.world, campaign.nation);
}

}  // namespace guandu::campaign
