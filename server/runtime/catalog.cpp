#include "server/runtime/catalog.hpp"

#include "shared/battle/points_draft.hpp"

namespace guandu::server {

v1::Catalog catalog_of(const std::shared_ptr<const Pack>& pack) {
  v1::Catalog catalog;
  for (const auto& [id, campaign] : pack->campaigns) {
    v1::CatalogEntry& entry = *catalog.add_campaigns();
    entry.set_id(id);
    entry.set_title(campaign.title);
  }
  for (const auto& [id, scenario] : pack->scenarios) {
    if (!scenario.skirmish) continue;
    v1::CatalogEntry& entry = *catalog.add_skirmishes();
    entry.set_id(id);
    entry.set_title(scenario.name);
    entry.set_fog(scenario.rules.fog);
    const Range points = battle::draft_range(pack, id);
    entry.set_least_draft_points(points.min);
    entry.set_most_draft_points(points.max);
  }
  for (const auto& [id, world] : pack->worlds) {
    if (!world.conquest) continue;
    v1::CatalogEntry& entry = *catalog.add_conquests();
    entry.set_id(id);
    entry.set_title(world.title);
    entry.set_description(world.description);
  }
  return catalog;
}

}  // namespace guandu::server
