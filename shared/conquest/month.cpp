#include "shared/conquest/month.hpp"

#include <fmt/core.h>

#include "shared/world/census.hpp"
#include "shared/world/founding.hpp"
#include "shared/world/month.hpp"
#include "shared/world/nations.hpp"
#include "shared/world/orders/orders.hpp"
#include "shared/world/orders/wording.hpp"
#include "shared/world/words.hpp"

namespace guandu::conquest {
namespace {

using world::Officer;
using world::World;

constexpr int injury_of_the_routed = 20;

void take_losses(World& world, const Armies& armies, const SiegeResult& result, Clash& clash) {
  world::City& city = world.city(clash.city);
  Fixed garrison;
  Fixed garrison_lost;
  for (const Team team : both_teams) {
    const std::size_t side = index_of(team);
    for (std::size_t index = 0; index < armies[side].size(); ++index) {
      const Company& company = armies[side][index];
      const int share = index < result.lost[side].size() ? result.lost[side][index] : 0;
      const int dead =
          (Fixed(company.soldiers) * share / whole_company).rounded_into(0, company.soldiers);
      clash.sides[side].losses += dead;
      city.dead = std::min(world::max_holding, city.dead + dead);
      if (Officer* officer = world.find(company.officer)) {
        officer->crew -= dead;
        if (officer->crew > 0) continue;
        officer->injury = std::min(world::max_injury, officer->injury + injury_of_the_routed);
      } else {
        garrison = garrison + company.soldiers;
        garrison_lost = garrison_lost + dead;
      }
    }
  }
  for (const world::Work work : {world::Work::def, world::Work::wall}) {
    city[work].scale(1 - (garrison_lost / garrison));
  }
}

// Every battle is fought on the world as it was when the orders were locked.
std::vector<Clash> fight_sieges(world::Draft& draft, const LevyClasses& classes,
                                const std::vector<Siege>& sieges, const Month& month) {
  World& world = draft.world;
  std::vector<Clash> clashes;
  for (const Siege& siege : sieges) {
    const Armies armies = armies_of(world, siege, classes, *draft.defs);
    Clash& clash = clashes.emplace_back(clash_of(world, siege, armies));
    const auto fought = month.fought.find(siege.city);
    if (fought == month.fought.end()) {
      clash.playback = fight_automatically(
          armies, *draft.defs, world::stream_for(world, "siege", number_of(siege.city)));
    }
    const SiegeResult result = clash.playback ? result_of(*clash.playback) : fought->second;
    clash.captured = result.captured;
    take_losses(world, armies, result, clash);
    const auto is_led = [&](const Clash::Side& side) { return month.people.contains(side.nation); };
    if (std::ranges::none_of(clash.sides, is_led)) clash.playback.reset();
  }
  return clashes;
}

// An earlier capture may have put an end to the attacker's nation.
void settle_siege(world::Draft& draft, const Siege& siege, Clash& clash) {
  World& world = draft.world;
  if (clash.captured) world::capture(draft, siege.city, siege.attacker);
  clash.captured = world.city(siege.city).nation == siege.attacker;
  if (!clash.captured) {
    if (const world::Nation* attacker = world.find(siege.attacker)) {
      draft.log(fmt::format("{} holds out against {}.", world::marked(world.city(siege.city)),
                            world::marked(*attacker)));
    }
    return;
  }
  for (const auto* officers : {&siege.commanders, &siege.attackers}) {
    for (const OfficerId id : *officers) {
      Officer* officer = world.find(id);
      if (officer != nullptr && officer->nation == siege.attacker) officer->city = siege.city;
    }
  }
}

std::string outcome_of(const World& world, const world::Order& order, const std::string& effect) {
  if (const auto* hire = std::get_if<world::Hire>(&order.deed)) {
    return world.find(hire->officer)->nation == NationId::none ? "declined" : "accepted";
  }
  return effect.empty() ? "done" : effect;
}

class Execution {
 public:
  Execution(World& world, const Month& month) : world_(world), month_(month) {
    for (const world::Order& order : month.orders)
      masters_.push_back(world.find(order.officer)->nation);
  }

