#include "shared/world/nations.hpp"

#include <fmt/core.h>

#include "shared/world/census.hpp"
#include "shared/world/events/dispatch.hpp"
#include "shared/world/officers.hpp"
#include "shared/world/words.hpp"

namespace guandu::world {
namespace {

constexpr int rice_left_to_the_fallen = 2000;

void remove_nation(World& world, NationId id) {
  for (City& city : world.cities) {
    if (city.nation == id) change_hands(world, city, NationId::none);
  }
  // A troop leader has no other calling.
  std::erase_if(world.officers, [&](const Officer& officer) {
    return officer.nation == id && officer.kind == OfficerKind::leader;
  });
  for (Officer& officer : world.officers) {
    if (officer.nation != id) continue;
    serve(officer, NationId::none, free_rank);
    officer.troop = OfficerId::none;
    officer.belong = 0;
  }
  std::erase_if(world.nations, [&](const Nation& nation) { return nation.id == id; });
}

void destroy(Draft& draft, const Nation& loser, Nation& winner) {
  draft.log(fmt::format("{} is destroyed by {}.", marked(loser), marked(winner)), alarming_news);
  winner.treasury.add(Resource::gold, Fixed(loser.treasury.gold) / 2);
  winner.treasury.add(Resource::rice,
                      Fixed(std::max(0, loser.treasury.rice - rice_left_to_the_fallen)) / 2);
  remove_nation(draft.world, loser.id);
  raise(draft, EventTarget::destroy_nation);
}

void sack(City& city) {
  for (const Work work : {Work::agri, Work::comm, Work::secu}) city[work].scale(percent(70));
  for (const Work work : {Work::def, Work::wall}) {
    city[work].set(city.level <= 3 ? Fixed(city[work].max) / 2 : 1000);
  }
}

}  // namespace

NationId found_nation(World& world, Nation nation) {
  constexpr std::array colors{"#8c564b", "#5f9ea0", "#b8860b", "#6a5acd", "#708238", "#c76b98",
                              "#3b6ea5", "#a0522d", "#2e8b6f", "#8b5fbf", "#cc7a29", "#66707a"};
  nation.id = NationId{++world.last_nation_id};
  if (nation.color.empty()) nation.color = colors.at(world.last_nation_id % colors.size());
  const Nation& founded = world.nations.emplace_back(std::move(nation));
  if (founded.capital != CityId::none) drive_out(world, world.city(founded.capital), founded.id);
  return founded.id;
}

void change_hands(World& world, City& city, NationId to) {
  city.nation = to;
  city.supplied = true;
  city.officer_lock = false;
  for (Officer& officer : world.officers) {
    if (officer.post_city == city.id) serve(officer, officer.nation);
  }
  if (Nation* owner = world.find(to); owner != nullptr && owner->capital == CityId::none) {
    owner->capital = city.id;
  }
}

bool drive_out(World& world, City& city, NationId to) {
  Nation* loser = world.find(city.nation);
  change_hands(world, city, to);
  if (loser == nullptr) return false;

  const bool was_capital = loser->capital == city.id;
  if (was_capital) {
    const std::vector<CityId> left = cities_of(world, loser->id);
    const auto people = [&](CityId id) { return world.city(id).pop.value; };
    loser->capital = left.empty() ? CityId::none : std::ranges::max(left, {}, people);
  }
  if (loser->capital == CityId::none) return false;
  for (Officer& officer : world.officers) {
    if (officer.nation == loser->id && officer.city == city.id) officer.city = loser->capital;
  }
  return was_capital;
}

// A dispatch may change anything, so all is looked up again after each.
void capture(Draft& draft, CityId city_id, NationId winner) {
  World& world = draft.world;
  City& city = world.city(city_id);
  const auto can_take = [&] { return world.find(winner) != nullptr && city.nation != winner; };
  if (!can_take()) return;
  raise(draft, EventTarget::occupy_city);
  if (!can_take()) return;

  const Nation* owner = world.find(city.nation);
  draft.log(fmt::format("{} takes {}{}.", marked(*world.find(winner)), marked(city),
                        owner == nullptr ? "" : " from " + marked(*owner)));
  if (owner != nullptr && cities_of(world, owner->id).size() == 1) {
    destroy(draft, *owner, *world.find(winner));
    if (!can_take()) return;
  }
  Nation* loser = world.find(city.nation);
  sack(city);
  if (!drive_out(world, city, winner)) return;
  for (const Resource resource : {Resource::gold, Resource::rice}) {
    loser->treasury[resource] = (Fixed(loser->treasury[resource]) / 2).rounded_into(0, max_holding);
  }
  draft.log(fmt::format("{} moves its capital to {}, leaving half its treasury behind.",
                        marked(*loser), marked(world.city(loser->capital))));
}

void disband(Draft& draft, NationId nation) {
  const Nation* found = draft.world.find(nation);
  if (found == nullptr) return;
  draft.log(fmt::format("{} is no more.", marked(*found)), alarming_news);
  remove_nation(draft.world, nation);
  raise(draft, EventTarget::destroy_nation);
}

}  // namespace guandu::world
