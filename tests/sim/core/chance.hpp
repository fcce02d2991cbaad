#pragma once

#include <initializer_list>

#include "tests/shared/fixtures/generator.hpp"

namespace guandu::sim {

class Chance : public test::Generator {
 public:
  using Generator::Generator;

  // Never, for 0.
  bool one_in(int rarity) { return rarity != 0 && below(rarity) == 0; }
  template <typename Value>
  Value among(std::initializer_list<Value> values) {
    return one_of(values);
  }
  int new_seed() { return below(1 << 30); }
};

}  // namespace guandu::sim
