#include "shared/pack/load.hpp"

#include <fmt/core.h>

#include "shared/base/digest.hpp"
#include "shared/pack/check/checks.hpp"
#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/layout.hpp"

namespace guandu::pack {
namespace {

Catalog read_definitions(Shelf& shelf) {
  Catalog catalog;
  if (shelf.has(rules_file)) read_rules(shelf.open(rules_file), catalog);
  for (std::size_t i = 0; i < required_readers.size(); ++i) {
    const std::string path(required_files.at(i));
    if (shelf.has(path)) {
      required_readers.at(i)(shelf.open(path), catalog);
      continue;
    }
    shelf.report(Finding::fault, path, "this file is missing; `{}` will do if it defines nothing");
    Document missing(path, std::nullopt, Origin::outside);
    required_readers.at(i)(Node(missing), catalog);
  }
  return catalog;
}

// Keeps the first of those that have one id.
template <typename Draft>
void shelve(ById<Draft>& drafts, const std::string& id, std::string_view what, Draft draft) {
  if (const Draft* first = find_by_id(drafts, id)) {
    draft.id.fault(fmt::format("duplicate {} id {}; {} has it too", what, ticked(id),
                               ticked(first->id.document().file())));
  } else {
    drafts.emplace(id, std::move(draft));
  }
}

Atlas read_atlas(Shelf& shelf, const Catalog& catalog) {
  Atlas atlas;
  for (const std::string& path : shelf.paths()) {
    if (role_of(path) != FileRole::map) continue;
    const MapDraft draft = read_world_map(shelf.open(path), stem_of(path), catalog);
    shelve(atlas.maps, draft.map.id, "map", draft);
    if (!shelf.open(path).is(Json::Kind::object) || !draft.id.is_sound())
      atlas.all_maps_read = false;
  }
  for (const std::string& path : shelf.paths()) {
    if (role_of(path) != FileRole::world) continue;
    const WorldDraft draft = read_world_scenario(shelf.open(path), stem_of(path), atlas, catalog);
    shelve(atlas.worlds, draft.world.id, "world", draft);
    if (!draft.file.is(Json::Kind::object) || !draft.id.is_sound()) atlas.all_worlds_read = false;
  }
  return atlas;
}

std::vector<CampaignDraft> read_campaigns(Shelf& shelf, Scenarios& scenarios, const Atlas& atlas,
                                          const Catalog& catalog) {
  std::vector<CampaignDraft> campaigns;
  ById<std::string> paths_by_id;
  for (const std::string& path : shelf.paths()) {
    if (role_of(path) != FileRole::campaign) continue;
    campaigns.push_back(read_campaign(path, shelf, scenarios, atlas, catalog));
    const CampaignDraft& draft = campaigns.back();
    if (const auto [first, fresh] = paths_by_id.emplace(draft.campaign.id, path); !fresh) {
      draft.id.fault(fmt::format("duplicate campaign id {}; {} has it too",
                                 ticked(draft.campaign.id), ticked(first->second)));
    }
  }
  const bool may_have_skirmish = std::ranges::any_of(
      scenarios.by_path, [](const auto& file) { return file.second.may_be_skirmish(); });
  const bool has_conquest = std::ranges::any_of(
      atlas.worlds, [](const auto& entry) { return entry.second.world.conquest; });
  if (campaigns.empty() && !may_have_skirmish && !has_conquest) {
    shelf.report(Finding::fault, "campaign/campaign.json",
                 "there is nothing to play; a pack needs a campaign, a world for conquest, or a "
                 "scenario with "
                 R"(`"mode": "skirmish"`)");
  }
  return campaigns;
}

// Later versions may tighten these checks, so a pinned pack is spared them.
void advise(Shelf& shelf, const Catalog& catalog, const Scenarios& scenarios, const Atlas& atlas,
            const std::vector<CampaignDraft>& campaigns) {
  shelf.warn_of_strays();
  check_story(campaigns, scenarios, atlas);
  check_claims(campaigns, scenarios);
  for (const auto& [id, draft] : atlas.worlds) {
    const MapDraft* map = find_by_id(atlas.maps, draft.world.map_id);
    if (map == nullptr || map->id.document().has_errors() || !catalog.items.complete) continue;
    if (!draft.file.document().has_errors()) check_founding(draft, map->map, catalog.defs);
  }
  if (!catalog.terrain.empty()) check_move_types(shelf.open("defs/terrain.json"), catalog);
  if (!catalog.defs.items.empty()) check_item_types(shelf.open("defs/items.json"), catalog);
  for (const CampaignDraft& campaign : campaigns) check_careers(campaign, catalog);
  for (const auto& [path, draft] : scenarios.by_path) {
    // Checks that pair units up are affordable only within the limit.
    if (draft.units.ids.size() > max_units_in_battle) continue;
    check_arrivals(draft);
    const auto reach =
        draft.map_sized && draft.all_units_read ? std::make_unique<Reach>(draft) : nullptr;
    check_objectives(draft, reach.get());
    check_guards(draft, reach.get());
  }
}

Loaded load_from(Shelf& shelf) {
  Catalog catalog = read_definitions(shelf);
  Scenarios scenarios;
  for (const std::string& path : shelf.paths()) {
    if (role_of(path) == FileRole::scenario) scenarios.open(path, shelf, catalog);
  }
  Atlas atlas = read_atlas(shelf, catalog);
  std::vector<CampaignDraft> campaigns = read_campaigns(shelf, scenarios, atlas, catalog);
  check_script_ids(scenarios.scripts);
  check_battlefields(atlas, scenarios);
  if (!shelf.is_pinned()) advise(shelf, catalog, scenarios, atlas, campaigns);
  if (shelf.has_errors()) return {.problems = shelf.problems()};

  std::string canonical = shelf.canonical();
  Pack pack{digest_of(canonical), std::move(catalog.defs)};
  for (CampaignDraft& draft : campaigns) {
    Campaign& slot = pack.campaigns[draft.campaign.id];
    slot = std::move(draft.campaign);
  }
  for (auto& [path, draft] : scenarios.by_path) {
    Scenario& slot = pack.scenarios[draft.scenario.id];
    slot = std::move(draft.scenario);
  }
  for (auto& [id, draft] : atlas.maps) pack.maps[id] = std::move(draft.map);
  for (auto& [id, draft] : atlas.worlds) pack.worlds[id] = std::move(draft.world);
  return {std::make_shared<const Pack>(std::move(pack)), std::move(canonical), shelf.problems()};
}

}  // namespace

Loaded load(const Files& files) {
  Shelf shelf(files);
  return load_from(shelf);
}

Loaded load_pinned(std::string_view canonical) {
  Document document("pinned pack", canonical, Origin::stored);
  Node(document).required().entries();
  if (document.has_errors()) return {.problems = document.problems()};
  Shelf shelf(*document.root());
  return load_from(shelf);
}

}  // namespace guandu::pack
