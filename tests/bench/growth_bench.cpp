// What costs more at ten times the usual map, units, event rows and saves. Each benchmark runs both
// sizes by turns, and `ratio` is the CPU time of the larger over that of the usual.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <ctime>
#include <deque>

#include "proto/codec/battle_view.hpp"
#include "server/lobby/founding.hpp"
#include "server/rooms/stored_saves.hpp"
#include "shared/ai/planner.hpp"
#include "shared/ai/simulate.hpp"
#include "shared/battle/play.hpp"
#include "shared/campaign/calendar.hpp"
#include "shared/pack/lone_scenario.hpp"
#include "shared/pack/save_file.hpp"
#include "tests/support/diffs.hpp"
#include "tests/support/files.hpp"

namespace guandu::test::growth {
namespace {

// Does some work, and gives the microseconds of the part that counts.
using Job = std::function<double()>;

template <typename Work>
double cost_of(Work work) {
  const auto now = [] {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (static_cast<double>(time.tv_sec) * 1e6) + (static_cast<double>(time.tv_nsec) / 1e3);
  };
  const double start = now();
  benchmark::DoNotOptimize(work());
  return now() - start;
}

void compare(benchmark::State& state, const Job& usual, const Job& tenfold) {
  double usual_us = 0;
  double tenfold_us = 0;
  while (state.KeepRunning()) {
    usual_us += usual();
    tenfold_us += tenfold();
  }
  state.counters["usual_us"] = {usual_us, benchmark::Counter::kAvgIterations};
  state.counters["tenfold_us"] = {tenfold_us, benchmark::Counter::kAvgIterations};
  state.counters["ratio"] = tenfold_us / usual_us;
}

const pack::Loaded& shipped_content() {
  static const pack::Loaded loaded = pack::load(read_pack_files(source_path("data")));
  return loaded;
}

struct Field {
  int width;
  int height;
  int units;
  bool fog;
};

// Two armies in ranks of up to 30, four cells apart, in the middle of a plain with woods.
std::string scenario_on(const Field& field) {
  std::vector<std::string> rows;
  for (int y = 0; y < field.height; ++y) {
    std::string& row = rows.emplace_back();
    for (int x = 0; x < field.width; ++x) row += ((x * 5) + (y * 3)) % 7 == 0 ? 'F' : 'G';
  }
  constexpr std::array classes{"infantry", "cavalry", "archer", "strategist"};
  const int rank = std::min(field.units / 4, 30);
  std::string units;
  for (int index = 0; index < field.units; ++index) {
    const int place = index / 2;
    const bool west = index % 2 == 0;
    units += fmt::format(
        R"({{"id": "u{}", "class_id": "{}", "team": "{}", "facing": "{}", "pos": [{}, {}]}},)",
        index, classes.at(place % classes.size()), west ? "player" : "enemy",
        west ? "east" : "west", (field.width / 2) + ((west ? -1 : 1) * (2 + (place / rank))),
        ((field.height - rank) / 2) + (place % rank));
  }
  return fmt::format(
      R"({{"mode": "skirmish", "rules": {{"fog": {}}}, "map": {{"rows": ["{}"]}}, "units": [{}]}})",
      field.fog, fmt::join(rows, R"(", ")"), units);
}

pack::Loaded load_field(const std::string& scenario) {
  static const pack::Groundwork groundwork = pack::groundwork_of(shipped_content().canonical);
  pack::Loaded loaded = pack::load_lone_scenario(groundwork, scenario);
  if (!loaded.pack) throw std::runtime_error(pack::describe(loaded.problems.front()));
  return loaded;
}

battle::State first_phase_on(const Field& field) {
  const auto pack = load_field(scenario_on(field)).pack;
  battle::State state = ai::open_alone(pack, pack->scenarios.begin()->first, numbered_seed(1));
  while (state.flow.stage != battle::Stage::fighting) {
    if (!battle::play(state, ai::next_in_self_play(state))) throw std::logic_error("refused");
  }
  return state;
}

Job loading_a_scenario(const Field& field) {
  return [file = scenario_on(field)] { return cost_of([&] { return load_field(file); }); };
}

// The mean of a phase's commands, each with the diffs of both sides.
Job a_command(const Field& field) {
  const battle::State start = first_phase_on(field);
  return [start, commands = ai::plan_turn(start, first_seat_of(Team::player))] {
    battle::State state = start;
    const double all = cost_of([&] {
      std::size_t bytes = 0;
      for (const battle::Command& command : commands) {
        const auto step = battle::play(state, command);
        for (const Team side : {Team::player, Team::enemy}) {
          if (const auto diff = test::diff_of({state, side}, *step))
            bytes += diff->SerializeAsString().size();
        }
      }
      return bytes;
    });
    return all / static_cast<double>(commands.size());
  };
}

Job a_snapshot(const Field& field) {
  return [state = first_phase_on(field)] {
    return cost_of([&] { return codec::snapshot_of({state, Team::player}).SerializeAsString(); });
  };
}

Job a_bots_phase(const Field& field) {
  return [state = first_phase_on(field)] {
    return cost_of([&] { return ai::plan_turn(state, first_seat_of(Team::player)); });
  };
}

void growth_of_the_map(benchmark::State& state, Job (*job)(const Field&)) {
  const bool fog = state.range(0) != 0;
  compare(state, job({16, 12, 24, fog}), job({51, 38, 24, fog}));
}

void growth_of_units(benchmark::State& state, Job (*job)(const Field&)) {
  const bool fog = state.range(0) != 0;
  compare(state, job({51, 38, 24, fog}), job({51, 38, 240, fog}));
}

// The shipped campaign with its own rows that many times over.
Pack with_rows(int times) {
  Pack pack = *shipped_content().pack;
  Campaign& campaign = pack.campaigns.at("cao_cao_campaign");
  const auto own = campaign::found_story(pack, campaign, {})->events.rows();
  for (int copy = 1; copy < times; ++copy) {
    for (EventRow row : own) {
      // With the real condition and as much to parse, but no effect.
      row.condition = R"(["and",)" + row.condition + ",false]";
      campaign.events.push_back(std::move(row));
    }
  }
  return pack;
}

Job founding_a_save(int times) {
  return [pack = with_rows(times)] {
    return cost_of(
        [&] { return campaign::found_story(pack, pack.campaigns.at("cao_cao_campaign"), {}); });
  };
}

// From the rows' text, as a room runs it.
Job a_month(int times) {
  const Pack pack = with_rows(times);
  const auto story = *campaign::found_story(pack, pack.campaigns.at("cao_cao_campaign"), {});
  return [pack, progress = story.progress, rows = story.events.rows()] {
    return cost_of([&] {
      return pack::write_world(
          campaign::pass_time({progress, world::EventTable(rows)}, pack)->progress.world);
    });
  };
}

Job an_import(int times) {
  const Pack pack = with_rows(times);
  const auto story = *campaign::found_story(pack, pack.campaigns.at("cao_cao_campaign"), {});
  return [pack, file = pack::write_save_file({"", story.progress, story.events.rows()})] {
    return cost_of([&] { return pack::read_save_file(file, pack).save.value(); });
  };
}

void growth_of_rows(benchmark::State& state, Job (*job)(int)) { compare(state, job(1), job(10)); }

// A database of new campaigns, five to an account.
class Shelves {
 public:
  explicit Shelves(int saves) {
    const Pack& pack = *shipped_content().pack;
    stores_.packs.keep(pack.hash, shipped_content().canonical, expect_success);
    v1::CreateSave request;
    request.set_campaign_id("cao_cao_campaign");
    for (int index = 0; index < saves; ++index) {
      const std::string id = std::to_string(index);
      v1::Account host;
      host.set_id(std::to_string(index / 5));
      if (index % 5 == 0)
        stores_.accounts.create_guest(host.id(), {id, id}, {id, id}, expect_success);
      stores_.saves.create({host.id(), id, id, id}, *server::found_save(request, pack, host, {}),
                           expect_success);
    }
    run_writer();
  }

