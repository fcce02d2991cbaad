#include "shared/world/rows.hpp"

#include <charconv>

#include "shared/world/syntax.hpp"

namespace guandu::world {
namespace {

constexpr int max_nesting = 64;

// Discarded if it is no JSON, or nests deeper than it is safe to recurse.
Json parse_shallow(const std::string& text) {
  bool too_deep = false;
  Json json = Json::parse(
      text,
      [&](int depth, Json::parse_event_t, Json&) {
        too_deep = too_deep || depth > max_nesting;
        return !too_deep;
      },
      /*allow_exceptions=*/false);
  return too_deep ? Json(Json::value_t::discarded) : json;
}

}  // namespace

std::optional<int> whole_number(const Json& json) {
  if (!json.is_number()) return std::nullopt;
  const std::string text = json.dump();
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const std::string_view rest(end);
  if (error != std::errc() || !(rest.empty() || rest == ".0")) return std::nullopt;
  return number;
}

CompiledRow compile(const EventRow& row) {
  CompiledRow compiled;
  if (auto condition = compile_condition(parse_shallow(row.condition))) {
    compiled.condition = std::move(*condition);
  } else {
    compiled.errors.push_back(condition.error());
  }

  const Json actions = parse_shallow(row.actions);
  if (!actions.is_array()) {
    compiled.errors.push_back({.action = 0, .message = "the actions must be a JSON list"});
    return compiled;
  }
  for (std::size_t index = 0; index < actions.size(); ++index) {
    if (auto effect = compile_action(actions[index])) {
      compiled.effects.push_back(std::move(*effect));
    } else {
      compiled.errors.emplace_back(effect.error()).action = index;
    }
  }
  return compiled;
}

std::vector<RowError> check_row(const EventRow& row) { return compile(row).errors; }

}  // namespace guandu::world
