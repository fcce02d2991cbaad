#include "server/cli/admin/printing.hpp"

#include <fmt/core.h>

#include "server/admin/api/tables.hpp"
#include "server/cli/json_output.hpp"
#include "server/runtime/text.hpp"

namespace guandu::cli {
namespace {

using admin::Json;

std::string shown_safely(const Json& value) {
  return server::printable(value.is_string() ? value.get<std::string>() : admin::text_of(value));
}

void print_list(const std::string& heading, const Json& list) {
  if (!heading.empty()) fmt::print("\n{}:\n", server::printable(heading));
  if (!list.front().is_object()) {
    for (const Json& line : list) fmt::print("  {}\n", shown_safely(line));
    return;
  }
  std::vector<std::string> columns;
  for (const auto& field : list.front().items()) columns.push_back(field.key());
  fmt::print("{}", server::as_text(admin::table_of(std::move(columns), list)));
}

// Single values first, then a table for each list.
void print_fields(const Json& fields) {
  bool headed = std::ranges::count_if(fields, &Json::is_array) > 1;
  for (const auto& [key, value] : fields.items()) {
    if (value.is_object()) print_fields(value);
    if (value.is_array() || value.is_null() || key == "more") continue;
    headed = true;
    if (!value.is_object()) fmt::print("{}: {}\n", server::printable(key), shown_safely(value));
  }
  for (const auto& [key, value] : fields.items()) {
    if (value.is_array() && !value.empty()) print_list(headed ? key : "", value);
    if (value.is_array() && value.empty() && !headed)
      fmt::print(stderr, "no {}\n", server::printable(key));
  }
  if (fields.value("more", false)) fmt::print(stderr, "there are more; see --limit and --offset\n");
}

void print_query(const Json& answer, bool as_json) {
  const std::vector<std::string> columns = answer.at("columns");
  if (as_json) {
    Json objects = Json::array();
    for (const Json& row : answer.at("rows")) {
      Json& object = objects.emplace_back(Json::object());
      for (std::size_t column = 0; column < columns.size(); ++column) {
        // Two columns may have one name.
        std::string key = columns[column];
        for (int number = 2; object.contains(key); ++number)
          key = fmt::format("{}:{}", columns[column], number);
        object[key] = row.at(column);
      }
    }
    print_json(objects);
  } else {
    const std::string csv = answer.at("csv");
    fmt::print("{}",
               csv.empty() ? server::as_text(admin::table_of(columns, answer.at("rows"))) : csv);
  }
  if (answer.at("truncated") == true) fmt::print(stderr, "rows were left out; see --limit\n");
}

}  // namespace

int print_answer(const admin::Route& route, const server::HttpAnswer& answer, bool as_json) {
  Json body = Json::parse(answer.body, nullptr, false);
  if (!body.is_object() || (answer.status != 200 && !body.contains("error"))) {
    throw std::runtime_error(fmt::format(
        "the answer, with status {}, is not the admin API's; does --url lack the base path?",
        answer.status));
  }
  if (answer.status != 200) {
    fmt::print(stderr, "guandu: {}\n", shown_safely(body.at("error").at("message")));
    for (const Json& problem : body.at("error").at("problems"))
      fmt::print(stderr, "  {}\n", shown_safely(problem));
    return 1;
  }
  if (route.command == "sql") {
    print_query(body, as_json);
  } else if (route.command == "saves export") {
    fmt::print("{}", body.at("file").get<std::string>());
  } else if (as_json || route.command == "openapi") {
    print_json(body);
  } else {
    for (const Json& node : body.value("silent_nodes", Json::array()))
      fmt::print(stderr, "the node {} did not answer\n", shown_safely(node));
    body.erase("silent_nodes");
    print_fields(body);
  }
  return 0;
}

}  // namespace guandu::cli
