#pragma once

#include <map>

#include "tests/bench/versus/load/rig/hall.hpp"
#include "tests/bench/versus/load/rig/process.hpp"
#include "tests/bench/versus/load/scenarios/scenarios.hpp"

namespace guandu::bench {

// A server under a closed loop that takes turns with others', and its figures run by run.
class Contender {
 public:
  Contender(std::string name, const Process& server, Hall& hall)
      : name_(std::move(name)), server_(server), hall_(hall) {}

  // Plays a run of `seconds` for each. The machine's speed drifts, so they take turns in short
  // slices. A server is charged for the others' slices too, in which it may catch up on work.
  static void race(std::span<Contender> contenders, double seconds);

  // Forgets the runs so far.
  void end_warm_up();
  const Samples& commands_per_cpu_second() const { return runs_.at("commands_per_cpu_second"); }
  const Samples& p99_ms() const { return runs_.at("p99_ms"); }
  // The medians, each under a name that begins with the contender's.
  void report(Figures& figures) const;

 private:
  void begin_run();
  void play_slice(Clock::duration slice);
  void end_run();

  std::string name_;
  const Process& server_;
  Hall& hall_;
  Tally tally_;
  double uncharged_cpu_seconds_ = 0;
  double all_commands_ = 0;
  double all_cpu_seconds_ = 0;
  std::map<std::string, Samples> runs_;
};

}  // namespace guandu::bench
