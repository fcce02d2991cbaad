#include "realm.hpp"

#include <stdexcept>

#include "shared/world/events/dispatch.hpp"
#include "shared/world/founding.hpp"
#include "shared/world/nations.hpp"
#include "shared/world/officers.hpp"

namespace guandu::world::test {
namespace {

WorldMap tiny_map() {
  return {.cities = {{.name = "Ye", .level = 8, .neighbours = {puyang}},
                     {.name = "Puyang", .level = 6, .neighbours = {ye, chenliu, wan}},
                     {.name = "Chenliu", .level = 5, .neighbours = {puyang, luoyang, wan}},
                     {.name = "Luoyang", .level = 7, .neighbours = {chenliu, hulao}},
                     {.name = "Hulao", .level = 3, .neighbours = {luoyang, qiang}},
                     {.name = "Qiang", .level = 4, .neighbours = {hulao}},
                     {.name = "Wan", .level = 5, .neighbours = {puyang, chenliu}}}};
}

const Definitions& tiny_definitions() {
  static const Definitions defs{.skills = {{"fire", {.kind = SkillKind::damage}},
                                           {"mend", {.kind = SkillKind::heal}},
                                           {"snare", {.kind = SkillKind::trap}}},
                                .items = {{"bean", {}}}};
  return defs;
}

template <typename Entity>
Entity& existing(Entity* found) {
  if (found == nullptr) throw std::out_of_range("the world has no such nation or officer");
  return *found;
}

}  // namespace

WorldScenario tiny_scenario() {
  return {.nations = {{"Wei", "", 10'000, 10'000, "", 2, {"Ye", "Puyang"}},
                      {"Shu", "", 10'000, 10'000, "", 2, {"Luoyang", "Chenliu"}},
                      {"Wu", "", 10'000, 10'000, "", 1, {"Wan"}}},
          .officers = {{"Cao Cao", "Wei", "Ye", 90, 70, 80, 12, 155},
                       {"Dun", "Wei", "Puyang", 80, 90, 50, 1, 160},
                       {"Xun Yu", "Wei", "Puyang", 50, 30, 90, 1, 163},
                       {"Liu Bei", "Shu", "Luoyang", 70, 70, 70, 12, 160},
                       {"Guan Yu", "Shu", "Chenliu", 90, 95, 60, 1, 160},
                       {"Sun Jian", "Wu", "Wan", 80, 80, 60, 12, 156},
                       {"Xu Shu", 0, "Puyang", 60, 60, 90, 0, 164}},
          .timeline = {.default_events = false}};
}

WorldScenario tiny_scenario_with_default_rows() {
  WorldScenario scenario = tiny_scenario();
  scenario.timeline.default_events = true;
  return scenario;
}

Realm::Realm() : Realm(tiny_scenario()) { world.date = {184, 5}; }

Realm::Realm(const WorldScenario& scenario, const std::string& seed)
    : Draft{.defs = &tiny_definitions(),
            .world = {.date = {scenario.timeline.start_year, 1}, .seed = seed}} {
  found_world(*this, tiny_map(), scenario);
}

Nation& Realm::at(NationId id) { return existing(world.find(id)); }
Officer& Realm::at(OfficerId id) { return existing(world.find(id)); }

int Realm::add_row(EventTarget target, const std::string& actions, const std::string& condition,
                   int priority) {
  insert_row(*this, {0, target, priority, condition, '[' + actions + ']'});
  return world.last_event_id;
}

void Realm::run(const std::string& actions) {
  const int id = add_row(EventTarget::united, actions);
  raise(*this, EventTarget::united);
  events.erase(id);
}

CityId Realm::add_city(int level, CityId beside) {
  const CityId id{static_cast<int>(world.cities.size()) + 1};
  at(beside).neighbours.push_back(id);
  world.cities.push_back(new_city(
      id,
      {.name = "Town " + std::to_string(number_of(id)), .level = level, .neighbours = {beside}}));
  return id;
}

OfficerId Realm::add_officer(NationId nation, CityId city, int crew) {
  Officer officer{.name = "Extra", .city = city, .crew = crew};
  serve(officer, nation);
  return enrol(world, officer)->id;
}

void Realm::give(NationId nation, const std::vector<CityId>& cities) {
  for (const CityId id : cities) drive_out(world, at(id), nation);
}

std::vector<int> Realm::figures(CityId id) const {
  const City& city = world.city(id);
  std::vector<int> all{city.pop.value, city.trust.value};
  for (const Gauge& work : city.works) all.push_back(work.value);
  return all;
}

std::vector<Officer> Realm::officers_of(NationId nation) const {
  std::vector<Officer> serving = world.officers;
  std::erase_if(serving, [&](const Officer& officer) { return officer.nation != nation; });
  return serving;
}

std::string Realm::news() const {
  std::string text;
  for (const Notice& notice : ledger.notices) text += plain_text(notice.text) + '|';
  return text;
}

void ActionTest::TearDown() {
  const std::string action =
      testing::UnitTest::GetInstance()->current_test_info()->test_suite_name();
  EXPECT_THAT(ledger.firings, Contains(Field(&Firing::actions, Contains(action))));
  EXPECT_THAT(faults(), IsEmpty());
}

std::string note(const std::string& text) { return R"(["NoticeToHistoryLog", ")" + text + "\"]"; }

}  // namespace guandu::world::test
