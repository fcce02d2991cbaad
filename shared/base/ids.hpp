#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace guandu {

enum class Team : std::uint8_t { player, enemy };

inline constexpr std::array both_teams{Team::player, Team::enemy};

constexpr Team opponent_of(Team team) { return team == Team::player ? Team::enemy : Team::player; }
constexpr std::size_t index_of(Team team) { return static_cast<std::size_t>(team); }

// Counts from 1 in order of arrival in a battle.
enum class UnitId : std::uint32_t { none = 0 };

// Seats 0 to 3 are on the player's team, 4 to 7 on the enemy's.
enum class SeatId : std::uint8_t {};

inline constexpr unsigned seats_per_team = 4;
inline constexpr unsigned seat_count = 2 * seats_per_team;

constexpr unsigned number_of(SeatId seat) { return static_cast<unsigned>(seat); }
constexpr Team team_of(SeatId seat) {
  return number_of(seat) < seats_per_team ? Team::player : Team::enemy;
}
constexpr SeatId first_seat_of(Team team) {
  return static_cast<SeatId>(team == Team::player ? 0 : seats_per_team);
}

}  // namespace guandu
