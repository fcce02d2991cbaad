#pragma once

#include <algorithm>
#include <array>
#include <random>
#include <string_view>

#include "server/runtime/entropy.hpp"

namespace guandu::sim {

// Every secret seed begins with the same mark, so that one search of a frame finds any of them.
class MarkedEntropy final : public server::Entropy {
 public:
  explicit MarkedEntropy(int seed) : engine_(static_cast<std::uint32_t>(seed)) {}

  void fill(std::span<std::uint8_t> bytes) override {
    for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(engine_());
  }
  Seed battle_seed() override {
    Seed seed = Entropy::battle_seed();
    std::ranges::copy(mark, seed.begin());
    return seed;
  }

  // As bytes, as a world writes it, or in Base64.
  static bool shows_a_seed(std::string_view frame) {
    return std::ranges::any_of(std::array<std::string_view, 3>{mark, "5e4544f00dfe", "XkVE8A3+"},
                               [&](auto form) { return frame.find(form) != frame.npos; });
  }

 private:
  static constexpr std::string_view mark = "\x5E\x45\x44\xF0\x0D\xFE";

  std::mt19937 engine_;
};

}  // namespace guandu::sim
