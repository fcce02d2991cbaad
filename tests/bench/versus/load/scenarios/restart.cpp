#include <csignal>

#include "tests/bench/versus/load/scenarios/scenarios.hpp"
#include "tests/bench/versus/load/scenarios/stage.hpp"

namespace guandu::bench {

Figures measure_restart(const Options& options) {
  const int rooms = options.size.value_or(5000);
  Poller poller;
  GuanduStage stage(options, poller);
  stage.hall.add_staggered(rooms, 2 * commands_in_a_turn);

  // The kill comes while every room has a command on its way, or has only just had its answer.
  int answered = 0;
  for (const auto& table : stage.hall.tables()) table->play([&answered] { ++answered; });
  poller.run_until("the first answer", [&] { return answered > 0; });
  stage.server.end(SIGKILL);
  const int resent = rooms - answered;
  for (int room = 0; room < rooms; ++room) stage.skirmish(room).leave();

  const auto began = Clock::now();
  const GuanduServer successor(options, stage.database());
  const double listening_ms = ms_since(began);
  const Attachment attachment(options, successor);
  const double load_cpu_before = cpu_seconds_of(0);
  Samples playing_ms;
  for (int room = 0; room < rooms; ++room) {
    Skirmish& table = stage.skirmish(room);
    table.rejoin(successor.port(),
                 [&] { table.play([&] { playing_ms.push_back(ms_since(began)); }); });
  }
  poller.run_until("every room to play", [&] { return std::ssize(playing_ms) == rooms; });

  int retries = 0;
  for (int room = 0; room < rooms; ++room) retries += stage.skirmish(room).retries();
  return {{"rooms", rooms},
          {"commands_resent", resent},
          {"listening_ms", listening_ms},
          {"half_playing_ms", median(playing_ms)},
          {"all_playing_ms", playing_ms.back()},
          {"connections_retried", retries},
          {"server_cpu_seconds", successor.cpu_seconds()},
          {"load_cpu_seconds", cpu_seconds_of(0) - load_cpu_before}};
}

}  // namespace guandu::bench
