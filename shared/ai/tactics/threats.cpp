#include "shared/ai/tactics/threats.hpp"

#include "shared/grid/paths.hpp"

namespace guandu::ai {
namespace {

using battle::Unit;

int reach_of(const Skill& skill) {
  if (skill.takes_a_direction()) return skill.size;
  return skill.range.max + (skill.shape == Shape::radius ? skill.size : 0);
}

template <typename Visit>
void for_each_harmful_skill(const Unit& unit, const Definitions& defs, Visit visit) {
  for (const std::string& skill_id : unit.sheet().skills) {
    const Skill& skill = defs.skills.at(skill_id);
    if (skill.does_harm() && skill.mp_cost <= unit.status.mp) visit(skill);
  }
}

bool stays_put(const battle::View& view, const Unit& ally) {
  const UnitId soloist = view.flow().soloist();
  return !ally.identity.controllable || ally.status.done ||
         (soloist != UnitId::none && ally.id != soloist);
}

void mark_reach(const Map& map, Cell stop, int skill_reach, Threat& threat) {
  const Range weapon = threat.foe->sheet().range;
  const int reach = std::max(weapon.max, skill_reach);
  for (int y = std::max(0, stop.y - reach); y <= stop.y + reach && y < map.cells.height(); ++y) {
    const int across = reach - std::abs(y - stop.y);
    for (int x = std::max(0, stop.x - across); x <= stop.x + across && x < map.cells.width(); ++x) {
      const int steps = distance(stop, {x, y});
      std::uint8_t ways = steps <= skill_reach ? Threat::by_skill : 0;
      if (weapon.covers(steps)) ways |= steps == 1 ? Threat::close : Threat::afar;
      std::uint8_t& known = threat.ways[{x, y}];
      if (steps > 0 && (known | ways) != known && map.barriers.has_clear_line(stop, {x, y})) {
        known |= ways;
      }
    }
  }
}

}  // namespace

int reach_of(const Unit& unit, const Definitions& defs) {
  int reach = unit.sheet().range.max;
  for_each_harmful_skill(unit, defs,
                         [&](const Skill& skill) { reach = std::max(reach, reach_of(skill)); });
  return reach;
}

Threats::Threats(const battle::View& view)
    : view_(view), held_(view.map().cells.width(), view.map().cells.height()) {
  for (const Unit& unit : view.units()) {
    if (!unit.fielded()) continue;
    if (unit.team() != view.side() && unit.identity.controllable) {
      entries_.push_back({&unit, unit.sheet().move + reach_of(unit, view.defs())});
    } else if (unit.team() == view.side() && stays_put(view, unit)) {
      held_[unit.position()] = 1;
      held_cells_.push_back(unit.position());
    }
  }
}

std::vector<const Threat*> Threats::near(Cell cell, int steps) const {
  std::vector<const Threat*> threats;
  for (Entry& entry : entries_) {
    if (distance(cell, entry.foe->position()) > steps + entry.span) continue;
    if (!entry.threat) entry.threat = threat_of(*entry.foe);
    threats.push_back(&*entry.threat);
  }
  return threats;
}

// Skills count as reaching every cell within the longest of them, which errs on the safe side.
Threat Threats::threat_of(const Unit& foe) const {
  const Map& map = view_.map();
  Threat threat{.foe = &foe, .ways = {map.cells.width(), map.cells.height()}};
  int skill_reach = 0;
  for_each_harmful_skill(foe, view_.defs(), [&](const Skill& skill) {
    const auto force = [&](const Skill& one) { return one.power + foe.stat(one.stat); };
    skill_reach = std::max(skill_reach, reach_of(skill));
    if (threat.skill == nullptr || force(skill) > force(*threat.skill)) threat.skill = &skill;
  });

  Grid<int> costs = entry_costs(map, foe.sheet().move_type);
  for (const Cell cell : held_cells_) costs[cell] = impassable;
  const Paths walks(costs, map.barriers, std::array{foe.position()}, foe.sheet().move);
  for (const Cell stop : walks.reached()) mark_reach(map, stop, skill_reach, threat);
  for (const Cell cell : held_cells_) threat.prey += threat.ways[cell] != 0 ? 1 : 0;
  return threat;
}

}  // namespace guandu::ai
