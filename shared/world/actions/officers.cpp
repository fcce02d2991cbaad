#include "shared/world/actions/officers.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

#include "shared/world/census.hpp"
#include "shared/world/officers.hpp"
#include "shared/world/words.hpp"

namespace guandu::world {
namespace {

// Tools of stealth are no use to an army.
std::vector<std::string> war_specialities(const Definitions& defs) {
  std::vector<std::string> ids;
  for (const auto& [id, skill] : defs.skills) {
    const bool plain = skill.kind == SkillKind::damage || skill.kind == SkillKind::heal;
    if (plain && !skill.fixed_damage) ids.push_back(id);
  }
  return ids;
}

std::int64_t shortage_of_officers(const World& world, int fill) {
  std::set<NationId> ruled;
  for (const Officer& officer : world.officers) {
    if (officer.kind == OfficerKind::regular && officer.rank == ruler_rank)
      ruled.insert(officer.nation);
  }
  const auto serving = std::ranges::count_if(world.officers, [&](const Officer& officer) {
    return officer.kind == OfficerKind::regular && ruled.contains(officer.nation);
  });
  return (fill * std::ssize(ruled)) - serving;
}

void add_troop_leaders(World& world, NationId nation, int count) {
  const std::vector<CityId> cities = cities_of(world, nation);
  Stream stream = stream_for(world, "troopLeader", number_of(nation));
  for (; count > 0 && !cities.empty(); --count) {
    Officer officer = generated_officer(world, stream);
    officer.name = "Captain " + officer.name;
    officer.kind = OfficerKind::leader;
    officer.leadership = officer.strength = officer.intel = 10;
    officer.purse = {};
    officer.city = stream.choice(cities);
    serve(officer, nation);
    if (Officer* leader = enrol(world, std::move(officer))) leader->troop = leader->id;
  }
}

}  // namespace

void begin_new_year(Draft& draft) {
  for (Officer& officer : draft.world.officers) {
    ++officer.age;
    if (officer.nation != NationId::none) ++officer.belong;
  }
  draft.log(fmt::format("The year {} begins.", marked(draft.world.date.year)), 1);
}

void assign_specialities(Draft& draft) {
  World& world = draft.world;
  if (world.date < world.war_begins()) return;
  Stream stream = stream_for(world, "assignGeneralSpeciality");
  const auto is_ready = [](const Officer& officer, int age) {
    return officer.kind != OfficerKind::leader && officer.age >= age;
  };
  for (Officer& officer : world.officers) {
    if (officer.domestic_speciality || !is_ready(officer, officer.domestic_age)) continue;
    officer.domestic_speciality = stream.choice(all_works);
  }
  const std::vector<std::string> skills = war_specialities(*draft.defs);
  if (skills.empty()) return;
  for (Officer& officer : world.officers) {
    if (!officer.war_speciality.empty() || !is_ready(officer, officer.war_age)) continue;
    officer.war_speciality = stream.choice(skills);
  }
}

void add_betrayal(Draft& draft, int count, int if_at_most) {
  for (Officer& officer : draft.world.officers) {
    if (officer.betray > if_at_most) continue;
    officer.betray = (Fixed(officer.betray) + count).rounded_into(0, max_betray);
  }
}

void create_free_officers(Draft& draft, int count, int fill) {
  World& world = draft.world;
  if (world.cities.empty()) return;
  const std::int64_t wanted = count + (fill == 0 ? 0 : shortage_of_officers(world, fill));
  Stream stream = stream_for(world, "CreateManyNPC");
  int created = 0;
  for (; created < wanted; ++created) {
    Officer officer = generated_officer(world, stream);
    officer.city = stream.choice(world.cities).id;
    if (enrol(world, std::move(officer)) == nullptr) break;
  }
  if (created == 0) return;
  draft.log(fmt::format("{} new {} in search of a master.", marked(created),
                        created == 1 ? "officer comes" : "officers come"),
            alarming_news);
}

void create_administrator(Draft& draft) {
  World& world = draft.world;
  const std::string name = "Administrator";
  if (world.cities.empty() || find_where(world.officers, &Officer::name, name) != nullptr) return;
  enrol(world, {.name = name,
                .city = world.cities.front().id,
                .kind = OfficerKind::local,
                .death_year = world.date.year + 100});
}

void provide_troop_leaders(Draft& draft) {
  constexpr std::array wanted_by_level{0, 0, 1, 3, 4, 6, 7, 9};
  World& world = draft.world;
  std::map<NationId, int> leaders;
  for (const Officer& officer : world.officers) {
    if (officer.kind == OfficerKind::leader) ++leaders[officer.nation];
  }
  for (const Nation& nation : world.nations) {
    const int missing = wanted_by_level.at(nation.level) - leaders[nation.id];
    if (missing > 0) add_troop_leaders(world, nation.id, missing);
  }
}

void lose_unique_items(Draft& draft, Fixed probability) {
  Stream stream = stream_for(draft.world, "LostUniqueItem");
  int lost = 0;
  for (Officer& officer : draft.world.officers) {
    for (int held = officer.unique_items; held > 0; --held) {
      if (!stream.chance(probability)) continue;
      --officer.unique_items;
      ++lost;
    }
  }
  draft.log(fmt::format("{} unique {} lost.", marked(lost), lost == 1 ? "item is" : "items are"));
}

void update_scores(Draft& draft) {
  for (Officer& officer : draft.world.officers) {
    officer.score = (officer.points + (Fixed(10) * officer.belong)).rounded_into(0, max_holding);
  }
}

}  // namespace guandu::world
