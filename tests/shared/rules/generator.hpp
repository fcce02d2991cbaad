// Seeded battles, and commands to throw at them.
#pragma once

#include <random>
#include <vector>

#include "field.hpp"

namespace guandu::test {

class Generator {
 public:
  explicit Generator(int seed) : engine_(static_cast<std::uint32_t>(seed)) {}

  // At its deployment stage: rough ground, every class, gear, supplies, events and two seats.
  battle::State new_battle();
  // Legal more often than not, and leaning towards a fight.
  battle::Command likely_command(const battle::State& state);
  // Any order, for anybody, from any seat.
  battle::Command wild_command(const battle::State& state);

  int below(int limit) { return static_cast<int>(engine_() % static_cast<unsigned>(limit)); }

  template <typename Values>
  auto one_of(const Values& values) {
    return *std::next(values.begin(), below(static_cast<int>(values.size())));
  }

 private:
  Deployment recruit(char letter, Cell position);

  std::mt19937 engine_;
};

// Every order that the options query offers for the unit.
std::vector<battle::Order> listed_orders(const battle::State& state, SeatId seat, UnitId unit);

}  // namespace guandu::test
