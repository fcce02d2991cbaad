// Why a row did or did not fire. Firings are recorded; for the rest, the condition is evaluated
// anew.
#include <fmt/core.h>

#include "server/admin/api/handlers.hpp"
#include "server/admin/api/save_access.hpp"
#include "shared/world/events/rows.hpp"

namespace guandu::admin {
namespace {

constexpr std::size_t most_firings_shown = 20;

std::int64_t month_number(Date date) { return (std::int64_t{12} * date.year) + date.month; }

Date date_numbered(std::int64_t month) {
  return {static_cast<int>((month - 1) / 12), static_cast<int>((month - 1) % 12) + 1};
}

bool is_logic(const Json& condition) {
  if (!condition.is_array()) return false;
  std::string name = condition.front();
  for (char& letter : name) letter = static_cast<char>(std::tolower(letter));
  return name == "and" || name == "or" || name == "xor" || name == "not";
}

// The condition and then its operands, those that a dispatch would skip included.
void add_clauses(const Json& condition, const world::Env& env, int depth, Json& clauses) {
  const bool logic = is_logic(condition);
  clauses.push_back({{"depth", depth},
                     {"clause", logic ? condition.front() : Json(text_of(condition))},
                     {"holds", world::evaluate(text_of(condition), env)->value}});
  for (std::size_t index = 1; logic && index < condition.size(); ++index)
    add_clauses(condition[index], env, depth + 1, clauses);
}

struct Finding {
  const char* verdict;
  std::string reason;
};

// `latest` is the last month in which the row's target can have come round.
Finding why_not(const EventRow& row, bool holds, std::int64_t month, std::int64_t latest,
                const std::string& calendar_error) {
  if (month > latest && !calendar_error.empty()) {
    return {"calendar_stopped", "The calendar has stopped before that month: " + calendar_error};
  }
  if (month > latest) {
    return {"not_yet",
            fmt::format(
                "That month's {} has not come. With today's flags and nations the condition {}.",
                name_of(row.target), holds ? "will hold" : "will not hold")};
  }
  if (!holds)
    return {"condition_false",
            "The condition does not hold for that month, with today's flags and nations."};
  if (row.target != EventTarget::month && row.target != EventTarget::pre_month) {
    return {"not_raised",
            fmt::format("The condition holds, but the row runs only on {}. That did not happen in "
                        "that month, or the row, the flags or the nations were different then.",
                        name_of(row.target))};
  }
  return {
      "not_run",
      "The condition holds as things are today. So the row, the flags or the nations have changed "
      "since; or the save did not play that month; or it lies before the last 10,000 firings."};
}

}  // namespace

Json explain_event(const Call& call) {
  const OpenedSave save = open_save(call);
  const world::World& world = save.progress.world;
  const std::string& calendar_error = save.stored.row.calendar_error;
  const EventRow* row = find_where(save.stored.events, &EventRow::id, call.whole("event"));

  // Only MONTH is raised under the new date.
  const std::int64_t latest =
      month_number(world.date) - (row != nullptr && row->target != EventTarget::month ? 1 : 0);
  storage::Arguments arguments = call.sql_arguments();
  const Json firings =
      objects_of(call.inquiry().ask(storage::Question::firings, arguments, most_firings_shown));
  if (row == nullptr && firings.empty()) throw not_found("event row");
  std::int64_t month = calendar_error.empty() ? latest : latest + 1;
  if (row == nullptr)
    month = month_number({firings.front().at("year"), firings.front().at("month")});
  if (call.has("date")) month = month_argument(call, "date");
  arguments["month"] = month;
  const bool fired = !call.inquiry().ask(storage::Question::firings, arguments, 1).rows.empty();

  const Date date = date_numbered(month);
  Json clauses = Json::array();
  Finding finding{"deleted", "The row did not fire in that month, and has been deleted."};
  if (row != nullptr) {
    if (const auto errors = world::check_row(*row); errors.empty()) {
      const world::Env env{date, world.start_year, static_cast<int>(world.nations.size()),
                           &save.progress.flags};
      add_clauses(Json::parse(row->condition), env, 0, clauses);
      finding = why_not(*row, clauses.front().at("holds"), month, latest, calendar_error);
    } else {
      finding = {"broken", world::describe(*row, errors.front())};
    }
  }
  if (fired)
    finding = {"fired", row == nullptr ? "The row fired, and has been deleted." : "The row fired."};
  return {{"year", date.year},          {"month", date.month},      {"fired", fired},
          {"verdict", finding.verdict}, {"reason", finding.reason}, {"clauses", clauses},
          {"firings", firings}};
}

}  // namespace guandu::admin
