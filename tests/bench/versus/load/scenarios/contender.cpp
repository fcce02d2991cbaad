#include "tests/bench/versus/load/scenarios/contender.hpp"

#include <algorithm>
#include <cmath>
#include <thread>

namespace guandu::bench {
namespace {

constexpr double slice_seconds = 0.3;
constexpr std::chrono::milliseconds time_to_catch_up{100};

}  // namespace

void Contender::race(std::span<Contender> contenders, double seconds) {
  for (Contender& contender : contenders) contender.begin_run();
  for (long slices = std::max(1L, std::lround(seconds / slice_seconds)); slices > 0; --slices) {
    for (Contender& contender : contenders) {
      contender.play_slice(span_of(std::min(seconds, slice_seconds)));
    }
  }
  std::this_thread::sleep_for(time_to_catch_up);
  for (Contender& contender : contenders) contender.end_run();
}

void Contender::begin_run() {
  tally_ = {};
  uncharged_cpu_seconds_ = server_.cpu_seconds();
}

void Contender::play_slice(Clock::duration slice) {
  const double before = server_.cpu_seconds();
  if (hall_.renew()) uncharged_cpu_seconds_ += server_.cpu_seconds() - before;
  hall_.play_flat_out(slice, tally_);
}

void Contender::end_run() {
  const double cpu_seconds = server_.cpu_seconds() - uncharged_cpu_seconds_;
  all_commands_ += tally_.commands();
  all_cpu_seconds_ += cpu_seconds;
  runs_["commands_per_cpu_second"].push_back(tally_.commands() / cpu_seconds);
  runs_["commands_per_second"].push_back(tally_.commands() / tally_.seconds);
  runs_["p50_ms"].push_back(median(tally_.latencies_ms));
  runs_["p99_ms"].push_back(percentile(tally_.latencies_ms, 99));
  runs_["server_cores"].push_back(cpu_seconds / tally_.seconds);
  runs_["load_cores"].push_back(tally_.load_cpu_seconds / tally_.seconds);
}

void Contender::end_warm_up() {
  runs_.clear();
  all_commands_ = all_cpu_seconds_ = 0;
}

void Contender::report(Figures& figures) const {
  for (const auto& [figure, runs] : runs_) figures.emplace_back(name_ + '_' + figure, median(runs));
  // Work that comes too seldom to be in the median run is in this one.
  figures.emplace_back(name_ + "_overall_commands_per_cpu_second",
                       all_commands_ / all_cpu_seconds_);
  figures.emplace_back(name_ + "_commands", all_commands_);
}

}  // namespace guandu::bench
