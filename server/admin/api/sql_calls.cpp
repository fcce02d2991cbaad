#include <fmt/core.h>

#include "server/admin/api/handlers.hpp"
#include "server/admin/api/tables.hpp"

namespace guandu::admin {

Json run_sql(const Call& call) {
  const int seconds = call.whole("seconds", 5);
  storage::Rows found;
  try {
    found = call.inquiry(seconds).query(call.text("query"), call.whole("limit", 1000));
  } catch (const storage::BadQuery& error) {
    const bool late = std::string_view(error.what()) == "interrupted";
    throw Refused(400, "bad_query",
                  late ? fmt::format("the query was stopped at its deadline of {} s", seconds)
                       : error.what());
  }
  Json rows = Json::array();
  for (const auto& row : found.rows) {
    Json& values = rows.emplace_back(Json::array());
    for (const storage::Value& value : row) values.push_back(json_of(value));
  }
  std::string csv;
  if (call.arguments.value("csv", false))
    csv = server::as_csv(table_of(found.columns, std::exchange(rows, Json::array())));
  return {{"columns", found.columns},
          {"rows", std::move(rows)},
          {"truncated", found.more},
          {"csv", csv}};
}

Json show_schema(const Call& call) {
  return {{"tables", objects_of(call.inquiry().ask(storage::Question::schema, {}, 1000))}};
}

Json list_audit(const Call& call) {
  return page_of(call, "entries", storage::Question::audit, call.sql_arguments());
}

}  // namespace guandu::admin
