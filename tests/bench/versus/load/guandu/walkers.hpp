#pragma once

#include <array>
#include <vector>

#include "tests/bench/versus/load/guandu/skirmish.hpp"

namespace guandu::bench {

struct Walk {
  v1::Move out;
  v1::Move back;
};

// Each side's walks, in the order of going out.
using Drill = std::array<std::vector<Walk>, 2>;

// Plays a turn in a room of its own, and finds each unit a walk of up to three cells.
Drill scout_drill(Poller& poller, std::uint16_t port);

// Each side in turn walks all its units, out on odd turns and back on even ones, and ends its
// phase.
class Walkers final : public Skirmish {
 public:
  Walkers(Poller& poller, std::uint16_t port, const Drill& drill)
      : Skirmish(poller, port, {}, false), drill_(drill) {}

  void play(Then then) override;
  bool is_worn() const override;

 private:
  void on_diff(const v1::Diff& diff) override;

  const Drill& drill_;
  std::size_t walked_ = 0;
  // The move in flight, if it is one.
  const v1::Move* move_ = nullptr;
};

}  // namespace guandu::bench
