// Bounds on what files may say, chosen so that the rules' arithmetic cannot overflow.
#pragma once

#include <cstddef>

namespace guandu::pack::limits {

inline constexpr int depth = 64;
// Bounds the memory that one file's tree takes.
inline constexpr std::size_t values_per_file = 500'000;
inline constexpr std::size_t problems_per_file = 500;
// A file with more than this is refused.
inline constexpr std::size_t warnings_per_file = 5000;
inline constexpr std::size_t id_bytes = 200;

inline constexpr int stat = 9999;
inline constexpr int growth_bonus = 99;
// In hundredths of a point.
inline constexpr int growth_by_grade = 9999;
inline constexpr int level = 999;
inline constexpr int exp = 9999;
inline constexpr int gold = 1'000'000;
inline constexpr int percent = 1000;
inline constexpr int distance = 255;
inline constexpr int enhancement = 99;
inline constexpr int durability = 9999;
inline constexpr int stock = 9999;
inline constexpr int turn = 9999;
inline constexpr int map_side = 128;
inline constexpr std::size_t choices = 64;

// These bound the work of a step or of a guard's turn.
inline constexpr int sight = 32;
inline constexpr int area = 32;
inline constexpr int picker_depth = 4;
inline constexpr std::size_t pickers = 16;
inline constexpr std::size_t patrol_nodes = 64;
inline constexpr std::size_t rooms = 1000;
// Each of ground items, traps and exits.
inline constexpr std::size_t objects = 256;
inline constexpr int pile = 99;
inline constexpr int initiative = 5;
inline constexpr int awareness_level = 99;

inline constexpr int year = 9999;
// Each month is a commit of its own, so a gap has to stay short enough to sit through.
inline constexpr int months_between = 1200;
inline constexpr std::size_t event_rows = 1000;
inline constexpr std::size_t actions_per_row = 100;
// One row may register every officer of a world, and then delete itself.
inline constexpr std::size_t actions_per_world_row = 5001;
// What an auto-battle pays to its whole line-up.
inline constexpr int shared_exp = 1'000'000;

// Of a nation or an officer, since the chronicle repeats it.
inline constexpr std::size_t name_bytes = 256;
inline constexpr int world_side = 9999;
inline constexpr std::size_t cities = 500;
inline constexpr std::size_t nations = 250;
// Beyond those of its file, a world gains nations only by their taking a city.
inline constexpr std::size_t living_nations = nations + cities;
inline constexpr std::size_t landforms = 1000;
inline constexpr std::size_t outline_points = 2000;
inline constexpr std::size_t history_lines = 1000;

}  // namespace guandu::pack::limits
