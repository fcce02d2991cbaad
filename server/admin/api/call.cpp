#include "server/admin/api/call.hpp"

#include <fmt/core.h>

#include <array>
#include <tuple>

#include "server/admin/upkeep/upkeep.hpp"
#include "server/runtime/breather.hpp"
#include "server/runtime/text.hpp"
#include "shared/base/number.hpp"

namespace guandu::admin {
namespace {

constexpr int deepest_json = 100;
// Of one object, which is searched for each key that it gains.
constexpr int most_json_keys = 1000;

// SQLite has no booleans.
constexpr std::array<std::string_view, 6> boolean_columns{"finished", "imported", "registered",
                                                          "deleted",  "banned",   "draining"};

}  // namespace

storage::AuditEntry Call::audit_entry(const char* subject) const {
  Json detail = arguments;
  detail.erase("file");
  detail.erase(subject);
  return {actor, action, text(subject), text_of(detail)};
}

// Long work asks all the time, so this is also where it makes way for players.
std::function<bool()> Call::deadline(int seconds) const {
  using Clock = std::chrono::steady_clock;
  return [upkeep = context.upkeep, end = Clock::now() + std::chrono::seconds(seconds),
          breather = server::Breather()]() mutable {
    if (upkeep != nullptr) breather.pause_if_due();
    return Clock::now() >= end || (upkeep != nullptr && upkeep->is_stopping());
  };
}

storage::Inquiry Call::inquiry(int seconds) const {
  return {context.database, server::name_key, deadline(seconds)};
}

storage::Arguments Call::sql_arguments() const {
  storage::Arguments bound;
  for (const auto& [name, value] : arguments.items()) {
    if (value.is_string()) bound[name] = value.get<std::string>();
    if (value.is_boolean()) bound[name] = std::int64_t{value.get<bool>()};
    if (value.is_number_integer()) bound[name] = value.get<std::int64_t>();
  }
  return bound;
}

Json done_answer() { return {{"done", true}}; }

Json json_of(const storage::Value& value) {
  return std::visit(Overloaded{[](std::monostate) { return Json(); },
                               [](const auto& held) { return Json(held); }},
                    value);
}

Json objects_of(const storage::Rows& rows) {
  Json objects = Json::array();
  for (const auto& row : rows.rows) {
    Json object = Json::object();
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string& name = rows.columns[column];
      object[name] =
          contains(boolean_columns, name) ? Json(json_of(row[column]) == 1) : json_of(row[column]);
    }
    objects.push_back(std::move(object));
  }
  return objects;
}

Json page_of(const Call& call, const char* key, storage::Question question,
             const storage::Arguments& arguments) {
  const storage::Rows rows = call.inquiry().ask(question, arguments, call.whole("limit", 50));
  return {{key, objects_of(rows)}, {"more", rows.more}};
}

Json parse_json(const std::string& text, const std::string& what) {
  try {
    // The first pass keeps nothing: with a callback, the parser goes over a whole list for each
    // object that it adds.
    std::array<int, deepest_json + 1> keys{};
    std::ignore = Json::parse(text, [&](int depth, Json::parse_event_t event, const Json&) {
      if (event != Json::parse_event_t::key) {
        if (depth >= deepest_json) throw bad_request(what + " is nested too deeply.");
        keys.at(depth + 1) = 0;
      } else if (++keys.at(depth) > most_json_keys) {
        throw bad_request(
            fmt::format("{} has an object of more than {} keys.", what, most_json_keys));
      }
      return false;
    });
    return Json::parse(text);
  } catch (const Json::exception& error) {
    const std::string why = error.what();
    throw bad_request(fmt::format("{} is not JSON: {}", what, why.substr(why.find(' ') + 1, 200)));
  }
}

Json json_argument(const Call& call, const char* name) {
  const Json& given = call.arguments.at(name);
  return given.is_string() ? parse_json(given.get<std::string>(), fmt::format("`{}`", name))
                           : given;
}

std::string text_of(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::int64_t month_argument(const Call& call, const char* name, std::optional<int> month) {
  const std::string text = call.text(name);
  const std::size_t dash = text.find('-');
  const auto year = whole_number_in(text.substr(0, dash));
  if (dash != std::string::npos) month = whole_number_in(text.substr(dash + 1));
  if (!year || !month || *month < 1 || *month > 12) {
    throw bad_request(fmt::format("`{}` must be a year and a month, such as 190-1.", name));
  }
  return (std::int64_t{12} * *year) + *month;
}

std::string line_argument(const Call& call, const char* name, int longest) {
  const auto line = server::checked_name(call.text(name), longest);
  if (!line)
    throw bad_request(
        fmt::format("`{}` must be one visible line of 1 to {} characters.", name, longest));
  return *line;
}

}  // namespace guandu::admin
