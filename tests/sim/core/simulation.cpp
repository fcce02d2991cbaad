#include "tests/sim/core/simulation.hpp"

#include "server/admin/rerun.hpp"
#include "server/admin/verify.hpp"
#include "tests/sim/core/crowd/new_games.hpp"
#include "tests/sim/core/finale.hpp"
#include "tests/sim/core/machine/log_watch.hpp"

namespace guandu::sim {
namespace {

std::deque<Person> gather_people(Scene& scene) {
  constexpr std::array names{"ana", "bo", "cy", "di"};
  constexpr std::array modes{"campaign", "infiltration", "skirmish", "rated", "conquest"};
  std::deque<Person> people;
  for (int index = 0; index < scene.plan.people; ++index)
    people.emplace_back(scene, names.at(index));
  int games = 0;
  for (const Mode mode : scene.plan.modes) {
    scene.report.note(std::string("mode: ") + modes.at(static_cast<std::size_t>(mode)));
    const v1::ClientMessage request =
        new_game(mode, "game" + std::to_string(++games), scene.chance);
    if (mode == Mode::rated) {
      for (Person& person : people) person.intend(request);
    } else {
      people.at(scene.chance.below(scene.plan.people)).intend(request);
    }
  }
  return people;
}

void play_storm(Scene& scene, Weather& weather, std::deque<Person>& people) {
  for (int beat = 0; beat < scene.plan.beats && !scene.report.breach(); ++beat) {
    const int first = scene.chance.below(scene.plan.people);
    for (int index = 0; index < scene.plan.people; ++index)
      people.at((first + index) % scene.plan.people).act();
    for (int steps = scene.chance.below(scene.plan.pace * scene.plan.people);
         steps > 0 && !scene.report.breach() && weather.step(); --steps) {
    }
    weather.strike();
  }
}

// With the operator's own tools, on what a loss of power has left.
void verify_database(Scene& scene, Weather& weather) {
  scene.report.count("checked: whole database");
  weather.lose_power();
  for (const std::string& problem : admin::verify(scene.machine.database()).problems)
    scene.report.fail(Promise::outlives_releases, "`verify` says: {}", problem);
  for (const admin::Divergence& place : admin::rerun(scene.machine.database()).divergences)
    scene.report.fail(Promise::outlives_releases, "a rerun of {}: {}", place.battle_id, place.what);
}

void count_disk_faults(const test::FaultyDisk::Counts& counts, Report& report) {
  report.count("disk: failed sync", counts.failed_syncs);
  report.count("disk: failed write", counts.failed_writes);
  report.count("disk: lost write", counts.lost_writes);
  report.count("disk: write without room", counts.writes_without_room);
}

void run_seed(const Stock& stock, int seed, Report& report) {
  Chance chance(seed);
  const Plan plan(chance);
  report.trace([&] { return describe(plan); });
  Machine machine(stock, plan, chance);
  Truth truth(stock, machine.disk, machine.database(), report);
  Witness witness(machine, truth, report, chance.new_seed());
  Scene scene{plan, chance, report, machine, truth, witness};
  Weather weather(stock, scene);
  std::deque<Person> people = gather_people(scene);

  play_storm(scene, weather, people);
  play_finale(scene, weather, people);
  if (report.breach()) return;
  truth.audit_all();
  if (chance.one_in(25)) verify_database(scene, weather);
  count_disk_faults(machine.disk.counts(), report);
}

}  // namespace

Outcome simulate(const Stock& stock, int seed, Tally& tally, bool tracing) {
  Report report(tally, tracing);
  const LogWatch log(report);
  try {
    run_seed(stock, seed, report);
  } catch (const std::exception& error) {
    report.fail(Promise::no_errors, "an exception: {}", error.what());
  }
  return {report.breach(), report.digest()};
}

}  // namespace guandu::sim
