#include "tests/bench/versus/load/rig/postgres.hpp"

#include <csignal>

#include "tests/bench/versus/load/guandu/fighters.hpp"
#include "tests/bench/versus/load/scenarios/scenarios.hpp"
#include "tests/bench/versus/load/scenarios/stage.hpp"

namespace guandu::bench {
namespace {

const Words lone_node{"--node-name=bench"};

struct Spent {
  Spent(const GuanduServer& node, const Postgres& database)
      : node_seconds(node.cpu_seconds()),
        database_seconds(database.cpu_seconds()),
        log_bytes(database.log_bytes()),
        commits(node.metric("guandu_commit_seconds_count").value_or(0)) {}

  // For each of `count` things that were done since `before`.
  void report(const Spent& before, double count, const std::string& name, Figures& figures) const {
    figures.insert(
        figures.end(),
        {{name + "_node_us", 1e6 * (node_seconds - before.node_seconds) / count},
         {name + "_database_us", 1e6 * (database_seconds - before.database_seconds) / count},
         {name + "_log_bytes", (log_bytes - before.log_bytes) / count},
         {name + "_to_a_commit", count / std::max(1.0, commits - before.commits)}});
  }

  double node_seconds;
  double database_seconds;
  double log_bytes;
  double commits;
};

struct Bench {
  void measure(const std::string& name, const std::function<void(Tally&)>& play) {
    const Spent before(*node, database);
    Tally tally;
    play(tally);
    Spent(*node, database).report(before, tally.commands(), name, figures);
    figures.emplace_back(name + "_per_second", tally.commands() / tally.seconds);
    figures.emplace_back(name + "_p99_ms", percentile(tally.latencies_ms, 99));
  }

  void play_games(int rooms, Clock::duration time) {
    Fighters::Counts counts;
    Hall hall(poller, [&] {
      return std::make_unique<Fighters>(poller, node->port(), v1::TableSettings(), counts);
    });
    hall.add_staggered(rooms, 200);
    measure("games", [&](Tally& tally) { hall.play_flat_out(time, tally); });
    measure("paced",
            [&](Tally& tally) { hall.play_paced(std::chrono::milliseconds(200), time, tally); });
  }

  // The node comes back under its name, and so takes its own rooms over without waiting.
  void take_over(Hall& hall) {
    node->end(SIGKILL);
    const auto skirmish = [](const auto& table) -> Skirmish& {
      return dynamic_cast<Skirmish&>(*table);
    };
    for (const auto& table : hall.tables()) skirmish(table).leave();
    Spent before(node.emplace(options, database.url(), lone_node), database);
    const auto began = Clock::now();
    std::size_t playing = 0;
    for (const auto& table : hall.tables()) {
      skirmish(table).rejoin(node->port(), [&] { table->play([&] { ++playing; }); });
    }
    poller.run_until("every room to play", [&] { return playing == hall.tables().size(); });
    const auto rooms = static_cast<double>(playing);
    figures.emplace_back("takeover_per_second", 1000 * rooms / ms_since(began));
    Spent(*node, database).report(before, rooms, "takeover", figures);
  }

  const Options& options;
  Postgres database{options};
  std::optional<GuanduServer> node{std::in_place, options, database.url(), lone_node};
  Poller poller;
  Figures figures;
};

}  // namespace

Figures measure_postgres(const Options& options) {
  const int rooms = options.size.value_or(200);
  const Clock::duration time = span_of(options.seconds.value_or(15));
  Bench bench{options};
  const Drill drill = scout_drill(bench.poller, bench.node->port());
  Hall walkers(bench.poller,
               [&] { return std::make_unique<Walkers>(bench.poller, bench.node->port(), drill); });
  walkers.add_staggered(rooms, 2 * commands_in_a_turn);
  bench.measure("moves", [&](Tally& tally) { walkers.play_flat_out(time, tally); });
  bench.play_games(rooms, time);
  walkers.add_staggered(9 * rooms, 2 * commands_in_a_turn);
  bench.take_over(walkers);
  return bench.figures;
}

}  // namespace guandu::bench
