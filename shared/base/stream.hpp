// The random numbers of world events and auto-battles. A seed gives the same draws, bit for bit, as
// it does in the game whose scenario files the world can load.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "shared/base/fixed.hpp"

namespace guandu {

using SeedPart = std::variant<std::string_view, std::int64_t, Fixed>;

// `str(6,secret)|int(184)|float(1.500000)`; a text's length counts code points.
std::string serialize_seed(std::span<const SeedPart> parts);

// Block n is the SHA-512 of the seed followed by n. Every draw takes whole bytes, in order.
class Stream {
 public:
  static constexpr std::int64_t largest = (std::int64_t{1} << 53) - 1;

  explicit Stream(std::string seed) : seed_(std::move(seed)) {}
  static Stream of(std::initializer_list<SeedPart> parts) { return Stream(serialize_seed(parts)); }

  std::vector<std::uint8_t> bytes(std::size_t count);
  // Little-endian, in as few bytes as hold that many bits.
  std::vector<std::uint8_t> bits(std::size_t count);
  // From 0 to `last`, which may be negative but no further from 0 than `largest`.
  std::int64_t up_to(std::int64_t last = largest);
  int between(int first, int last) { return first + static_cast<int>(up_to(last - first)); }
  // From 0 to 1, in units of 2^-53.
  std::int64_t fraction();
  bool bit() { return number_of(1) == 1; }
  bool chance(std::int64_t cases, std::int64_t out_of);
  bool chance(Fixed probability) { return chance(probability.millionths(), Fixed::scale); }
  // The index drawn. Negative weights count as 0; there is at least one weight.
  std::size_t by_weight(std::span<const std::int64_t> weights);

  // The list is not empty.
  template <typename List>
  const auto& choice(const List& list) {
    return list[static_cast<std::size_t>(up_to(std::ssize(list) - 1))];
  }

  template <typename Item>
  void shuffle(std::vector<Item>& list) {
    for (std::int64_t index = 0; index < std::ssize(list); ++index) {
      std::swap(list[index], list[index + up_to(std::ssize(list) - 1 - index)]);
    }
  }

 private:
  std::uint8_t next_byte();
  // Of at most 56 bits.
  std::uint64_t number_of(unsigned bit_count);

  std::string seed_;
  std::array<std::uint8_t, 64> block_{};
  std::size_t used_ = block_.size();
  std::uint32_t blocks_ = 0;
};

}  // namespace guandu
