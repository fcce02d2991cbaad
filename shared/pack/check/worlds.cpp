// What maps, worlds, campaigns and scenarios ask of each other.
#include <fmt/core.h>

#include "shared/pack/check/checks.hpp"
#include "shared/pack/json/unicode.hpp"
#include "shared/world/founding.hpp"

namespace guandu::pack {
namespace {

void check_chapter_claims(const ScenarioDraft& chapter, const CampaignDraft& draft) {
  const Campaign& campaign = draft.campaign;
  for (const Mention& city : chapter.claimed_cities) {
    if (!draft.world->cities.check(city.node, city.id, Finding::mistake)) continue;
    if (!campaign.nation.empty() || !draft.world_key.is_sound()) continue;
    city.node.mistake(fmt::format("nobody can occupy {}: the `world` of {} names no `nation`",
                                  ticked(city.id), ticked(campaign.id)));
  }
  for (const Mention& nation : chapter.claimed_nations) {
    draft.world->nations.check(nation.node, nation.id, Finding::mistake);
    if (nation.id != campaign.nation) continue;
    nation.node.warn(fmt::format("{} is the party's own nation", ticked(nation.id)));
  }
}

}  // namespace

void check_battlefields(const Atlas& atlas, const Scenarios& scenarios) {
  for (const auto& [id, map] : atlas.maps) {
    for (const Mention& field : map.battlefields) {
      const ScenarioDraft* found = scenarios.named(field.node, field.id);
      if (found == nullptr || found->may_be_battlefield()) continue;
      field.node.fault(
          fmt::format(R"(the scenario {} lacks `"mode": "battlefield"`)", ticked(field.id)));
    }
  }
}

void check_claims(const std::vector<CampaignDraft>& campaigns, const Scenarios& scenarios) {
  std::set<const ScenarioDraft*> in_a_world;
  for (const CampaignDraft& draft : campaigns) {
    if (!draft.world_key) continue;
    for (const ScenarioDraft* chapter : draft.scenarios) {
      in_a_world.insert(chapter);
      if (draft.world != nullptr) check_chapter_claims(*chapter, draft);
    }
  }
  if (std::ranges::any_of(campaigns, [](const auto& draft) { return draft.gap.has_value(); }))
    return;
  for (const auto& [path, draft] : scenarios.by_path) {
    for (const auto* claims : {&draft.claimed_cities, &draft.claimed_nations}) {
      if (claims->empty() || in_a_world.contains(&draft)) continue;
      claims->front().node.warn("this has no effect outside a campaign that has a `world`");
    }
  }
}

void check_founding(const WorldDraft& draft, const WorldMap& map, const Definitions& defs) {
  const auto founded =
      world::attempt({.defs = &defs, .world = {.date = {draft.world.timeline.start_year, 1}}},
                     [&](world::Draft& trial) { world::found_world(trial, map, draft.world); });
  if (!founded) draft.file.mistake("this world cannot be founded: " + printable(founded.error()));
}

}  // namespace guandu::pack
