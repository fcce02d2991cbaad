// Checking event rows, and trying conditions out.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "shared/base/date.hpp"
#include "shared/base/result.hpp"
#include "shared/content/event_row.hpp"
#include "shared/content/flags.hpp"

namespace guandu::world {

// An initial event runs once and is never stored, so it cannot delete itself.
enum class RowKind : std::uint8_t { stored, initial };

struct RowError {
  // Counts from 0; unset when the fault is in the condition.
  std::optional<std::size_t> action;
  std::string message;
  // When the fault is an unknown name: that name, and those that could stand there.
  std::string unknown_name;
  std::vector<std::string> known_names;
};

// A name in a row that only its pack or map can vouch for.
struct Mention {
  enum class Kind : std::uint8_t { city, item, flag_read, flag_set };

  Kind kind = Kind::city;
  std::string name;
  // As in RowError.
  std::optional<std::size_t> action;
};

struct RowReport {
  // Every unknown name and bad argument. The row can run only if there are none.
  std::vector<RowError> errors;
  std::vector<Mention> mentions;
};

RowReport inspect_row(const EventRow& row, RowKind kind = RowKind::stored);
std::vector<RowError> check_row(const EventRow& row, RowKind kind = RowKind::stored);
// `event row 7, action 2: ...`.
std::string describe(const EventRow& row, const RowError& error);

// The names in the registry, in order of the alphabet.
std::vector<std::string> action_names();

// What a condition can see.
struct Env {
  Date date;
  int start_year = 180;
  int nations = 0;
  const Flags* flags = nullptr;
};

struct Evaluation {
  bool value = false;
  // JSON.
  std::string chain;
};

// `condition` is JSON.
Result<Evaluation, RowError> evaluate(const std::string& condition, const Env& env);

}  // namespace guandu::world
