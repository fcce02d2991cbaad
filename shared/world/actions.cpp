#include <fmt/core.h>

#include <algorithm>

#include "shared/base/lookup.hpp"
#include "shared/world/syntax.hpp"

namespace guandu::world {
namespace {

using CompiledAction = Result<Effect, RowError>;

CompiledAction notice_to_history_log(const Json& call) {
  const auto type = call.size() == 3 ? whole_number(call[2]) : Notice{}.type;
  if (call.size() < 2 || call.size() > 3 || !(call[1].is_string() || call[1].is_null()) || !type) {
    return RowError{.message =
                        "NoticeToHistoryLog takes a text and, optionally, a type from 0 to 8"};
  }
  const std::string text = call[1].is_null() ? "" : call[1].get<std::string>();
  return Effect([text, kind = std::clamp(*type, 0, 8)](Month& month, int) {
    month.notices.push_back({month.date, kind, text});
  });
}

CompiledAction delete_event(const Json& call) {
  if (call.size() != 1) return RowError{.message = "DeleteEvent takes no arguments"};
  return Effect([](Month& month, int row_id) {
    if (!contains(month.deleted_rows, row_id)) month.deleted_rows.push_back(row_id);
  });
}

CompiledAction grant_gold(const Json& call) {
  const auto amount = call.size() == 2 ? whole_number(call[1]) : std::nullopt;
  if (!amount)
    return RowError{.message = R"(GrantGold takes one whole number: ["GrantGold", 100])"};
  return Effect([gold = *amount](Month& month, int) { month.gold_granted += gold; });
}

}  // namespace

Result<Effect, RowError> compile_action(const Json& action) {
  static const ById<CompiledAction (*)(const Json&)> registry{
      {"DeleteEvent", delete_event},
      {"GrantGold", grant_gold},
      {"NoticeToHistoryLog", notice_to_history_log},
  };
  if (!is_call(action)) return RowError{.message = "an action is a list that starts with a name"};
  const auto name = action[0].get<std::string>();
  if (const auto* compiler = find_by_id(registry, name)) return (*compiler)(action);

  RowError error{.message = fmt::format("unknown action `{}`", name), .unknown_name = name};
  for (const auto& entry : registry) error.known_names.push_back(entry.first);
  return error;
}

}  // namespace guandu::world
