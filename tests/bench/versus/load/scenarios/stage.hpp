#pragma once

#include "tests/bench/versus/load/colyseus_table.hpp"
#include "tests/bench/versus/load/guandu/walkers.hpp"
#include "tests/bench/versus/load/rig/hall.hpp"
#include "tests/bench/versus/load/rig/server.hpp"

namespace guandu::bench {

// Twelve moves and the end of a phase, by each side.
constexpr int commands_in_a_turn = 26;

// Guandu on a new database, with a hall of `Walkers`.
struct GuanduStage {
  GuanduStage(const Options& options, Poller& poller)
      : folder(options.folder),
        server(options, database()),
        drill(scout_drill(poller, server.port())),
        hall(poller,
             [this, &poller] { return std::make_unique<Walkers>(poller, server.port(), drill); }) {}

  std::filesystem::path database() const { return folder / "guandu.db"; }
  Skirmish& skirmish(int index) const { return dynamic_cast<Skirmish&>(*hall.tables()[index]); }

  ScratchFolder folder;
  GuanduServer server;
  Drill drill;
  Hall hall;
};

struct ColyseusStage {
  ColyseusStage(const Options& options, Poller& poller, ColyseusServer::Tuning tuning)
      : server(options, tuning), hall(poller, [this, &poller] {
          return std::make_unique<ColyseusTable>(poller, server.port());
        }) {}

  ColyseusServer server;
  Hall hall;
};

}  // namespace guandu::bench
