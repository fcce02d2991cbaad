// What a fuzz target is, to libFuzzer and to the tests that replay its inputs.
#pragma once

#include <cstdint>
#include <functional>
#include <random>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace guandu::fuzz {

// How far an input got.
enum class Reach : std::uint8_t { refused, played };

struct Chance {
  std::size_t below(std::size_t count) { return random() % count; }
  bool one_in(std::size_t count) { return below(count) == 0; }
  template <typename List>
  const auto& one_of(const List& list) {
    return list[static_cast<int>(below(std::size(list)))];
  }

  std::minstd_rand random;
  // A mutation that knows no format: libFuzzer's own, where it runs.
  std::function<std::string(std::string)> scramble;
};

struct Target {
  // Throws if the product misbehaves.
  Reach (*run)(std::string_view input) = nullptr;
  std::vector<std::string> seeds;
  // The format's vocabulary.
  std::vector<std::string> words;
  // Mostly keeps the input well formed, so that it gets past the parser.
  std::function<std::string(std::string_view input, Chance& chance)> mutate;
};

inline void require(bool holds, std::string_view promise, std::string_view detail = {}) {
  if (!holds)
    throw std::logic_error("broken: " + std::string(promise) + "\n" + std::string(detail));
}

}  // namespace guandu::fuzz
