#include <algorithm>

#include "tests/bench/versus/load/scenarios/contender.hpp"
#include "tests/bench/versus/load/scenarios/stage.hpp"

namespace guandu::bench {
namespace {

Samples ratios_of(const Samples& ours, const Samples& theirs) {
  Samples ratios(ours.size());
  std::ranges::transform(ours, theirs, ratios.begin(), std::divides{});
  return ratios;
}

void compare(const Contender& guandu, const Contender& rival, Figures& figures) {
  const Samples speed =
      ratios_of(guandu.commands_per_cpu_second(), rival.commands_per_cpu_second());
  figures.insert(figures.end(),
                 {{"ratio", median(speed)},
                  {"lowest_ratio", std::ranges::min(speed)},
                  {"highest_ratio", std::ranges::max(speed)},
                  {"p99_ratio", median(ratios_of(guandu.p99_ms(), rival.p99_ms()))}});
}

}  // namespace

Figures measure_moves(const Options& options) {
  const int rooms = options.size.value_or(200);
  const double seconds = options.seconds.value_or(4.5);
  Poller poller;
  GuanduStage guandu(options, poller);
  guandu.hall.add(rooms);
  std::vector<Contender> contenders{{"guandu", guandu.server, guandu.hall}};
  std::optional<ColyseusStage> colyseus;
  if (!options.colyseus.empty()) {
    colyseus.emplace(options, poller, ColyseusServer::Tuning::speed).hall.add(rooms);
    contenders.emplace_back("colyseus", colyseus->server, colyseus->hall);
  }
  std::optional<GuanduStage> other;
  if (!options.against.empty()) {
    Options others = options;
    others.guandu = options.against;
    other.emplace(others, poller).hall.add(rooms);
    contenders.emplace_back("other", other->server, other->hall);
  }

  Contender::race(contenders, contenders.size() > 1 ? 3 : std::min(seconds, 1.0));
  for (Contender& contender : contenders) contender.end_warm_up();
  {
    const Attachment attachment(options, guandu.server);
    for (int run = 0; run < options.runs; ++run) Contender::race(contenders, seconds);
  }
  guandu.server.stop();

  Figures figures{{"rooms", rooms}, {"runs", options.runs}};
  for (const Contender& contender : contenders) contender.report(figures);
  if (contenders.size() > 1) compare(contenders[0], contenders[1], figures);
  return figures;
}

}  // namespace guandu::bench
