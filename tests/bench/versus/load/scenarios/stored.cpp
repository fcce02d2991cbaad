#include <algorithm>
#include <random>
#include <stdexcept>

#include "tests/bench/versus/load/guandu/fighters.hpp"
#include "tests/bench/versus/load/rig/hall.hpp"
#include "tests/bench/versus/load/rig/server.hpp"
#include "tests/bench/versus/load/scenarios/clones.hpp"
#include "tests/bench/versus/load/scenarios/scenarios.hpp"

namespace guandu::bench {
namespace {

constexpr int original_games = 20;
// Half of a game, so that none has ended.
constexpr int most_commands_played = 80;
constexpr std::size_t games_to_open = 200;

// Of every ten: five by the day, three with no clock, and two live ones that were walked away from.
v1::TableSettings settings_of_game(int number) {
  v1::TableSettings settings;
  settings.set_fog(number % 3 == 0);
  settings.set_listed(number % 4 == 0);
  const int kind = number % 10;
  if (kind < 5) settings.set_days_per_turn(1 + 3 * kind);
  if (kind >= 8) settings.set_grace_seconds(3600);
  if (kind == 9) settings.mutable_bank()->set_seconds(3600);
  return settings;
}

struct Originals {
  std::vector<std::string> room_ids;
  std::vector<std::string> host_tokens;
  std::vector<std::uint32_t> versions;
};

Originals play_originals(const Options& options, Poller& poller,
                         const std::filesystem::path& database) {
  GuanduServer server(options, database, {"--room-idle-seconds=1"});
  Fighters::Counts counts;
  int made = 0;
  Hall hall(poller, [&] {
    return std::make_unique<Fighters>(poller, server.port(), settings_of_game(made++), counts);
  });
  hall.add_staggered(std::min(options.size.value_or(original_games), original_games),
                     most_commands_played);

  Originals originals;
  for (const auto& table : hall.tables()) {
    auto& game = dynamic_cast<Skirmish&>(*table);
    originals.room_ids.push_back(game.host().room().room_id());
    originals.host_tokens.push_back(game.host().token());
    originals.versions.push_back(game.hosts_version());
    game.leave();
  }
  // Unloading is what folds them.
  const auto deadline = Clock::now() + std::chrono::minutes(1);
  while (server.metric("guandu_rooms") != 0.0) {
    if (Clock::now() > deadline) throw std::runtime_error("empty rooms were not unloaded");
    poller.run_for(std::chrono::milliseconds(100));
  }
  server.stop();
  return originals;
}

// A server that is ready: it has made a new guest, which takes a commit.
struct Started {
  Started(const Options& options, Poller& poller, const std::filesystem::path& database)
      : server(options, database) {
    Account guest(poller);
    guest.sign_in(server.port(), [this] { ready_ms = ms_since(began); });
    poller.run_until("a welcome", [this] { return ready_ms > 0; });
  }

  Clock::time_point began = Clock::now();
  GuanduServer server;
  double ready_ms = 0;
};

// From connecting to holding the snapshot, one game at a time.
Samples time_openings(Poller& poller, std::uint16_t port, const std::vector<Clone>& games,
                      const Originals& originals) {
  struct Unheeding final : Viewer::Listener {
    void on_news() override {}
  } listener;
  Samples times;
  for (const Clone& game : games) {
    v1::RoomFound room;
    room.set_room_id(game.id);
    Viewer viewer(poller, listener, false);
    const auto began = Clock::now();
    viewer.join(port, room, originals.host_tokens[game.original]);
    poller.run_until("a stored game", [&] { return viewer.has_view(); });
    times.push_back(ms_since(began));
    if (viewer.flow().stage() != v1::STAGE_FIGHTING ||
        viewer.version() < originals.versions[game.original]) {
      throw std::runtime_error("a stored game is not where it was left");
    }
    viewer.leave();
    // So that the next is not charged for this one's leaving.
    poller.run_for(std::chrono::milliseconds(3));
  }
  return times;
}

}  // namespace

Figures measure_stored(const Options& options) {
  const int games = options.size.value_or(100'000);
  Poller poller;
  const ScratchFolder folder(options.folder);
  const auto database = folder / "stored.db";
  const Originals originals = play_originals(options, poller, database);
  const std::vector<Clone> clones = clone_battles(database, originals.room_ids, games);
  std::vector<Clone> chosen;
  std::mt19937 choice(games);
  std::ranges::sample(clones, std::back_inserter(chosen), games_to_open, choice);
  evict_from_cache(database);

  // Its second start, like the other's, has no schema to make.
  Started(options, poller, folder / "empty.db").server.stop();
  const Started empty(options, poller, folder / "empty.db");
  Started cold(options, poller, database);
  const Attachment attachment(options, cold.server);
  // Past the first of the sweeps that come every five seconds.
  poller.run_for(span_of(options.seconds.value_or(6)));
  Figures figures{{"games", games},
                  {"database_mib", std::filesystem::file_size(database) >> 20},
                  {"ready_ms", cold.ready_ms},
                  {"empty_ready_ms", empty.ready_ms},
                  {"resident_mib", cold.server.resident_kib() / 1024},
                  {"empty_resident_mib", empty.server.resident_kib() / 1024},
                  {"rooms_loaded", cold.server.metric("guandu_rooms").value()}};
  const Samples from_disk = time_openings(poller, cold.server.port(), chosen, originals);
  cold.server.stop();

  const Started warm(options, poller, database);
  const Samples from_cache = time_openings(poller, warm.server.port(), chosen, originals);
  figures.insert(figures.end(), {{"open_p50_ms", median(from_disk)},
                                 {"open_p99_ms", percentile(from_disk, 99)},
                                 {"cached_ready_ms", warm.ready_ms},
                                 {"cached_open_p50_ms", median(from_cache)},
                                 {"cached_open_p99_ms", percentile(from_cache, 99)}});
  return figures;
}

}  // namespace guandu::bench
