#include "shared/ai/realm/warfare.hpp"

#include <map>

#include "shared/ai/realm/stewardship.hpp"
#include "shared/base/lookup.hpp"
#include "shared/world/census.hpp"
#include "shared/world/orders/field.hpp"

namespace guandu::ai {
namespace {

using world::City;
using world::most_officers_in_an_army;
using world::Officer;

bool is_ready(const Officer& officer) {
  return officer.crew >= std::max(1500, officer.most_crew() / 2);
}

// The weakest first.
std::vector<CityId> targets_of(const Council& council) {
  const world::World& world = council.world();
  const world::Nation& nation = council.nation();
  std::vector<CityId> targets;
  for (const City& city : world.cities) {
    const world::Nation* owner = world.find(city.nation);
    if (owner == &nation || (nation.invader && owner != nullptr && owner->invader)) continue;
    const auto is_own = [&](CityId next) { return world.city(next).nation == nation.id; };
    if (std::ranges::any_of(city.neighbours, is_own)) targets.push_back(city.id);
  }
  std::ranges::sort(targets, {},
                    [&](CityId id) { return std::pair(council.survey().defence_of(id), id); });
  return targets;
}

// Those who can leave a city without giving it away to a neighbour other than `target`.
Survey::Officers spare_in(const Council& council, CityId city, CityId target) {
  const Survey& survey = council.survey();
  Survey::Officers staying = survey.armed_in(city);
  std::erase_if(staying, [&](const Officer* one) { return !council.is_idle(*one); });
  const std::int64_t needed = survey.threat_to(city, target) * 3 / 4;
  std::size_t leaving = 0;
  while (leaving < staying.size() &&
         survey.defence_of(city, std::span(staying).subspan(leaving + 1)) >= needed) {
    ++leaving;
  }
  staying.resize(leaving);
  std::erase_if(staying, [](const Officer* one) { return !is_ready(*one); });
  return staying;
}

// The mightiest army that could take the target back next month.
std::int64_t riposte_at(const Council& council, CityId target) {
  std::int64_t riposte = 0;
  for (const CityId next : council.world().city(target).neighbours) {
    if (council.world().city(next).nation == council.nation().id) continue;
    riposte = std::max(riposte,
                       might_of(council.survey().armed_in(next), most_officers_in_an_army).value());
  }
  return riposte;
}

void consider_attack(Council& council, CityId target) {
  Survey::Officers army;
  for (const CityId from : council.world().city(target).neighbours) {
    if (council.world().city(from).nation != council.nation().id) continue;
    const Survey::Officers spare = spare_in(council, from, target);
    army.insert(army.end(), spare.begin(), spare.end());
  }
  std::ranges::sort(army, {}, [](const Officer* one) { return std::pair(-one->crew, one->id); });
  const std::int64_t defence = council.survey().defence_of(target);
  const std::int64_t to_hold = riposte_at(council, target) * 7 / 10;
  const bool has_second_wave = army.size() >= most_officers_in_an_army + 3;
  const std::int64_t needed =
      has_second_wave ? defence / 2 : std::max(defence * 13 / 10, defence + to_hold);
  if (might_of(army, most_officers_in_an_army).value() < needed) return;
  // A crushing blow costs the fewest lives.
  for (std::size_t sent = 0; sent < std::min(army.size(), most_officers_in_an_army); ++sent) {
    if (might_of(army, sent).value() > std::max(8 * defence, 2 * to_hold)) break;
    council.order(*army[sent], world::Attack{target});
  }
}

// By city: the steps to the nearest of some goals, through the nation's own cities.
class Signposts {
 public:
  template <typename IsGoal>
  Signposts(const Council& council, IsGoal is_goal) {
    const auto is_own = [&](const City& city) { return city.nation == council.nation().id; };
    std::vector<CityId> goals;
    for (const City& city : council.world().cities) {
      if (is_own(city) && is_goal(city)) goals.push_back(city.id);
    }
    steps_ = world::steps_from(council.world(), goals, is_own);
  }

  // False if the officer is there, or cannot get there.
  bool send(Council& council, const Officer& officer) const {
    for (const CityId next : council.world().city(officer.city).neighbours) {
      if (steps(next) < steps(officer.city)) return council.order(officer, world::Move{next});
    }
    return false;
  }

 private:
  int steps(CityId city) const { return steps_[number_of(city) - 1]; }

  std::vector<int> steps_;
};

void gather_armies(Council& council, CityId objective) {
  const Survey& survey = council.survey();
  const Signposts to_the_breach(council, [&](const City& city) {
    return survey.threat_to(city.id) > survey.defence_of(city.id) &&
           survey.armed_in(city.id).size() < 4;
  });
  const Signposts to_the_objective(
      council, [&](const City& city) { return contains(city.neighbours, objective); });
  for (const City& city : council.world().cities) {
    if (city.nation != council.nation().id) continue;
    const bool is_quiet = survey.threat_to(city.id) == 0 && !contains(city.neighbours, objective);
    for (const Officer* officer : spare_in(council, city.id, CityId::none)) {
      const bool is_reserve = is_quiet && number_of(officer->id) % 2 == 0;
      if (!is_reserve || !to_the_breach.send(council, *officer))
        to_the_objective.send(council, *officer);
    }
  }
}

void spread_the_rest(Council& council) {
  const Survey& survey = council.survey();
  std::map<CityId, int> present;
  for (const Officer* officer : council.officers()) ++present[officer->city];
  const Signposts to_recruits(council, [](const City& city) {
    return city.pop.value > std::max(40'000, city.pop.max / 3);
  });
  const Signposts to_work(council, [&](const City& city) {
    return !present.contains(city.id) &&
           (!survey.free_in(city.id).empty() || city[world::Work::comm].fullness() < percent(80));
  });
  std::set<CityId> has_sent_one;
  for (const Officer* officer : council.officers()) {
    if (!council.is_idle(*officer) || is_ready(*officer) ||
        officer->kind == world::OfficerKind::leader)
      continue;
    const bool at_war = council.world().date >= council.world().war_begins();
    if (at_war && is_soldierly(*officer) && council.means_of(*officer).gold > 500) {
      to_recruits.send(council, *officer);
    } else if (present[officer->city] > 1 && has_sent_one.insert(officer->city).second) {
      to_work.send(council, *officer);
    }
  }
}

}  // namespace

void attack(Council& council) {
  if (council.world().date < council.world().war_begins()) return;
  for (const CityId target : targets_of(council)) consider_attack(council, target);
}

void march(Council& council) {
  const std::vector<CityId> targets = targets_of(council);
  if (!targets.empty()) gather_armies(council, targets.front());
  spread_the_rest(council);
}

}  // namespace guandu::ai
