#include "server/runtime/entropy.hpp"

#include <sodium.h>

#include <stdexcept>
#include <vector>

namespace guandu::server {

Seed Entropy::battle_seed() {
  Seed seed{};
  fill(seed);
  return seed;
}

std::string Entropy::code(std::size_t length) {
  // Without the letters that are misread as digits.
  constexpr std::string_view alphabet = "0123456789abcdefghjkmnpqrstvwxyz";
  std::vector<std::uint8_t> bytes(length);
  fill(bytes);
  std::string text;
  for (const std::uint8_t byte : bytes) text += alphabet[byte % alphabet.size()];
  return text;
}

SystemEntropy::SystemEntropy(std::optional<std::uint64_t> fixed_seed) : fixed_seed_(fixed_seed) {
  if (sodium_init() < 0) throw std::runtime_error("the system has no source of random numbers");
}

void SystemEntropy::fill(std::span<std::uint8_t> bytes) {
  randombytes_buf(bytes.data(), bytes.size());
}

Seed SystemEntropy::battle_seed() {
  return fixed_seed_ ? numbered_seed(*fixed_seed_, battles_++) : Entropy::battle_seed();
}

}  // namespace guandu::server
