#include "shared/pack/check/reach.hpp"

#include "shared/army/career.hpp"
#include "shared/pack/limits.hpp"

namespace guandu::pack {
namespace {

// Whether the unit's weapon, ranges and skills can be worked out.
bool has_sound_arms(const Placement& placement, const Catalog& catalog) {
  const Deployment& unit = placement.deployment;
  const auto is_sound = [](const Register& known, const std::string& id, Keys keys) {
    return id.empty() || known.is_sound(id, keys);
  };
  if (!placement.class_id ||
      !placement.doubts.spare({"officer_id", "equipment", "skills", "range"}) ||
      !is_sound(catalog.classes, *placement.class_id, {"attack_range", "skills"}) ||
      !is_sound(catalog.officers, unit.officer_id, {"equipment", "skills"})) {
    return false;
  }
  const Officer* officer = find_by_id(catalog.defs.officers, unit.officer_id);
  return std::ranges::all_of(all_slots, [&](Slot slot) {
    return is_sound(
        catalog.items,
        unit.equipment[slot].value_or(officer == nullptr ? "" : officer->equipment[slot]),
        {"kind", "range"});
  });
}

int longest_range(const Placement& placement, const Catalog& catalog) {
  constexpr int whole_map = 2 * limits::map_side;
  if (!has_sound_arms(placement, catalog)) return whole_map;
  const Deployment& unit = placement.deployment;
  const Definitions& defs = catalog.defs;
  const Sheet sheet = sheet_of(fresh_career(unit, defs), defs, unit.overrides, unit.skills);
  int range = sheet.range.max;
  for (const std::string& id : sheet.skills) {
    if (!catalog.skills.is_sound(id, {"kind", "range"})) return whole_map;
    const Skill& skill = defs.skills.at(id);
    if (skill.kind == SkillKind::damage) range = std::max(range, skill.range.max);
  }
  return range;
}

bool can_walk(const Placement& placement, const Catalog& catalog) {
  const Deployment& unit = placement.deployment;
  const UnitClass* unit_class = find_by_id(catalog.defs.classes, placement.class_id.value_or(""));
  return unit.controllable &&
         (!placement.doubts.spare({"move"}) ||
          unit.overrides.move.value_or(unit_class == nullptr ? 1 : unit_class->move) > 0);
}

}  // namespace

Reach::Reach(const ScenarioDraft& draft) : map_(draft.scenario.map) {
  const Catalog& catalog = *draft.catalog;
  for (const Placement& placement : draft.placements) {
    Walker& walker = walkers_.emplace_back(
        Walker{.placement = &placement, .range = longest_range(placement, catalog)});
    walker.unbounded = !placement.cell || !placement.move_type ||
                       !placement.doubts.spare({"team"}) ||
                       !can_stand(map_, *placement.cell, *placement.move_type);
    if (walker.unbounded) continue;
    std::vector<Cell> starts{*placement.cell};
    if (!placement.event && placement.may_lead(Team::player)) {
      for (const Cell cell : draft.scenario.formation) {
        if (can_stand(map_, cell, *placement.move_type)) starts.push_back(cell);
      }
    }
    for (const Cell start : starts) {
      const std::size_t region =
          region_of(start, can_walk(placement, catalog) ? *placement.move_type : "");
      if (!contains(walker.regions, region)) walker.regions.push_back(region);
    }
  }
}

std::vector<const Reach::Walker*> Reach::matching(const UnitFilter& filter) const {
  std::vector<const Walker*> found;
  for (const Walker& walker : walkers_) {
    if (walker.placement->may_match(filter)) found.push_back(&walker);
  }
  return found;
}

bool Reach::can_enter(const Walker& walker, Cell cell) const {
  return walker.unbounded || std::ranges::any_of(walker.regions, [&](std::size_t region) {
           return regions_[region].holds[cell] != 0;
         });
}

bool Reach::can_be_struck(const Walker& target) {
  if (target.unbounded) return true;
  for (const Walker& foe : walkers_) {
    if (foe.placement->is_on(target.placement->deployment.team)) continue;
    if (foe.unbounded) return true;
    for (const std::size_t from : foe.regions) {
      for (const std::size_t to : target.regions) {
        if (foe.range > 0 && gap_between(from, to) <= foe.range) return true;
      }
    }
  }
  return false;
}

std::size_t Reach::region_of(Cell cell, const std::string& move_type) {
  for (std::size_t index = 0; index < regions_.size(); ++index) {
    if (regions_[index].move_type == move_type && regions_[index].holds[cell] != 0) return index;
  }
  Region region{move_type,
                {map_.cells.width(), map_.cells.height()},
                Paths(entry_costs(map_, move_type), {&cell, 1}).reached()};
  for (const Cell held : region.cells) region.holds[held] = 1;
  regions_.push_back(std::move(region));
  return regions_.size() - 1;
}

int Reach::gap_between(std::size_t from, std::size_t to) {
  if (from == to) return 0;
  const auto [gap, fresh] = gaps_.try_emplace({from, to}, Paths::unreached);
  if (!fresh) return gap->second;
  Region& region = regions_[from];
  if (region.distances.values().empty()) {
    region.distances = {map_.cells.width(), map_.cells.height(), 1};
    const Paths open_ground(region.distances, region.cells);
    for (const Cell cell : open_ground.reached())
      region.distances[cell] = open_ground.cost_to(cell);
  }
  for (const Cell cell : regions_[to].cells) {
    gap->second = std::min(gap->second, region.distances[cell]);
  }
  return gap->second;
}

}  // namespace guandu::pack
