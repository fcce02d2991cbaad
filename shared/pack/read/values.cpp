#include "shared/pack/read/values.hpp"

#include <fmt/core.h>

#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/shapes.hpp"

namespace guandu::pack {
namespace {

std::optional<std::pair<int, int>> read_pair(const Node& node, std::string_view form, Range first,
                                             Range second) {
  if (!node) return std::nullopt;
  if (!node.is(Json::Kind::list) || node.json().children.size() != 2) {
    node.expected(form);
    return std::nullopt;
  }
  const std::vector<Node> parts = node.tuple();
  const auto one = parts[0].required().integer(first.min, first.max);
  const auto other = parts[1].required().integer(second.min, second.max);
  if (!one || !other) return std::nullopt;
  return std::pair{*one, *other};
}

std::optional<int> read_stat(const Node& node, Stat stat) {
  return node.integer(stat == Stat::hp ? 1 : 0, limits::stat);
}

}  // namespace

std::string_view key_of(Slot slot) {
  return shapes::equipment.keys[static_cast<std::size_t>(slot)];
}

std::string_view key_of(Team team) { return shapes::spawns.keys[index_of(team)]; }

std::string spelt(Cell cell) { return fmt::format("[{}, {}]", cell.x, cell.y); }
std::string spelt(Date date) { return fmt::format("[{}, {}]", date.year, date.month); }

int months_from(Date from, Date to) { return (12 * (to.year - from.year)) + to.month - from.month; }

std::optional<Team> read_team(const Node& node) {
  const auto index = node.one_of("team", {"player", "enemy"});
  return index ? std::optional(both_teams.at(*index)) : std::nullopt;
}

std::optional<Facing> read_facing(const Node& node) {
  const auto index = node.one_of("facing", {"north", "east", "south", "west"});
  return index ? std::optional(all_facings.at(*index)) : std::nullopt;
}

std::optional<Cell> read_cell(const Node& node) {
  // Wider than any map, so that the map's own size is what a message names.
  constexpr Range coordinates{-9999, 9999};
  const auto pair = read_pair(node, "a cell, `[x, y]`", coordinates, coordinates);
  return pair ? std::optional(Cell{pair->first, pair->second}) : std::nullopt;
}

std::optional<Range> read_range(const Node& node) {
  constexpr Range steps{0, limits::distance};
  const auto pair = read_pair(node, "a range, `[min, max]`", steps, steps);
  if (!pair) return std::nullopt;
  if (pair->first <= pair->second) return Range{pair->first, pair->second};
  node.fault(fmt::format("the range [{0}, {1}] is reversed; did you mean [{1}, {0}]?", pair->first,
                         pair->second));
  return std::nullopt;
}

std::optional<Date> read_date(const Node& node, int last_year) {
  const auto pair = read_pair(node, "a date, `[year, month]`", {1, last_year}, {1, 12});
  return pair ? std::optional(Date{pair->first, pair->second}) : std::nullopt;
}

SomeStats read_base(const Node& node) {
  Object object = node.object(shapes::stats);
  SomeStats stats;
  for (const Stat stat : all_stats) stats[stat] = read_stat(object[key_of(stat)], stat);
  return stats;
}

Stats read_stats(const Node& node, int min, int max) {
  Object object = node.object(shapes::stats);
  Stats stats;
  for (const Stat stat : all_stats) assign(stats[stat], object[key_of(stat)].integer(min, max));
  return stats;
}

SomeStats read_flat_stats(Object& object) {
  SomeStats stats;
  stats[Stat::hp] = read_stat(object["max_hp"], Stat::hp);
  stats[Stat::mp] = read_stat(object["max_mp"], Stat::mp);
  for (const Stat stat : all_stats) {
    if (stats[stat]) {
      object[key_of(stat)].integer(0, limits::stat);
    } else {
      stats[stat] = read_stat(object[key_of(stat)], stat);
    }
  }
  return stats;
}

void check_stable_id(const Node& node, std::string_view what, std::string_view id) {
  const bool plain =
      id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string_view::npos;
  if (plain && !id.empty() && id.size() <= limits::id_bytes) return;
  node.mistake(fmt::format("the {} {} must be 1 to {} lowercase letters, digits and `_`", what,
                           ticked(id), limits::id_bytes));
}

std::optional<FlagValue> read_flag_value(const Node& node) {
  if (node.is(Json::Kind::boolean)) return node.boolean();
  if (node.is(Json::Kind::number)) return node.integer(any_int.min, any_int.max);
  if (node.is(Json::Kind::string)) return node.text();
  node.expected("true, false, a whole number or text");
  return std::nullopt;
}

Flags read_flags(const Node& node) {
  Flags flags;
  for (const Node& flag : node.entries()) {
    check_stable_id(flag, "flag", flag.key());
    flags[flag.key()] = read_flag_value(flag).value_or(true);
  }
  return flags;
}

std::optional<AutoSkill> read_auto_skill(const Node& node) {
  Object object = node.object(shapes::auto_skill);
  const auto kind =
      object["kind"].required().one_of("kind", {auto_skill_names.begin(), auto_skill_names.end()});
  AutoSkill skill{.kind = static_cast<AutoSkill::Kind>(kind.value_or(0))};
  assign(skill.chance, object["chance"].required().integer(0, 100));
  assign(skill.count, object["count"].integer(1, limits::stat));
  if (!kind) return std::nullopt;
  if (skill.kind == AutoSkill::Kind::heal) {
    assign(skill.amount, object["amount"].required().integer(0, 5 * limits::stat));
  } else {
    assign(skill.percent, object["percent"].integer(0, limits::percent));
  }
  object.warn_of_unread(fmt::format("a `{}`", auto_skill_names.at(*kind)));
  return skill;
}

std::optional<std::string> read_name(const Node& node) {
  auto name = node.required().text();
  if (name && name->size() > limits::name_bytes) {
    node.mistake(fmt::format("a name is at most {} bytes long", limits::name_bytes));
  }
  return name;
}

bool is_color(std::string_view text) {
  return text.size() == 7 && text[0] == '#' &&
         text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
}

}  // namespace guandu::pack
