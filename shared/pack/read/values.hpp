// Small values that several kinds of file share.
#pragma once

#include <array>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "shared/base/date.hpp"
#include "shared/base/ids.hpp"
#include "shared/content/definitions.hpp"
#include "shared/content/flags.hpp"
#include "shared/grid/facing.hpp"
#include "shared/pack/json/node.hpp"
#include "shared/pack/limits.hpp"

namespace guandu::pack {

inline constexpr Range any_int{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};
// By AutoSkill::Kind.
inline constexpr std::array<std::string_view, 2> auto_skill_names{"heal", "strike"};

// Leaves the default in `field` when the file gives nothing.
template <typename Value>
void assign(Value& field, std::optional<Value> value) {
  if (value) field = std::move(*value);
}

std::string_view key_of(Slot slot);
std::string_view key_of(Team team);
std::string spelt(Cell cell);
std::string spelt(Date date);
int months_from(Date from, Date to);

std::optional<Team> read_team(const Node& node);
std::optional<Facing> read_facing(const Node& node);
std::optional<Cell> read_cell(const Node& node);
std::optional<Range> read_range(const Node& node);
std::optional<Date> read_date(const Node& node, int last_year = limits::year);

// HP is at least 1, and the others at least 0.
SomeStats read_base(const Node& node);
// What is left out is 0.
Stats read_stats(const Node& node, int min, int max);
// Stats written among an object's own keys. `max_hp` and `max_mp` come before `hp` and `mp`.
SomeStats read_flat_stats(Object& object);

// The ids of flags and choices are stored in saves, so they keep to a-z, 0-9 and `_`.
void check_stable_id(const Node& node, std::string_view what, std::string_view id);
std::optional<FlagValue> read_flag_value(const Node& node);
Flags read_flags(const Node& node);

std::optional<AutoSkill> read_auto_skill(const Node& node);
// A nation's or an officer's.
std::optional<std::string> read_name(const Node& node);
// `#rrggbb`.
bool is_color(std::string_view text);

}  // namespace guandu::pack
