#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <string>

namespace guandu::cli {

// What a load run has measured.
class LoadTally {
 public:
  void count_command(std::chrono::steady_clock::duration latency);
  void count_error(const std::string& code) { ++errors_[code]; }
  void count_battle() { ++battles_; }

  std::int64_t commands() const { return commands_; }
  std::int64_t battles() const { return battles_; }
  std::int64_t errors() const;
  const std::map<std::string, std::int64_t>& errors_by_code() const { return errors_; }
  // The latency that `percent` of the commands did not exceed; 0 before the first.
  double percentile_ms(int percent) const;

 private:
  std::int64_t commands_ = 0;
  std::int64_t battles_ = 0;
  std::map<std::string, std::int64_t> errors_;
  // Counts by latency in hundredths of a millisecond, so a long run needs no more memory.
  std::map<std::int64_t, std::int64_t> latencies_;
};

}  // namespace guandu::cli
