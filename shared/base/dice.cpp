#include "shared/base/dice.hpp"

#include <sodium.h>

#include <cassert>

namespace guandu {

static_assert(sizeof(Seed) == crypto_shorthash_siphash24_KEYBYTES);

Seed numbered_seed(std::uint64_t series, std::uint64_t game) {
  Seed seed{};
  for (std::size_t byte = 0; byte < 8; ++byte) {
    seed[byte] = static_cast<std::uint8_t>(series >> (8 * byte));
    seed[8 + byte] = static_cast<std::uint8_t>(game >> (8 * byte));
  }
  return seed;
}

int roll(const Seed& seed, std::initializer_list<std::uint32_t> facts, int sides) {
  std::array<std::uint8_t, 32> message{};
  assert(sides > 0 && facts.size() * 4 <= message.size());
  std::size_t length = 0;
  for (const std::uint32_t fact : facts) {
    for (int shift = 0; shift < 32; shift += 8) {
      message[length++] = static_cast<std::uint8_t>(fact >> shift);
    }
  }
  std::array<std::uint8_t, crypto_shorthash_siphash24_BYTES> hash{};
  crypto_shorthash_siphash24(hash.data(), message.data(), length, seed.data());
  std::uint64_t number = 0;
  for (const std::uint8_t byte : hash) number = (number << 8U) | byte;
  return static_cast<int>(number % static_cast<std::uint64_t>(sides));
}

std::uint32_t fact_of(std::string_view name) {
  std::array<std::uint8_t, crypto_shorthash_siphash24_BYTES> hash{};
  crypto_shorthash_siphash24(hash.data(), reinterpret_cast<const std::uint8_t*>(name.data()),
                             name.size(), Seed{}.data());
  std::uint32_t fact = 0;
  for (const std::uint8_t byte : hash) fact = (fact << 8U) | byte;
  return fact;
}

}  // namespace guandu
