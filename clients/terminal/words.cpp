#include "clients/terminal/words.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "clients/terminal/ui/text.hpp"

namespace guandu::terminal {
namespace {

std::string unless_zero(int amount, const std::string& before, const std::string& after = "") {
  return amount == 0 ? "" : before + std::to_string(amount) + after;
}

Prose without_blanks(Prose prose) {
  std::erase_if(prose, [](const Paragraph& paragraph) { return paragraph.text.empty(); });
  return prose;
}

}  // namespace

std::string side_name(v1::Team team) { return team == v1::TEAM_ENEMY ? "Red" : "Blue"; }

std::string facing_name(v1::Facing facing) {
  switch (facing) {
    case v1::FACING_NORTH: return "north";
    case v1::FACING_EAST: return "east";
    case v1::FACING_SOUTH: return "south";
    case v1::FACING_WEST: return "west";
    default: return "";
  }
}

std::string slot_name(v1::Slot slot) {
  if (slot == v1::SLOT_WEAPON) return "weapon";
  return slot == v1::SLOT_ARMOR ? "armor" : "accessory";
}

std::string difficulty_name(v1::Difficulty difficulty) {
  if (difficulty == v1::DIFFICULTY_EASY) return "easy";
  return difficulty == v1::DIFFICULTY_HARD ? "hard" : "normal";
}

v1::Difficulty difficulty_after(v1::Difficulty difficulty) {
  if (difficulty == v1::DIFFICULTY_EASY) return v1::DIFFICULTY_NORMAL;
  return difficulty == v1::DIFFICULTY_HARD ? v1::DIFFICULTY_EASY : v1::DIFFICULTY_HARD;
}

std::string seat_name(const v1::Seat& seat) {
  if (!seat.has_account()) return "the " + difficulty_name(seat.difficulty()) + " computer";
  return seat.computer() ? "the computer, for " + seat.account().name() : seat.account().name();
}

std::string date_text(const v1::Date& date) {
  return fmt::format("{}/{}", date.year(), date.month());
}

std::string duration_text(std::int64_t milliseconds) {
  const std::int64_t seconds = (std::max<std::int64_t>(milliseconds, 0) + 999) / 1000;
  const std::int64_t hours = seconds / 3600;
  if (hours >= 24) return fmt::format("{}d {}h", hours / 24, hours % 24);
  if (hours > 0) return fmt::format("{}h {:02}m", hours, seconds / 60 % 60);
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string line_text(const v1::Line& line) { return join({line.speaker(), line.text()}, ": "); }

std::string range_text(const v1::Range& range) {
  return range.min() == range.max() ? std::to_string(range.max())
                                    : fmt::format("{}-{}", range.min(), range.max());
}

std::string bonus_text(const v1::Stats& bonuses) {
  const auto bonus = [](const char* name, int amount) {
    return amount == 0 ? "" : fmt::format("{} {:+}", name, amount);
  };
  return join({bonus("HP", bonuses.hp()), bonus("MP", bonuses.mp()), bonus("Atk", bonuses.attack()),
               bonus("Def", bonuses.defense()), bonus("Int", bonuses.intellect()),
               bonus("Agi", bonuses.agility())});
}

std::string gear_name(const v1::Gear& gear) {
  const std::string wear = gear.has_durability()
                               ? fmt::format(" ({}/{})", gear.durability(), gear.max_durability())
                               : "";
  return gear.item().name() + unless_zero(gear.enhancement(), " +") + wear;
}

std::string advancement_text(const v1::Advancement& advancement) {
  const std::string news = advancement.promoted_to().empty()
                               ? fmt::format(" reaches level {}", advancement.level())
                               : " is promoted to " + advancement.promoted_to();
  return join({advancement.name() + news, bonus_text(advancement.gains())}, ": ") + ".";
}

std::string settings_text(const v1::TableSettings& settings) {
  std::string clock = "no clock";
  if (settings.has_seconds_per_turn())
    clock = fmt::format("{} s a turn", settings.seconds_per_turn());
  if (settings.has_days_per_turn()) clock = fmt::format("{} d a turn", settings.days_per_turn());
  if (settings.has_bank()) {
    clock = fmt::format("{} + {} s a turn", duration_text(settings.bank().seconds() * 1000L),
                        settings.bank().increment_seconds());
  }
  return join({clock, settings.fog() ? "fog" : "",
               settings.seats_per_side() > 1 ? "two a side" : "",
               unless_zero(static_cast<int>(settings.draft_points()), "draft of ", " points")});
}

Prose describe(const v1::Item& item) {
  Prose prose{{item.name(), style::strong},
              {item.slot() == v1::SLOT_UNSPECIFIED ? "consumable" : item.type(), style::faint},
              {item.description()},
              {join({bonus_text(item.bonuses()), unless_zero(item.heals_hp(), "Restores ", " HP"),
                     unless_zero(item.heals_mp(), "Restores ", " MP"),
                     item.range().max() > 0 ? "range " + range_text(item.range()) : "",
                     unless_zero(item.noise(), "noise ")})}};
  for (const v1::Skill& skill : item.grants_skills()) prose.push_back({"Grants " + skill.name()});
  return without_blanks(prose);
}

Prose describe(const v1::Skill& skill) {
  return without_blanks(
      {{skill.description()},
       {join({unless_zero(skill.mp_cost(), "", " MP"), unless_zero(skill.power(), "power "),
              skill.range().max() > 0 ? "range " + range_text(skill.range()) : "",
              unless_zero(skill.size(), "size "), unless_zero(skill.noise(), "noise ")})}});
}

Prose describe(const v1::Sheet& sheet) {
  const v1::Stats& stats = sheet.stats();
  Prose prose{{fmt::format("Atk {} Def {} Int {} Agi {}", stats.attack(), stats.defense(),
                           stats.intellect(), stats.agility())},
              {fmt::format("Move {} {}, range {}", sheet.move(), sheet.move_type(),
                           range_text(sheet.range()))},
              {fmt::format("EXP {}/{}", sheet.exp(), sheet.exp_per_level())}};
  for (const v1::Gear& gear : sheet.equipment()) {
    prose.push_back({join({gear_name(gear), bonus_text(gear.bonuses())}, ": ")});
  }
  for (const v1::Skill& skill : sheet.skills()) {
    prose.push_back({skill.name() + unless_zero(skill.mp_cost(), ", ", " MP")});
  }
  return prose;
}

}  // namespace guandu::terminal
