#include "shared/world/actions/economy.hpp"

#include <fmt/core.h>

#include <map>

#include "shared/world/census.hpp"
#include "shared/world/nations.hpp"
#include "shared/world/officers.hpp"
#include "shared/world/words.hpp"

namespace guandu::world {
namespace {

constexpr Purse treasury_floor{.gold = 0, .rice = 2000};

Fixed city_yield(const City& city, const Nation& nation, int post_holders, Resource resource) {
  Fixed bonus = 1 + (city[Work::secu].fullness() / 10);
  for (int holder = 0; holder < post_holders; ++holder) bonus = bonus * percent(105);
  if (city.id == nation.capital) bonus = bonus * (1 + (Fixed(1) / (3 * nation.level)));

  const Gauge& source = city[resource == Resource::gold ? Work::comm : Work::agri];
  const Fixed base =
      Fixed(city.pop.value) * source.value / source.max * (city.trust.value + 100) / 200 / 30;
  if (resource == Resource::gold) return base * bonus;
  const Gauge& wall = city[Work::wall];
  return (base * bonus) + (Fixed(city[Work::def].value) * wall.value / wall.max / 3 * bonus);
}

// By city id: its owner's officers who are at their posts there.
std::vector<int> post_holders_in(const World& world) {
  std::vector<int> holders(world.cities.size() + 1);
  for (const Officer& officer : world.officers) {
    const bool at_post = officer.post_city == officer.city && world.has(officer.city);
    if (at_post && world.city(officer.city).nation == officer.nation) {
      ++holders[number_of(officer.city)];
    }
  }
  return holders;
}

// Before tax and any patron's share.
Fixed yield_of(const std::vector<int>& post_holders, const World& world, const Nation& nation,
               Resource resource) {
  Fixed sum;
  for (const City& city : world.cities) {
    if (city.nation != nation.id || !city.supplied) continue;
    sum = sum + city_yield(city, nation, post_holders[number_of(city.id)], resource);
  }
  return sum;
}

int share_with_party(Draft& draft, const Nation& nation, int income) {
  const int share = (income * percent(draft.patron.percent)).rounded_into(0, income);
  if (nation.id != draft.patron.nation || share == 0) return 0;
  draft.ledger.gold_granted += share;
  draft.log(fmt::format("Of the taxes of {}, {} gold goes to the army's purse.", marked(nation),
                        marked(share)));
  return share;
}

void pay_salaries(const std::vector<Officer*>& staff, Nation& nation, Resource resource) {
  const auto due_to = [&](const Officer* one) { return salary_of(*one) * percent(nation.bill); };
  Fixed payroll;
  for (const Officer* officer : staff) payroll = payroll + due_to(officer);
  int& treasury = nation.treasury[resource];
  const Fixed paid = std::clamp<Fixed>(treasury - treasury_floor[resource], 0, payroll);
  for (Officer* officer : staff) {
    const Fixed due = due_to(officer);
    officer->purse.add(resource, paid == payroll ? due : due * paid / payroll);
  }
  treasury = (treasury - paid).rounded_into(treasury_floor[resource], max_holding);
}

void scale_works(City& city, Fixed factor) {
  for (Gauge& work : city.works) work.scale(factor);
}

void grow(City& city, int tax) {
  const Fixed rate = Fixed(30 - tax) / 200;
  const Fixed safety = city[Work::secu].fullness();
  city.pop.set(5000 + (city.pop.value * (1 + rate + (std::max(rate, -rate) * safety / 10))));
  scale_works(city, 1 + (Fixed(20 - tax) / 200));
  city.trust.set(city.trust.value + 20 - tax);
}

void shrink_hoard(int& held, bool of_nation) {
  const int loss = of_nation && held > 100'000 ? 5 : held > 10'000 ? 3 : held > 1000 ? 1 : 0;
  held = (held * percent(100 - loss)).rounded_into(0, held);
}

void starve(Draft& draft, City& city) {
  for (Gauge* figure : {&city.pop, &city.trust}) figure->scale(percent(90));
  scale_works(city, percent(90));
  for (Officer& officer : draft.world.officers) {
    if (officer.city == city.id && officer.nation == city.nation) wear_down(officer, percent(95));
  }
  if (city.trust.value >= 30) return;
  draft.log(fmt::format("{}, cut off from its capital, throws off the rule of {}.", marked(city),
                        marked(*draft.world.find(city.nation))));
  change_hands(draft.world, city, NationId::none);
}

}  // namespace

int salary_of(const Officer& officer) {
  if (officer.kind == OfficerKind::leader) return 0;
  // The square root of the dedication, in tens, rounded up.
  int grade = 0;
  while (grade < 30 && 100 * grade * grade < officer.dedication) ++grade;
  return 400 + (200 * grade);
}

void process_income(Draft& draft, Resource resource) {
  draft.log(resource == Resource::gold ? "Taxes are gathered, and salaries paid in gold."
                                       : "The harvest is gathered, and salaries paid in rice.");
  const std::vector<int> post_holders = post_holders_in(draft.world);
  std::map<NationId, std::vector<Officer*>> staffs;
  for (Officer& officer : draft.world.officers) staffs[officer.nation].push_back(&officer);
  for (Nation& nation : draft.world.nations) {
    const Fixed yield = yield_of(post_holders, draft.world, nation, resource);
    int income = (yield * nation.tax / 20).rounded_into(0, max_holding);
    if (resource == Resource::gold) income -= share_with_party(draft, nation, income);
    nation.treasury.add(resource, income);
    pay_salaries(staffs[nation.id], nation, resource);
  }
}

void process_half_year(Draft& draft, Resource resource) {
  World& world = draft.world;
  for (City& city : world.cities) {
    city.dead = 0;
    scale_works(city, percent(99));
    if (const Nation* owner = world.find(city.nation); owner == nullptr) {
      city.trust.set(50);
      scale_works(city, percent(99));
    } else if (city.supplied) {
      grow(city, owner->tax);
    }
  }
  for (Officer& officer : world.officers) shrink_hoard(officer.purse[resource], false);
  for (Nation& nation : world.nations) shrink_hoard(nation.treasury[resource], true);
}

void process_war_income(Draft& draft) {
  for (City& city : draft.world.cities) {
    Nation* owner = draft.world.find(city.nation);
    if (owner != nullptr && owner->level >= 1 && city.supplied) {
      owner->treasury.add(Resource::gold, Fixed(city.dead) / 10);
    }
    city.pop.set(city.pop.value + (Fixed(city.dead) / 5));
    city.dead = 0;
  }
}

void randomize_trade(Draft& draft) {
  Stream stream = stream_for(draft.world, "randomizeCityTradeRate");
  for (City& city : draft.world.cities) {
    city.trade.reset();
    if (stream.chance(city.level - 3, 5))
      city.trade = stream.between(trade_range.min, trade_range.max);
  }
}

void update_supply(Draft& draft) {
  World& world = draft.world;
  for (City& city : world.cities) city.supplied = city.nation == NationId::none;
  for (const Nation& nation : world.nations) {
    if (nation.capital == CityId::none) continue;
    const std::vector<int> steps = steps_from(
        world, {nation.capital}, [&](const City& city) { return city.nation == nation.id; });
    for (std::size_t index = 0; index < steps.size(); ++index) {
      if (steps[index] != out_of_reach) world.cities[index].supplied = true;
    }
  }
  for (City& city : world.cities) {
    if (!city.supplied) starve(draft, city);
  }
}

}  // namespace guandu::world
