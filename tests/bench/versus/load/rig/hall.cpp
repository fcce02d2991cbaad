#include "tests/bench/versus/load/rig/hall.hpp"

#include <algorithm>
#include <random>

#include "tests/bench/versus/load/rig/process.hpp"

namespace guandu::bench {
namespace {

constexpr int tables_in_a_batch = 200;

// Adds its lifetime to a tally.
class Stopwatch {
 public:
  explicit Stopwatch(Tally& tally) : tally_(tally) {}
  ~Stopwatch() {
    tally_.seconds += ms_since(began_) / 1000;
    tally_.load_cpu_seconds += cpu_seconds_of(0) - cpu_seconds_;
  }
  Stopwatch(const Stopwatch&) = delete;
  Stopwatch& operator=(const Stopwatch&) = delete;

 private:
  Tally& tally_;
  Clock::time_point began_ = Clock::now();
  double cpu_seconds_ = cpu_seconds_of(0);
};

// One table's part in a closed loop.
struct Sprinter {
  Table* table;
  Clock::time_point end;
  Tally* tally;
  int* running;
  Clock::time_point sent;

  void play() {
    sent = Clock::now();
    if (sent >= end || table->is_worn()) {
      --*running;
      return;
    }
    table->play([this] {
      tally->latencies_ms.push_back(ms_since(sent));
      play();
    });
  }
};

// One table's part in an open loop.
struct Pacer {
  Table* table;
  Poller* poller;
  Clock::duration period;
  Clock::time_point end;
  Tally* tally;
  int* running;
  Clock::time_point due;

  void schedule() {
    if (due >= end) {
      --*running;
      return;
    }
    poller->at(due, [this] {
      table->play([this] {
        tally->latencies_ms.push_back(ms_since(due));
        due += period;
        schedule();
      });
    });
  }
};

void play_several(Table& table, int commands, int& running) {
  if (commands == 0) {
    --running;
  } else {
    table.play([&table, commands, &running] { play_several(table, commands - 1, running); });
  }
}

}  // namespace

void Hall::add(int count, int commands) {
  open_tables(count, [commands](int) { return commands; });
}

void Hall::add_staggered(int count, int most) {
  const int batch = std::min(count, tables_in_a_batch);
  open_tables(count, [batch, most](int table) { return table % batch * most / batch; });
}

void Hall::open_tables(int count, const std::function<int(int table)>& commands_at) {
  for (int opened = 0; opened < count;) {
    int running = 0;
    while (opened < count && running < tables_in_a_batch) {
      ++running;
      Table& table = *tables_.emplace_back(make_());
      table.open([&table, commands = commands_at(opened++), &running] {
        play_several(table, commands, running);
      });
    }
    poller_.run_until("rooms to open", [&] { return running == 0; });
  }
}

bool Hall::renew() {
  int opening = 0;
  for (const auto& table : tables_) {
    if (!table->is_worn()) continue;
    ++opening;
    table->open([&opening] { --opening; });
  }
  const bool any = opening > 0;
  poller_.run_until("rooms to open", [&] { return opening == 0; });
  return any;
}

void Hall::play_flat_out(Clock::duration time, Tally& tally) {
  const Stopwatch stopwatch(tally);
  const auto end = Clock::now() + time;
  int running = static_cast<int>(tables_.size());
  std::vector<Sprinter> sprinters;
  sprinters.reserve(tables_.size());
  for (const auto& table : tables_) sprinters.push_back({table.get(), end, &tally, &running});
  for (Sprinter& sprinter : sprinters) sprinter.play();
  poller_.run_until(
      "commands to be answered", [&] { return running == 0; }, time + std::chrono::minutes(1));
}

void Hall::play_paced(Clock::duration period, Clock::duration time, Tally& tally) {
  const Stopwatch stopwatch(tally);
  const auto start = Clock::now();
  int running = static_cast<int>(tables_.size());
  std::mt19937_64 moments(tables_.size());
  std::vector<Pacer> pacers;
  pacers.reserve(tables_.size());
  for (const auto& table : tables_) {
    const Clock::duration offset(moments() % std::min(period, time).count());
    pacers.push_back(
        {table.get(), &poller_, period, start + time, &tally, &running, start + offset});
  }
  for (Pacer& pacer : pacers) pacer.schedule();
  poller_.run_until(
      "commands to be answered", [&] { return running == 0; }, time + std::chrono::minutes(1));
}

}  // namespace guandu::bench