  void run(const world::Order& order, Verdict refusal) {
    const Officer* officer = world_.find(order.officer);
    // The nation that gave the order may have fallen in this month's battles.
    if (officer == nullptr || officer->nation != masters_[&order - month_.orders.data()]) return;
    if (!refusal) refusal = world::check_order(world_, order);
    if (!month_.people.contains(officer->nation)) {
      if (!refusal) world::carry_out(world_, order);
      return;
    }
    const std::string summary = world::summary_of(world_, order);
    const std::string effect = refusal ? "" : world::effect_of(world_, order);
    if (!refusal) world::carry_out(world_, order);
    reports.push_back({officer->nation, officer->id, !refusal,
                       refusal ? fmt::format("{}: {}. Not done. {}", officer->name, summary,
                                             reason_for(*refusal).sentence)
                               : fmt::format("{}: {} ({}).", officer->name, summary,
                                             outcome_of(world_, order, effect))});
  }

  void report_on(const Siege& siege, bool captured) {
    if (!month_.people.contains(siege.attacker)) return;
    for (const OfficerId id : siege.commanders) {
      const Officer* officer = world_.find(id);
      if (officer == nullptr) continue;
      reports.push_back(
          {siege.attacker, id, true,
           fmt::format("{}: Attack {} ({}).", officer->name, world_.city(siege.city).name,
                       captured ? "taken" : "thrown back")});
    }
  }

  std::vector<OrderReport> reports;

 private:
  World& world_;
  const Month& month_;
  std::vector<NationId> masters_;
};

}  // namespace

Clash clash_of(const World& world, const Siege& siege, const Armies& armies) {
  Clash clash{.city = siege.city};
  for (const Team team : both_teams) {
    Clash::Side& side = clash.sides[index_of(team)];
    side.nation = team == Team::player ? siege.attacker : world.city(siege.city).nation;
    if (const world::Nation* nation = world.find(side.nation)) side.nation_name = nation->name;
    side.soldiers = soldiers_in(armies[index_of(team)]);
    for (const Company& company : armies[index_of(team)]) {
      if (company.officer != OfficerId::none) side.officer_names.push_back(company.levy.name);
    }
  }
  return clash;
}

Result<world::Draft, std::string> found_conquest(const Pack& pack, const WorldScenario& scenario,
                                                 const Seed& seed) {
  return world::attempt(
      {.defs = &pack.defs,
       .world = {.date = {scenario.timeline.start_year, 1}, .seed = world::seed_text(seed)}},
      [&](world::Draft& draft) {
        world::found_world(draft, pack.maps.at(scenario.map_id), scenario);
      });
}

MonthReport play_month(world::Draft& draft, const LevyClasses& classes, const Month& month) {
  const Marches marches = marches_of(draft.world, month.orders);
  Execution execution(draft.world, month);
  for (const auto& [officer, rice] : marches.rations)
    world::pay_for_order(draft.world, officer, {.rice = rice});
  std::vector<Clash> clashes = fight_sieges(draft, classes, marches.sieges, month);
  for (std::size_t index = 0; index < clashes.size(); ++index) {
    settle_siege(draft, marches.sieges[index], clashes[index]);
    execution.report_on(marches.sieges[index], clashes[index].captured);
  }
  for (const world::Order& order : month.orders) {
    if (const auto refused = marches.refused.find(order.officer);
        refused != marches.refused.end()) {
      execution.run(order, refused->second);
    } else if (!marches.rations.contains(order.officer)) {
      execution.run(order,
                    marches.is_marching(order.officer) ? Rejection::officer_engaged : allowed);
    }
  }
  world::turn_month(draft);
  return {std::move(clashes), std::move(execution.reports)};
}

}  // namespace guandu::conquest
