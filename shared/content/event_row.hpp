#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace guandu {

enum class EventTarget : std::uint8_t { pre_month, month, occupy_city, destroy_nation, united };

// In capitals, as the `event` table spells it.
std::string_view name_of(EventTarget target);
// Ignores case.
std::optional<EventTarget> event_target_named(std::string_view name);

// A row of a save's `event` table.
struct EventRow {
  // Counts from 1 in file order; never reused within a save.
  int id = 0;
  EventTarget target = EventTarget::month;
  int priority = 1000;
  // JSON text: one condition, and a list of actions.
  std::string condition;
  std::string actions;

  bool operator==(const EventRow&) const = default;
};

}  // namespace guandu
