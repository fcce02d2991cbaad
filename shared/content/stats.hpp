#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace guandu {

enum class Stat : std::uint8_t { hp, mp, attack, defense, intellect, agility };

inline constexpr std::array all_stats{Stat::hp,      Stat::mp,        Stat::attack,
                                      Stat::defense, Stat::intellect, Stat::agility};

// As pack and save files spell it.
constexpr std::string_view key_of(Stat stat) {
  constexpr std::array<std::string_view, all_stats.size()> keys{"hp",  "mp",  "atk",
                                                                "def", "int", "agi"};
  return keys[static_cast<std::size_t>(stat)];
}

template <typename Value>
struct PerStat {
  std::array<Value, all_stats.size()> values{};

  Value& operator[](Stat stat) { return values[static_cast<std::size_t>(stat)]; }
  const Value& operator[](Stat stat) const { return values[static_cast<std::size_t>(stat)]; }
  bool operator==(const PerStat&) const = default;
};

using Stats = PerStat<int>;
// Stats of which a file may give only some.
using SomeStats = PerStat<std::optional<int>>;

}  // namespace guandu
