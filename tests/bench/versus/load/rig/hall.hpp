#pragma once

#include <memory>
#include <span>

#include "tests/bench/versus/load/rig/samples.hpp"
#include "tests/bench/versus/load/rig/table.hpp"

namespace guandu::bench {

// What a stretch of load came to.
struct Tally {
  // One for each command.
  Samples latencies_ms;
  double seconds = 0;
  double load_cpu_seconds = 0;

  double commands() const { return static_cast<double>(latencies_ms.size()); }
};

// The tables of one server, and the ways to load them. Each call runs the poller, and returns with
// no command in flight.
class Hall {
 public:
  using MakeTable = std::function<std::unique_ptr<Table>()>;

  Hall(Poller& poller, MakeTable make) : poller_(poller), make_(std::move(make)) {}

  // Opens more tables, a batch at a time, and plays so many commands at each.
  void add(int count, int commands = 0);
  // The same, with numbers of commands that are spread evenly below `most`.
  void add_staggered(int count, int most);
  // Opens the worn tables anew. Returns whether there were any.
  bool renew();

  // A closed loop: each table plays its next command as soon as its last one counts.
  void play_flat_out(Clock::duration time, Tally& tally);
  // An open loop: each table plays once a `period`, from a moment of its own. Latency counts from
  // when the command was due, so that a stall is charged to all that it holds up.
  void play_paced(Clock::duration period, Clock::duration time, Tally& tally);

  std::span<const std::unique_ptr<Table>> tables() const { return tables_; }

 private:
  void open_tables(int count, const std::function<int(int table)>& commands_at);

  Poller& poller_;
  MakeTable make_;
  std::vector<std::unique_ptr<Table>> tables_;
};

}  // namespace guandu::bench
