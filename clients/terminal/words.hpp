#pragma once

#include <cstdint>
#include <string>

#include "clients/terminal/ui/canvas.hpp"
#include "guandu/v1/common.pb.h"
#include "guandu/v1/table.pb.h"

// How the values that several screens share are put into words.
namespace guandu::terminal {

std::string side_name(v1::Team team);
std::string facing_name(v1::Facing facing);
std::string slot_name(v1::Slot slot);
std::string difficulty_name(v1::Difficulty difficulty);
// The one that a dial turns to next.
v1::Difficulty difficulty_after(v1::Difficulty difficulty);
std::string seat_name(const v1::Seat& seat);
std::string date_text(const v1::Date& date);
// Such as "4:07" or "2d 5h".
std::string duration_text(std::int64_t milliseconds);
std::string line_text(const v1::Line& line);
std::string range_text(const v1::Range& range);
std::string bonus_text(const v1::Stats& bonuses);
std::string gear_name(const v1::Gear& gear);
std::string advancement_text(const v1::Advancement& advancement);
std::string settings_text(const v1::TableSettings& settings);

Prose describe(const v1::Item& item);
Prose describe(const v1::Skill& skill);
// Stats, equipment and skills.
Prose describe(const v1::Sheet& sheet);

}  // namespace guandu::terminal
