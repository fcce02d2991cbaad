#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/content/event_row.hpp"

namespace guandu::world {

struct RowError {
  // Counts from 0; unset when the fault is in the condition.
  std::optional<std::size_t> action;
  std::string message;
  // When the fault is an unknown name: that name, and those that could stand there.
  std::string unknown_name;
  std::vector<std::string> known_names;
};

// Every unknown name and bad argument in the row.
std::vector<RowError> check_row(const EventRow& row);

}  // namespace guandu::world
