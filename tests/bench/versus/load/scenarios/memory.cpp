#include <algorithm>

#include "tests/bench/versus/load/scenarios/scenarios.hpp"
#include "tests/bench/versus/load/scenarios/stage.hpp"

namespace guandu::bench {
namespace {

// The first rooms pay for what all share: compiled code, caches and buffers.
double kib_per_room(Hall& hall, int rooms, const std::function<double()>& settled_kib) {
  hall.add(std::min(rooms, 200), 4 * commands_in_a_turn);
  const double before = settled_kib();
  hall.add(rooms, commands_in_a_turn);
  return (settled_kib() - before) / rooms;
}

}  // namespace

Figures measure_memory(const Options& options) {
  const int rooms = options.size.value_or(2000);
  const Clock::duration settling = span_of(options.seconds.value_or(2));
  Poller poller;
  double ours = 0;
  {
    GuanduStage guandu(options, poller);
    const Attachment attachment(options, guandu.server);
    ours = kib_per_room(guandu.hall, rooms, [&] {
      poller.run_for(settling);
      return guandu.server.resident_kib();
    });
  }
  Figures figures{{"rooms", rooms}, {"guandu_kib_per_room", ours}};
  if (options.colyseus.empty()) return figures;

  ColyseusStage colyseus(options, poller);
  const double theirs = kib_per_room(colyseus.hall, rooms, [&] {
    colyseus.server.collect_garbage();
    poller.run_for(settling);
    return colyseus.server.resident_kib();
  });
  figures.insert(figures.end(), {{"colyseus_kib_per_room", theirs}, {"ratio", ours / theirs}});
  return figures;
}

}  // namespace guandu::bench
