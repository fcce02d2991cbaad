#include "shared/world/founding.hpp"

#include <fmt/format.h>

#include <map>

#include "shared/world/census.hpp"
#include "shared/world/events/defaults.hpp"
#include "shared/world/events/dispatch.hpp"
#include "shared/world/events/syntax.hpp"
#include "shared/world/nations.hpp"
#include "shared/world/officers.hpp"

namespace guandu::world {
namespace {

struct CitySize {
  Gauge pop;
  // Agriculture and commerce.
  Gauge wealth;
  Gauge security;
  // Defence and walls.
  Gauge defences;
};

constexpr std::array<CitySize, 8> size_by_level{{
    {{5000, 100'000}, {100, 2000}, {100, 2000}, {500, 4000}},
    {{5000, 100'000}, {100, 2000}, {100, 2000}, {500, 4000}},
    {{10'000, 100'000}, {100, 2000}, {100, 2000}, {1000, 10'000}},
    {{50'000, 210'000}, {1000, 4000}, {1000, 2000}, {1000, 4000}},
    {{100'000, 290'000}, {1000, 6000}, {1000, 4000}, {2000, 6000}},
    {{100'000, 390'000}, {1000, 8000}, {1000, 6000}, {3000, 8000}},
    {{150'000, 490'000}, {1000, 10'000}, {1000, 8000}, {4000, 10'000}},
    {{150'000, 620'000}, {1000, 12'000}, {1000, 10'000}, {5000, 12'000}},
}};

void place_nation(World& world, const NationPlan& plan) {
  const NationId id = found_nation(world, {.name = plan.name,
                                           .color = plan.color,
                                           .description = plan.description,
                                           .level = std::clamp(plan.level, 0, max_nation_level),
                                           .treasury = {std::clamp(plan.gold, 0, max_holding),
                                                        std::clamp(plan.rice, 0, max_holding)}});
  for (const std::string& name : plan.cities) {
    const CityId city = city_named(world, name);
    if (city == CityId::none || world.city(city).nation != NationId::none) continue;
    change_hands(world, world.city(city), id);
  }
}

void crown_the_ablest(World& world, NationId nation) {
  if (ruler_of(world, nation) != nullptr) return;
  const auto total = [](const Officer& one) { return one.leadership + one.strength + one.intel; };
  Officer* ablest = nullptr;
  for (Officer& officer : world.officers) {
    if (officer.nation != nation) continue;
    if (ablest == nullptr || total(officer) > total(*ablest)) ablest = &officer;
  }
  if (ablest != nullptr) serve(*ablest, nation, ruler_rank);
}

Json registration_of(const OfficerPlan& plan) {
  const auto spelt = [](const NameOrId& name) {
    return std::visit([](const auto& value) { return Json(value); }, name);
  };
  Json call{plan.local ? "RegNeutralNPC" : "RegNPC",
            0,
            plan.name,
            nullptr,
            spelt(plan.nation),
            plan.city ? spelt(*plan.city) : Json(),
            plan.leadership,
            plan.strength,
            plan.intel};
  if (!plan.local) call.push_back(plan.rank);
  call.push_back(plan.birth);
  call.push_back(plan.death);
  return call;
}

// Children arrive by a row for each year of birth.
void register_officers(Draft& draft, const std::vector<OfficerPlan>& plans) {
  std::map<std::int64_t, Json> by_year_of_age;
  for (const OfficerPlan& plan : plans) {
    const std::int64_t year_of_age = std::int64_t{plan.birth} + coming_of_age;
    if (year_of_age > draft.world.date.year) {
      by_year_of_age[year_of_age].push_back(registration_of(plan));
    } else {
      register_officer(draft.world, plan);
    }
  }
  for (auto& [year, actions] : by_year_of_age) {
    actions.push_back(Json::array({"DeleteEvent"}));
    insert_row(draft, {.condition = fmt::format(R"(["Date",">=",{},1])", year),
                       .actions = actions.dump()});
  }
}

}  // namespace

std::string seed_text(const Seed& seed) { return fmt::format("{:02x}", fmt::join(seed, "")); }

City new_city(CityId id, const CitySite& site) {
  const CitySize& size = size_by_level.at(site.level - 1);
  return {.id = id,
          .name = site.name,
          .level = site.level,
          .neighbours = site.neighbours,
          .pop = size.pop,
          .works = {size.wealth, size.wealth, size.security, size.defences, size.defences}};
}

void found_world(Draft& draft, const WorldMap& map, const WorldScenario& scenario) {
  World& world = draft.world;
  const Timeline& timeline = scenario.timeline;
  world.start_year = timeline.start_year;
  world.hooks = timeline.hooks;
  for (const CitySite& site : map.cities) {
    world.cities.push_back(new_city(CityId{static_cast<int>(world.cities.size()) + 1}, site));
  }
  for (const NationPlan& plan : scenario.nations) place_nation(world, plan);
  if (timeline.default_events) {
    for (const EventRow& row : default_rows()) insert_row(draft, row);
  }
  for (const EventRow& row : timeline.events) insert_row(draft, row);
  register_officers(draft, scenario.officers);
  for (const Nation& nation : world.nations) crown_the_ablest(world, nation.id);

  for (const std::string& line : scenario.history) draft.log(line, 0);
  if (timeline.default_events) run_once(draft, default_initial_event());
  for (EventRow row : timeline.initial_events) {
    row.id = 0;
    run_once(draft, row);
  }
}

WorldScenario with_timeline(WorldScenario scenario, Timeline timeline) {
  const auto shifted = [&](int year) {
    return (Fixed(year) + timeline.start_year - scenario.timeline.start_year)
        .rounded_into(-max_holding, max_holding);
  };
  for (OfficerPlan& plan : scenario.officers) {
    plan.birth = shifted(plan.birth);
    plan.death = shifted(plan.death);
  }
  scenario.history.clear();
  scenario.timeline = std::move(timeline);
  return scenario;
}

}  // namespace guandu::world
