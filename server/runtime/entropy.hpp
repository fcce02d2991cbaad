#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "shared/base/dice.hpp"

namespace guandu::server {

// Where ids, tokens and seeds come from. Used from any thread.
class Entropy {
 public:
  virtual ~Entropy() = default;
  virtual void fill(std::span<std::uint8_t> bytes) = 0;
  virtual Seed battle_seed();

  // Lower-case letters and digits, five bits to the character.
  std::string code(std::size_t length);
  std::string new_id() { return code(16); }
  std::string new_invitation() { return code(20); }
  std::string new_token() { return code(52); }
};

class SystemEntropy final : public Entropy {
 public:
  // With `fixed_seed`, battles are seeded in a known order. Ids and tokens stay random.
  explicit SystemEntropy(std::optional<std::uint64_t> fixed_seed);

  void fill(std::span<std::uint8_t> bytes) override;
  Seed battle_seed() override;

 private:
  std::optional<std::uint64_t> fixed_seed_;
  std::atomic<std::uint64_t> battles_ = 0;
};

}  // namespace guandu::server
