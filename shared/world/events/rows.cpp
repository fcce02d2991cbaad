#include "shared/world/events/rows.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "shared/world/events/syntax.hpp"

namespace guandu::world {
namespace {

constexpr int max_nesting = 64;

// Keeps nothing: with a callback, the parser goes over a whole list for each object that it adds.
void refuse_if_too_deep(const std::string& text) {
  const auto opens = [](char letter) { return letter == '[' || letter == '{'; };
  if (std::ranges::count_if(text, opens) <= max_nesting) return;
  const auto watch = [](int depth, Json::parse_event_t event, Json&) {
    if (depth < max_nesting || event == Json::parse_event_t::key) return false;
    throw BadCall({.message = fmt::format("it nests more than {} deep", max_nesting)});
  };
  std::ignore = Json::parse(text, watch, /*allow_exceptions=*/false);
}

// Throws BadCall if it is no JSON, or nests deeper than it is safe to recurse.
Json parse_shallow(const std::string& text) {
  refuse_if_too_deep(text);
  Json json = Json::parse(text, nullptr, /*allow_exceptions=*/false);
  if (json.is_discarded()) throw BadCall({.message = "it is not valid JSON"});
  return json;
}

// Notes what `compile_part` mentions, or what is wrong with it, as being about `action`.
template <typename Compile>
void compile_into(RowReport& report, std::optional<std::size_t> action, Compile compile_part) {
  std::vector<Mention> mentions;
  try {
    compile_part(mentions);
  } catch (const BadCall& bad) {
    report.errors.emplace_back(bad.error).action = action;
  }
  for (Mention& mention : mentions)
    report.mentions.emplace_back(std::move(mention)).action = action;
}

}  // namespace

CompiledRow compile(const EventRow& row, RowKind kind) {
  CompiledRow compiled;
  compile_into(compiled.report, std::nullopt, [&](std::vector<Mention>& mentions) {
    compiled.condition = compile_condition(parse_shallow(row.condition), mentions);
  });

  Json actions;
  compile_into(compiled.report, 0, [&](std::vector<Mention>&) {
    Json parsed = parse_shallow(row.actions);
    if (!parsed.is_array()) throw BadCall({.message = "the actions must be a JSON list"});
    actions = std::move(parsed);
  });
  for (std::size_t index = 0; index < actions.size(); ++index) {
    compile_into(compiled.report, index, [&](std::vector<Mention>& mentions) {
      compiled.actions.push_back(compile_action(actions[index], mentions));
      if (kind == RowKind::initial && compiled.actions.back().name == "DeleteEvent") {
        throw BadCall({.message = "DeleteEvent: an initial event has no row to delete"});
      }
    });
  }
  return compiled;
}

RowReport inspect_row(const EventRow& row, RowKind kind) { return compile(row, kind).report; }

std::vector<RowError> check_row(const EventRow& row, RowKind kind) {
  return inspect_row(row, kind).errors;
}

std::string describe(const EventRow& row, const RowError& error) {
  const std::string part = error.action ? fmt::format("action {}", *error.action + 1) : "condition";
  return fmt::format("event row {}, {}: {}", row.id, part, error.message);
}

Result<Evaluation, RowError> evaluate(const std::string& condition, const Env& env) {
  const CompiledRow compiled = compile({.condition = condition, .actions = "[]"}, RowKind::stored);
  if (!compiled.report.errors.empty()) return compiled.report.errors.front();
  Evaluation evaluation{.chain = "["};
  evaluation.value = compiled.condition(env, &evaluation.chain);
  evaluation.chain += ']';
  return evaluation;
}

}  // namespace guandu::world