  int list() {
    int games = 0;
    stores_.rooms.list_games("7", [&](auto listed) { games = listed->games_size(); });
    run_writer();
    return games;
  }

  campaign::Progress open() {
    campaign::Progress progress;
    stores_.rooms.claim("7", storage::Claiming::politely, [&](auto claim) {
      progress = server::progress_in(std::get<storage::StoredSave>(claim->room->game),
                                     *shipped_content().pack);
    });
    run_writer();
    return progress;
  }

 private:
  static constexpr auto expect_success = [](const auto& result) {
    if (!result) throw std::runtime_error(result.error().message);
  };

  void run_writer() {
    for (; !tasks_.empty(); tasks_.pop_front()) tasks_.front()();
  }

  TempDir folder_;
  std::deque<std::function<void()>> tasks_;
  storage::Stores stores_{(folder_.path() / "bench.db").string(),
                          [this](auto task) { tasks_.push_back(std::move(task)); }};
};

void growth_of_saves(benchmark::State& state, double (*job)(Shelves&)) {
  static Shelves usual(100);
  static Shelves tenfold(1000);
  compare(state, [&] { return job(usual); }, [&] { return job(tenfold); });
}

double listing(Shelves& shelves) {
  return cost_of([&] { return shelves.list(); });
}
double opening(Shelves& shelves) {
  return cost_of([&] { return shelves.open(); });
}

void with_and_without_fog(benchmark::internal::Benchmark* one) {
  one->ArgName("fog")->Arg(0)->Arg(1);
}

BENCHMARK_CAPTURE(growth_of_the_map, loading, loading_a_scenario)->ArgName("fog")->Arg(0);
BENCHMARK_CAPTURE(growth_of_the_map, command, a_command)->Apply(with_and_without_fog);
BENCHMARK_CAPTURE(growth_of_the_map, snapshot, a_snapshot)->Apply(with_and_without_fog);
BENCHMARK_CAPTURE(growth_of_the_map, bots_phase, a_bots_phase)->Apply(with_and_without_fog);
BENCHMARK_CAPTURE(growth_of_units, loading, loading_a_scenario)->ArgName("fog")->Arg(0);
BENCHMARK_CAPTURE(growth_of_units, command, a_command)->Apply(with_and_without_fog);
BENCHMARK_CAPTURE(growth_of_units, snapshot, a_snapshot)->Apply(with_and_without_fog);
BENCHMARK_CAPTURE(growth_of_units, bots_phase, a_bots_phase)->Apply(with_and_without_fog);
BENCHMARK_CAPTURE(growth_of_rows, founding, founding_a_save);
BENCHMARK_CAPTURE(growth_of_rows, month, a_month);
BENCHMARK_CAPTURE(growth_of_rows, import, an_import);
BENCHMARK_CAPTURE(growth_of_saves, listing, listing);
BENCHMARK_CAPTURE(growth_of_saves, opening, opening);

}  // namespace
}  // namespace guandu::test::growth
