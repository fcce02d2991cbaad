#include <algorithm>

#include "tests/bench/versus/load/scenarios/scenarios.hpp"
#include "tests/bench/versus/load/scenarios/stage.hpp"

namespace guandu::bench {

Figures measure_memory(const Options& options) {
  const int rooms = options.size.value_or(3000);
  Poller poller;
  GuanduStage guandu(options, poller);
  std::optional<ColyseusStage> colyseus;
  if (!options.colyseus.empty()) colyseus.emplace(options, poller, ColyseusServer::Tuning::memory);
  const Attachment attachment(options, guandu.server);

  struct Resident {
    double guandu = 0;
    double colyseus = 0;
  };
  const auto add_and_settle = [&](int count) {
    guandu.hall.add(count, commands_in_a_turn);
    if (colyseus) {
      colyseus->hall.add(count, commands_in_a_turn);
      colyseus->server.collect_garbage();
    }
    // Longer than either server takes to decide that it is idle.
    poller.run_for(span_of(options.seconds.value_or(13)));
    if (colyseus) colyseus->server.collect_garbage();
    return Resident{guandu.server.resident_kib(), colyseus ? colyseus->server.resident_kib() : 0};
  };
  // The first rooms pay for what all share: compiled code, caches and buffers.
  const Resident before = add_and_settle(std::max(1, rooms / 3));
  const Resident after = add_and_settle(rooms);

  const double ours = (after.guandu - before.guandu) / rooms;
  const double theirs = (after.colyseus - before.colyseus) / rooms;
  Figures figures{{"rooms", rooms}, {"guandu_kib_per_room", ours}};
  if (colyseus) {
    figures.insert(figures.end(), {{"colyseus_kib_per_room", theirs}, {"ratio", ours / theirs}});
  }
  return figures;
}

}  // namespace guandu::bench
