#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/base/lookup.hpp"

namespace guandu::sim {

// The six promises, and what else has to hold.
enum class Promise : std::uint8_t {
  server_decides,
  on_disk,
  exactly_once,
  secrets,
  exact_diffs,
  outlives_releases,
  adds_up,
  can_finish,
  no_errors,
};

std::string_view name_of(Promise promise);

struct Breach {
  Promise promise;
  std::string what;
};

// How often each thing has happened.
using Tally = ById<std::int64_t>;

// What a run of a hundred seeds has to come across, and the tally lacks.
std::vector<std::string_view> gaps_in(const Tally& tally);

// What one seed has done. A breach is noted rather than thrown, since the server would catch it.
class Report {
 public:
  Report(Tally& tally, bool tracing) : tally_(tally), tracing_(tracing) {}

  template <typename... Arguments>
  void fail(Promise promise, fmt::format_string<Arguments...> what, Arguments&&... arguments) {
    if (!breach_) breach_ = {promise, fmt::format(what, std::forward<Arguments>(arguments)...)};
  }
  const std::optional<Breach>& breach() const { return breach_; }

  void count(std::string_view what, std::int64_t times = 1);
  // Counts it, and traces it.
  void note(std::string_view what);
  // `line` is called only if there is a trace.
  template <typename Line>
  void trace(Line line) const {
    if (tracing_ && !breach_) std::puts(std::string(line()).c_str());
  }

  void digest(std::string_view bytes) {
    digest_ = (digest_ * 0x100000001B3) ^ std::hash<std::string_view>{}(bytes);
  }
  std::uint64_t digest() const { return digest_; }

 private:
  Tally& tally_;
  bool tracing_;
  std::optional<Breach> breach_;
  std::uint64_t digest_ = 0;
};

}  // namespace guandu::sim
