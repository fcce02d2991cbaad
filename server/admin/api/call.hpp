// What every handler of the admin API is given, and what they have in common.
#pragma once

#include <nlohmann/json.hpp>

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "server/admin/api/api.hpp"
#include "storage/inquiry/inquiry.hpp"

namespace guandu::admin {

using Json = nlohmann::ordered_json;

// Ends a call with that status.
struct Refused : std::runtime_error {
  Refused(unsigned http_status, std::string error_code, const std::string& message,
          std::vector<std::string> found = {})
      : std::runtime_error(message),
        status(http_status),
        code(std::move(error_code)),
        problems(std::move(found)) {}

  unsigned status;
  std::string code;
  std::vector<std::string> problems;
};

inline Refused bad_request(const std::string& message) { return {400, "bad_request", message}; }
inline Refused not_found(const std::string& what) {
  return {404, "not_found", "There is no such " + what + "."};
}

struct Call {
  const Context& context;
  std::string actor;
  // The route's command.
  std::string action;
  // From the path, the query and the body, checked against the route's parameters.
  Json arguments;

  // These three are there if the route says that it needs them.
  const server::Services& services() const { return *context.services; }
  const server::Rooms& rooms() const { return *context.rooms; }
  Upkeep& upkeep() const { return *context.upkeep; }
  const storage::AdminStore& store() const { return services().stores.admin; }

  bool has(const char* name) const { return arguments.contains(name); }
  std::string text(const char* name) const { return arguments.value(name, ""); }
  int whole(const char* name, int fallback = 0) const { return arguments.value(name, fallback); }

  // About the argument `subject`, with the others but a file as its detail.
  storage::AuditEntry audit_entry(const char* subject = "") const;
  // True once the time is up, or the server is stopping.
  std::function<bool()> deadline(int seconds) const;
  storage::Inquiry inquiry(int seconds = 20) const;
  // As a question's parameters.
  storage::Arguments sql_arguments() const;
};

Json done_answer();
Json json_of(const storage::Value& value);
// An object for each row.
Json objects_of(const storage::Rows& rows);
// `{key: [...], "more": ...}`, by the arguments `limit` and `offset`.
Json page_of(const Call& call, const char* key, storage::Question question,
             const storage::Arguments& arguments);

// Throws Refused if it is no JSON, or nests too deeply to be handled safely.
Json parse_json(const std::string& text, const std::string& what);
// The argument, which may be given as JSON or as text that holds JSON.
Json json_argument(const Call& call, const char* name);
// Bytes that are not UTF-8 are replaced.
std::string text_of(const Json& json);
// `YEAR-MONTH`, or with `month` also `YEAR`, as twelve times the year plus the month.
std::int64_t month_argument(const Call& call, const char* name, std::optional<int> month = {});
// One visible line.
std::string line_argument(const Call& call, const char* name, int longest);

}  // namespace guandu::admin
