#include <array>

#include "tests/bench/versus/load/guandu/fighters.hpp"
#include "tests/bench/versus/load/rig/server.hpp"
#include "tests/bench/versus/load/scenarios/contender.hpp"

namespace guandu::bench {
namespace {

// About a game's length.
constexpr int commands_in_a_game = 200;

struct Battlefield {
  Battlefield(const Options& options, Poller& poller, bool fog)
      : folder(options.folder),
        server(options, folder / "guandu.db"),
        hall(poller, [this, &poller, fog] {
          v1::TableSettings settings;
          settings.set_fog(fog);
          return std::make_unique<Fighters>(poller, server.port(), settings, counts);
        }) {
    // Games that began together would all march, fight and end together.
    hall.add_staggered(options.size.value_or(200), commands_in_a_game);
    counts = {};
  }

  void report(const std::string& name, Figures& figures) const {
    figures.insert(figures.end(), {{name + "_games", counts.games},
                                   {name + "_attacks", counts.attacks},
                                   {name + "_queries", counts.queries}});
  }

  ScratchFolder folder;
  GuanduServer server;
  Fighters::Counts counts;
  Hall hall;
};

}  // namespace

Figures measure_games(const Options& options) {
  Poller poller;
  Battlefield clear(options, poller, false);
  Battlefield fog(options, poller, true);
  std::array contenders{Contender("clear", clear.server, clear.hall),
                        Contender("fog", fog.server, fog.hall)};
  {
    const Attachment attachment(options, fog.server);
    for (int run = 0; run < options.runs; ++run) {
      Contender::race(contenders, options.seconds.value_or(2.4));
    }
  }
  clear.server.stop();
  fog.server.stop();

  Figures figures{{"rooms", std::ssize(clear.hall.tables())}, {"runs", options.runs}};
  contenders[0].report(figures);
  clear.report("clear", figures);
  contenders[1].report(figures);
  fog.report("fog", figures);
  return figures;
}

}  // namespace guandu::bench
