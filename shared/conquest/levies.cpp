#include "shared/conquest/levies.hpp"

#include "shared/world/orders/field.hpp"

namespace guandu::conquest {
namespace {

constexpr int usual_garrison_company = 5000;
constexpr int largest_company = 999 * soldiers_to_a_hit_point;

struct Quality {
  int prowess = 0;
  int leadership = 0;
  int intel = 0;
  int train = 0;
  int morale = 0;
};

Stats stats_for(int soldiers, const Quality& quality) {
  Stats stats;
  stats[Stat::hp] = std::max(1, std::min(soldiers, largest_company) / soldiers_to_a_hit_point);
  stats[Stat::mp] = quality.intel / 6;
  stats[Stat::attack] =
      4 + (quality.prowess / 12) + (quality.morale / 35) + std::min(6, soldiers / 2000);
  stats[Stat::defense] = 1 + (quality.leadership / 20) + (quality.train / 35);
  stats[Stat::intellect] = 2 + (quality.intel / 8);
  stats[Stat::agility] = 3 + (quality.morale / 20);
  return stats;
}

Company company_of(const world::Officer& officer, Team team, const LevyClasses& classes,
                   const Definitions& defs) {
  return {officer.id,
          officer.crew,
          {.team = team,
           .name = officer.name,
           .class_id = class_of(officer, classes),
           .stats = stats_of(officer),
           .skill_id = defs.skills.contains(officer.war_speciality) ? officer.war_speciality : ""}};
}

}  // namespace

int soldiers_in(const std::vector<Company>& army) {
  Fixed soldiers;
  for (const Company& company : army) soldiers = soldiers + company.soldiers;
  return soldiers.rounded_into(0, world::max_holding);
}

const std::string& class_of(const world::Officer& officer, const LevyClasses& classes) {
  if (officer.intel > std::max(officer.leadership, officer.strength)) return classes.intel;
  return officer.strength > officer.leadership ? classes.strength : classes.leadership;
}

// Cunning makes up for some lack of strength.
Stats stats_of(const world::Officer& officer) {
  const int intel = officer.in_effect(officer.intel);
  return stats_for(officer.crew,
                   {.prowess = std::max(officer.in_effect(officer.strength), intel * 3 / 4),
                    .leadership = officer.in_effect(officer.leadership),
                    .intel = intel,
                    .train = officer.train,
                    .morale = officer.morale});
}

Garrison garrison_of(const world::City& city, std::size_t places) {
  const world::Gauge& wall = city[world::Work::wall];
  const int soldiers =
      (Fixed(city[world::Work::def].value) + wall.value).rounded_into(0, world::max_holding);
  if (soldiers < soldiers_to_a_hit_point) return {};
  const int companies =
      std::min(static_cast<int>(places), 1 + ((soldiers - 1) / usual_garrison_company));
  const int cover = (wall.fullness() * 60).rounded_into(0, 60);
  return {companies, soldiers / companies,
          stats_for(soldiers / companies, {.prowess = 40,
                                           .leadership = 40 + cover,
                                           .intel = 30,
                                           .train = 50,
                                           .morale = city.trust.value})};
}

Armies armies_of(const world::World& world, const Siege& siege, const LevyClasses& classes,
                 const Definitions& defs) {
  Armies armies;
  for (const Team team : both_teams) {
    for (const OfficerId id : team == Team::player ? siege.attackers : siege.defenders) {
      armies[index_of(team)].push_back(company_of(*world.find(id), team, classes, defs));
    }
  }
  const Garrison garrison =
      garrison_of(world.city(siege.city), world::most_officers_in_an_army - siege.defenders.size());
  const Company company{.soldiers = garrison.soldiers_each,
                        .levy = {Team::enemy, "Garrison", classes.garrison, garrison.stats}};
  auto& defenders = armies[index_of(Team::enemy)];
  defenders.insert(defenders.end(), garrison.companies, company);
  return armies;
}

}  // namespace guandu::conquest
