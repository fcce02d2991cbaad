#include "shared/pack/check/reach.hpp"

#include "shared/army/career.hpp"

namespace guandu::pack {
namespace {

int longest_range(const Sheet& sheet, const Definitions& defs) {
  int range = sheet.range.max;
  for (const std::string& id : sheet.skills) {
    const Skill& skill = defs.skills.at(id);
    if (skill.kind == SkillKind::damage) range = std::max(range, skill.range.max);
  }
  return range;
}

}  // namespace

Reach::Reach(const ScenarioDraft& draft) : map_(draft.scenario.map) {
  const Definitions& defs = draft.catalog->defs;
  for (const Placement& placement : draft.placements) {
    const Deployment& unit = placement.deployment;
    if (!map_.cells.contains(unit.position)) continue;
    const Sheet sheet = sheet_of(fresh_career(unit, defs), defs, unit.overrides, unit.skills);
    std::vector<Cell> starts{unit.position};
    if (!placement.event && unit.team == Team::player && unit.controllable) {
      for (const Cell cell : draft.scenario.formation) {
        if (can_stand(map_, cell, sheet.move_type)) starts.push_back(cell);
      }
    }
    Walker walker{.deployment = &unit, .range = longest_range(sheet, defs)};
    for (const Cell start : starts) {
      const std::size_t region = region_of(start, sheet.move > 0 ? sheet.move_type : "");
      if (!contains(walker.regions, region)) walker.regions.push_back(region);
    }
    walkers_.push_back(std::move(walker));
  }
}

std::vector<const Reach::Walker*> Reach::matching(const UnitFilter& filter) const {
  std::vector<const Walker*> found;
  for (const Walker& walker : walkers_) {
    const Deployment& unit = *walker.deployment;
    const bool named = (filter.unit_ids.empty() && filter.officer_ids.empty()) ||
                       contains(filter.unit_ids, unit.unit_id) ||
                       contains(filter.officer_ids, unit.officer_id);
    if (named && filter.team.value_or(unit.team) == unit.team) found.push_back(&walker);
  }
  return found;
}

bool Reach::can_enter(const Walker& walker, Cell cell) const {
  return std::ranges::any_of(walker.regions,
                             [&](std::size_t region) { return regions_[region].holds[cell] != 0; });
}

bool Reach::can_be_struck(const Walker& target) {
  for (const Walker& foe : walkers_) {
    if (foe.deployment->team == target.deployment->team) continue;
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
