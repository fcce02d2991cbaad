#include "shared/pack/check/reach.hpp"

#include "shared/grid/paths.hpp"
#include "shared/pack/check/outfit.hpp"
#include "shared/pack/limits.hpp"

namespace guandu::pack {
namespace {

// Regions are compared in pairs, so a unit that may start in more is taken to go anywhere.
constexpr std::size_t max_regions = 16;

// A cone's far corners are nearly twice its size away.
int steps_covered(const Skill& skill) {
  if (skill.shape == guandu::Shape::cone) return (2 * skill.size) - 1;
  return skill.takes_a_direction() ? skill.size : skill.range.max + skill.size;
}

void arm(Reach::Walker& walker, const Catalog& catalog) {
  constexpr int whole_map = 2 * limits::map_side;
  const std::optional<Sheet> sheet = starting_sheet(*walker.placement, catalog);
  if (!sheet) {
    walker.range_past_walls = whole_map;
    return;
  }
  walker.range = sheet->range.max;
  for (const std::string& id : sheet->skills) {
    if (!catalog.skills.is_sound(id, {"kind", "range", "shape", "size", "walls"})) {
      walker.range_past_walls = whole_map;
      return;
    }
    const Skill& skill = catalog.defs.skills.at(id);
    if (skill.kind != SkillKind::damage && skill.kind != SkillKind::trap) continue;
    int& range = skill.walls == WallRule::block ? walker.range : walker.range_past_walls;
    range = std::max(range, steps_covered(skill));
  }
}

// Empty if a reported problem leaves them in doubt.
std::vector<Cell> starting_cells(const Placement& placement, const ScenarioDraft& draft) {
  if (!placement.move_type || !placement.doubts.spare({"team"})) return {};
  const Map& map = draft.scenario.map;
  std::vector<Cell> cells;
  const auto add = [&](std::span<const Cell> offered) {
    std::ranges::copy_if(offered, std::back_inserter(cells),
                         [&](Cell cell) { return can_stand(map, cell, *placement.move_type); });
  };
  if (placement.cell) {
    add({&*placement.cell, 1});
  } else if (placement.takes_spawn_cell() && draft.all_spawns_read) {
    add(map.spawns.at(index_of(placement.deployment.team)));
  }
  if (!cells.empty() && !placement.event && placement.may_lead(Team::player)) {
    add(draft.scenario.formation);
  }
  return cells;
}

bool can_walk(const Placement& placement, const Catalog& catalog) {
  const Deployment& unit = placement.deployment;
  const UnitClass* unit_class = find_by_id(catalog.defs.classes, placement.class_id.value_or(""));
  return unit.controllable &&
         (!placement.doubts.spare({"move"}) ||
          unit.overrides.move.value_or(unit_class == nullptr ? 1 : unit_class->move) > 0);
}

}  // namespace

Reach::Reach(const ScenarioDraft& draft) : map_(draft.scenario.map), traps_(draft.scenario.traps) {
  const Catalog& catalog = *draft.catalog;
  for (const Placement& placement : draft.placements) {
    Walker& walker = walkers_.emplace_back(Walker{.placement = &placement});
    arm(walker, catalog);
    const std::vector<Cell> starts = starting_cells(placement, draft);
    walker.unbounded = starts.empty();
    if (walker.unbounded) continue;
    walker.start = starts.front();
    const std::string move_type = can_walk(placement, catalog) ? *placement.move_type : "";
    for (const Cell start : starts) {
      const std::size_t region = region_of(start, move_type);
      if (!contains(walker.regions, region)) walker.regions.push_back(region);
      walker.unbounded = walker.regions.size() > max_regions;
      if (walker.unbounded) break;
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

bool Reach::any_can_enter(const std::vector<const Walker*>& walkers, Cell cell) const {
  return std::ranges::any_of(walkers,
                             [&](const Walker* walker) { return can_enter(*walker, cell); });
}

bool Reach::can_be_struck(const Walker& target) {
  const auto is_in_its_way = [&](const PlacedTrap& trap) { return can_enter(target, trap.cell); };
  if (target.unbounded || std::ranges::any_of(traps_, is_in_its_way)) return true;
  for (const Walker& foe : walkers_) {
    if (foe.placement->is_on(target.placement->deployment.team)) continue;
    if (foe.unbounded) return true;
    for (const std::size_t from : foe.regions) {
      for (const std::size_t to : target.regions) {
        if (is_within(foe.range, from, to, true) ||
            is_within(foe.range_past_walls, from, to, false))
          return true;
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
                Paths(entry_costs(map_, move_type), map_.barriers, {&cell, 1}).reached()};
  for (const Cell held : region.cells) region.holds[held] = 1;
  regions_.push_back(std::move(region));
  return regions_.size() - 1;
}

// Wherever a line is clear, a walk of as many steps crosses no wall.
bool Reach::is_within(int range, std::size_t from, std::size_t to, bool round_walls) {
  if (range == 0 || from == to) return range > 0;
  const auto [gap, fresh] = gaps_.try_emplace({from, to, round_walls}, Paths::unreached);
  if (!fresh) return gap->second <= range;
  std::optional<Paths>& steps =
      round_walls ? regions_[from].steps_round_walls : regions_[from].steps;
  if (!steps) {
    const Barriers none;
    steps.emplace(Grid<int>(map_.cells.width(), map_.cells.height(), 1),
                  round_walls ? map_.barriers : none, regions_[from].cells);
  }
  for (const Cell cell : regions_[to].cells)
    gap->second = std::min(gap->second, steps->cost_to(cell));
  return gap->second <= range;
}

}  // namespace guandu::pack
