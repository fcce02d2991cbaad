#include "shared/ai/realm/stewardship.hpp"

#include <map>

#include "shared/world/orders/town.hpp"

namespace guandu::ai {
namespace {

using world::Officer;
using world::Work;
using Works = decltype(world::City::works);

constexpr int least_worth_recruiting = 1000;

// Harvests come in July.
int rice_until_harvest(const world::World& world, int crew) {
  return crew / 100 * (2 + ((18 - world.date.month) % 12));
}

// Commerce and fields first, but walls where an army stands at the gate.
Work neediest_work(const Works& works, const Officer& officer, bool threatened) {
  const auto need = [&](Work work) {
    const bool learned = work == Work::agri || work == Work::comm;
    const int weight = learned ? 5 : work == Work::secu ? 1 : threatened ? 4 : 1;
    return (1 - works.at(static_cast<std::size_t>(work)).fullness()) * weight *
           (learned ? officer.intel : officer.strength);
  };
  return std::ranges::max(world::all_works, {}, need);
}

}  // namespace

bool is_soldierly(const Officer& officer) { return officer.leadership >= 40; }

// At a tax of 20 trust stands still, and below it trust grows.
void set_policy(Council& council) {
  const world::Nation& nation = council.nation();
  if (nation.capital == CityId::none) return;
  const int trust = council.world().city(nation.capital).trust.value;
  const int tax = trust >= 95 ? 20 : trust < 80 ? 15 : nation.tax;
  // What the treasury keeps can go to whoever needs it.
  constexpr int bill = 50;
  const bool may_unblock = nation.scout_blocked && !council.world().block_change_scout;
  if (tax == nation.tax && bill == nation.bill && !may_unblock) return;
  for (const Officer* officer : council.officers()) {
    if (officer->rank != world::ruler_rank) continue;
    council.order(*officer, world::SetPolicy{tax, bill, nation.scout_blocked && !may_unblock});
  }
}

// The ablest candidates first, and by those who are missed least in the field.
void hire(Council& council) {
  Survey::Officers envoys = council.officers();
  std::erase_if(envoys,
                [&](const Officer* one) { return council.survey().free_in(one->city).empty(); });
  std::ranges::sort(envoys, {},
                    [](const Officer* one) { return std::pair(one->leadership, one->id); });
  std::set<OfficerId> courted;
  for (const Officer* envoy : envoys) {
    const Officer* best = nullptr;
    for (const Officer* candidate : council.survey().free_in(envoy->city)) {
      if (courted.contains(candidate->id)) continue;
      if (best == nullptr || candidate->leadership > best->leadership) best = candidate;
    }
    if (best != nullptr && council.order(*envoy, world::Hire{best->id})) courted.insert(best->id);
  }
}

void recruit(Council& council) {
  const world::World& world = council.world();
  if (world.date < Date{world.war_begins().year - 1, 9}) return;
  Survey::Officers captains = council.officers();
  std::erase_if(captains,
                [&](const Officer* one) { return !is_soldierly(*one) || !council.is_idle(*one); });
  std::ranges::sort(captains, {},
                    [](const Officer* one) { return std::pair(-one->leadership, one->id); });
  std::map<CityId, int> taken;
  for (const Officer* captain : captains) {
    const world::Purse means = council.means_of(*captain);
    const int hunger = rice_until_harvest(world, captain->most_crew()) - means.rice;
    if (hunger > 0 && means.gold > 2 * hunger &&
        council.order(*captain, world::Trade{hunger + 200})) {
      continue;
    }
    const int room = captain->most_crew() - captain->crew;
    if (room < std::max(least_worth_recruiting, captain->most_crew() / 5)) continue;
    const int lack = (room / 10) - means.gold;
    if (lack > 200 && -hunger > 2 * lack && council.order(*captain, world::Trade{-2 * lack}))
      continue;

    // A city is bled dry only when it is in danger.
    const world::City& city = world.city(captain->city);
    const bool in_danger =
        council.survey().threat_to(city.id) > council.survey().defence_of(city.id);
    const int kept = std::max(world::people_never_recruited, in_danger ? 0 : city.pop.max / 4);
    const int fed = (std::min(means.rice, 100'000) * 100 / 4) - captain->crew;
    const int crew = std::min(
        {room, city.pop.value - kept - taken[city.id], std::min(means.gold, 100'000) * 10, fed});
    if (crew >= least_worth_recruiting && council.order(*captain, world::Recruit{crew})) {
      taken[city.id] += crew;
    }
  }
}

void develop(Council& council) {
  // As they will be once the orders so far are carried out.
  std::map<CityId, Works> planned;
  for (const Officer* officer : council.officers()) {
    if (officer->kind == world::OfficerKind::leader || !council.is_idle(*officer)) continue;
    Works& works =
        planned.try_emplace(officer->city, council.world().city(officer->city).works).first->second;
    const world::Develop order{
        neediest_work(works, *officer, council.survey().threat_to(officer->city) > 0)};
    world::Gauge& work = works.at(static_cast<std::size_t>(order.work));
    if (work.value < work.max && council.order(*officer, order)) {
      work.set(work.value + world::progress_of(council.world(), *officer, order));
    }
  }
}

}  // namespace guandu::ai
