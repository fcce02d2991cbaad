#pragma once

#include <optional>
#include <vector>

#include "shared/battle/view.hpp"

namespace guandu::battle {

struct Counter {
  UnitId unit;
  int ctr;

  bool operator==(const Counter&) const = default;
};

// The flow of play, as one vantage may know it.
struct Outlook {
  Stage stage = Stage::deployment;
  int turn = 1;
  std::optional<Team> acting;
  std::uint32_t decision = 0;
  Seats awaited;
  Seats ended;
  UnitId undoable = UnitId::none;
  std::optional<Team> winner;
  bool resigned = false;
  UnitId active = UnitId::none;
  bool emergency = false;
  std::vector<Counter> queue;

  bool operator==(const Outlook&) const = default;
};

Outlook outlook_of(const View& view);

}  // namespace guandu::battle
