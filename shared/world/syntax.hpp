// Turns the JSON of an event row into things that can be run. Private to this layer.
#pragma once

#include <nlohmann/json.hpp>

#include <functional>
#include <string>
#include <vector>

#include "shared/world/month.hpp"
#include "shared/world/rows.hpp"

namespace guandu::world {

using Json = nlohmann::json;

// What a condition can see.
struct Env {
  Date date;
};

using Predicate = std::function<bool(const Env&)>;
using Effect = std::function<void(Month& month, int row_id)>;

Result<Predicate, RowError> compile_condition(const Json& condition);
Result<Effect, RowError> compile_action(const Json& action);

struct CompiledRow {
  Predicate condition;
  std::vector<Effect> effects;
  // The row can run only if there are none.
  std::vector<RowError> errors;
};

CompiledRow compile(const EventRow& row);

// `[name, argument, ...]`.
inline bool is_call(const Json& json) {
  return json.is_array() && !json.empty() && json[0].is_string();
}

// A whole number that fits an int, also when it is written `3.0`.
std::optional<int> whole_number(const Json& json);

}  // namespace guandu::world
