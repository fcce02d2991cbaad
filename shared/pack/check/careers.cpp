#include <fmt/core.h>

#include "shared/army/career.hpp"
#include "shared/pack/check/checks.hpp"
#include "shared/pack/check/outfit.hpp"
#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/values.hpp"

namespace guandu::pack {
namespace {

// What a save may hold under one roster key.
struct SavedCareer {
  std::string first_scenario_id;
  IdSet classes;
  // Once every save has it, later deployments cannot bring another class.
  bool sure = false;
};

void check_recurrence(const Placement& placement, const SavedCareer& saved) {
  if (!placement.deployment.officer_id.empty() || placement.node.peek("persist_progression"))
    return;
  placement.id.warn(
      fmt::format("{} takes the class, level and gear that it had in {}, not those given here; set "
                  "`persist_progression` to false for a new unit, or to true for the same one",
                  ticked(placement.deployment.unit_id), ticked(saved.first_scenario_id)));
}

void check_footing(const Placement& placement, const SavedCareer& saved,
                   const ScenarioDraft& draft) {
  const Catalog& catalog = *draft.catalog;
  const Map& map = draft.scenario.map;
  if (!draft.map_sized || !placement.cell || !placement.position.is_sound() ||
      !placement.move_type || placement.deployment.overrides.move_type ||
      !catalog.move_types.complete) {
    return;
  }
  for (const std::string& class_id : saved.classes) {
    if (!catalog.classes.is_sound(class_id, {"move_type"})) continue;
    const std::string& move_type = catalog.defs.classes.at(class_id).move_type;
    if (can_stand(map, *placement.cell, move_type)) continue;
    placement.position.warn(fmt::format(
        "by now {} may be of the class {}, whose move type {} cannot stand on {} at {}; move it, "
        "or give it a `move_type`",
        ticked(placement.deployment.unit_id), ticked(class_id), ticked(move_type),
        ticked(map.terrain_at(*placement.cell).id), spelt(*placement.cell)));
    return;
  }
}

}  // namespace

void check_careers(const CampaignDraft& campaign, const Catalog& catalog) {
  ById<SavedCareer> careers;
  for (const ScenarioDraft* chapter : campaign.scenarios) {
    for (const Placement& placement : chapter->placements) {
      const SavedCareer* saved = find_by_id(careers, roster_key(placement.deployment));
      if (saved == nullptr || !placement.has_career()) continue;
      check_recurrence(placement, *saved);
      check_footing(placement, *saved, *chapter);
    }
    for (const Placement& placement : chapter->placements) {
      if (!placement.has_career()) continue;
      SavedCareer& saved =
          careers.try_emplace(roster_key(placement.deployment), SavedCareer{chapter->scenario.id})
              .first->second;
      if (saved.sure) continue;
      if (placement.class_id) add_with_promotions(saved.classes, *placement.class_id, catalog.defs);
      saved.sure = !placement.event && !placement.deployment.requires_joined;
    }
  }
}

}  // namespace guandu::pack
