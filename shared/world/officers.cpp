#include "shared/world/officers.hpp"

#include "shared/world/census.hpp"

namespace guandu::world {
namespace {

std::string made_up_name(Stream& stream) {
  constexpr std::array families{"Bai",  "Bian", "Cai",   "Chang", "Chen", "Cheng", "Cui",  "Deng",
                                "Ding", "Du",   "Duan",  "Fan",   "Feng", "Fu",    "Gao",  "Geng",
                                "Gu",   "Guo",  "Han",   "Hao",   "He",   "Hou",   "Hu",   "Jia",
                                "Kang", "Li",   "Liang", "Lin",   "Luo",  "Mao",   "Meng", "Pan",
                                "Pei",  "Qin",  "Ren",   "Shen",  "Shi",  "Song",  "Su",   "Tang",
                                "Tian", "Wang", "Wei",   "Xie",   "Xue",  "Yan",   "Yang", "Zhu"};
  constexpr std::array given{
      "An",   "Biao", "Bin",  "Cang", "Chong", "Chun", "Dai",  "Duo",  "Fang", "Gan",  "Guang",
      "Heng", "Hong", "Huan", "Hui",  "Jie",   "Jing", "Jun",  "Kai",  "Kuan", "Lang", "Lie",
      "Long", "Mian", "Mu",   "Ning", "Ping",  "Qian", "Qiao", "Rong", "Rui",  "Shao", "Sheng",
      "Shou", "Tai",  "Tong", "Wen",  "Xian",  "Xing", "Xiu",  "Yao",  "Yong", "Zhen", "Zhuo"};
  const std::string family = stream.choice(families);
  return family + ' ' + stream.choice(given);
}

int unlock_age(const World& world, int age, int pace) {
  const Fixed wait = (Fixed(80 - age) / pace) - (Fixed(world.years_played()) / 2);
  return age + wait.rounded_into(3, 999);
}

// A nation's officers arrive in one of its cities, if it has any.
CityId home_for(const World& world, const OfficerPlan& plan, NationId nation, Stream& stream) {
  std::vector<CityId> choices;
  if (nation != NationId::none) choices = cities_of(world, nation);
  const CityId named = plan.city ? city_named(world, *plan.city) : CityId::none;
  if (named != CityId::none && (choices.empty() || world.city(named).nation == nation))
    return named;
  if (!choices.empty()) return stream.choice(choices);
  return world.cities.empty() ? CityId::none : stream.choice(world.cities).id;
}

}  // namespace

Officer generated_officer(const World& world, Stream& stream) {
  Officer officer{.name = made_up_name(stream), .age = stream.between(20, 25)};
  officer.death_year = world.date.year + stream.between(10, 50);
  officer.strength = stream.between(65, 75);
  officer.intel = stream.between(10, 15);
  if (stream.bit()) std::swap(officer.strength, officer.intel);
  officer.leadership = 150 - officer.strength - officer.intel;
  return officer;
}

Officer* enrol(World& world, Officer officer) {
  if (world.officers.size() >= max_officers || world.last_officer_id >= max_holding) return nullptr;
  officer.id = OfficerId{++world.last_officer_id};
  for (int* stat : {&officer.leadership, &officer.strength, &officer.intel}) {
    *stat = std::clamp(*stat, 1, max_stat);
  }
  officer.dedication = 100 * officer.age;
  officer.domestic_age = unlock_age(world, officer.age, 12);
  officer.war_age = unlock_age(world, officer.age, 6);
  return &world.officers.emplace_back(std::move(officer));
}

void register_officer(World& world, const OfficerPlan& plan) {
  const int age = (Fixed(world.date.year) - plan.birth).rounded_into(0, 999);
  if (plan.death <= world.date.year || age < coming_of_age) return;
  const NationId nation = nation_named(world, plan.nation);
  Stream stream = Stream::of({world.seed, plan.local ? "RegNeutralNPC" : "RegNPC", plan.name,
                              number_of(nation), plan.leadership, plan.strength, plan.intel});
  Officer officer{.name = plan.name,
                  .city = home_for(world, plan, nation, stream),
                  .kind = plan.local ? OfficerKind::local : OfficerKind::regular,
                  .leadership = plan.leadership,
                  .strength = plan.strength,
                  .intel = plan.intel,
                  .age = age,
                  .death_year = plan.death};
  if (nation != NationId::none) {
    const int rank = std::clamp(plan.rank, ordinary_rank, ruler_rank);
    const bool throne_taken = rank == ruler_rank && ruler_of(world, nation) != nullptr;
    const bool post_abroad = post_ranks.covers(rank) && cities_of(world, nation).empty();
    const bool barred = age == coming_of_age || throne_taken || post_abroad;
    serve(officer, nation, barred ? ordinary_rank : rank);
  }
  enrol(world, std::move(officer));
}

void serve(Officer& officer, NationId nation, int rank) {
  officer.nation = nation;
  officer.rank = rank;
  officer.post_city = post_ranks.covers(rank) ? officer.city : CityId::none;
}

void leave_troop(World& world, Officer& officer) {
  if (officer.leads_troop()) {
    for (Officer& member : world.officers) {
      if (member.troop == officer.id) member.troop = OfficerId::none;
    }
  }
  officer.troop = OfficerId::none;
}

void remove_officer(World& world, OfficerId id) {
  Officer& officer = *world.find(id);
  leave_troop(world, officer);
  world.officers.erase(world.officers.begin() + (&officer - world.officers.data()));
}

void wear_down(Officer& officer, Fixed factor) {
  for (int* figure : {&officer.crew, &officer.train, &officer.morale}) {
    *figure = (*figure * factor).rounded_into(0, *figure);
  }
}

bool can_pay(const World& world, const Officer& officer, const Purse& cost) {
  const Nation* nation = world.find(officer.nation);
  const Purse treasury = nation == nullptr ? Purse{} : nation->treasury;
  return cost.gold <= officer.purse.gold + treasury.gold &&
         cost.rice <= officer.purse.rice + treasury.rice;
}

void pay(World& world, Officer& officer, const Purse& cost) {
  for (const Resource resource : {Resource::gold, Resource::rice}) {
    const int own = std::min(cost[resource], officer.purse[resource]);
    officer.purse[resource] -= own;
    if (own < cost[resource])
      world.find(officer.nation)->treasury[resource] -= cost[resource] - own;
  }
}

}  // namespace guandu::world
