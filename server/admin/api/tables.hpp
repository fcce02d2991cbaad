#pragma once

#include <string>
#include <vector>

#include "server/admin/api/call.hpp"
#include "server/runtime/tabular.hpp"

namespace guandu::admin {

// `rows` is a list of lists, or of objects with the columns' keys in order. Null is an empty cell.
inline server::Tabular table_of(std::vector<std::string> columns, const Json& rows) {
  server::Tabular table{std::move(columns)};
  for (const Json& row : rows) {
    auto& cells = table.rows.emplace_back();
    for (const Json& value : row) {
      cells.push_back({value.is_string() ? value.get<std::string>()
                       : value.is_null() ? ""
                                         : text_of(value),
                       value.is_number()});
    }
    cells.resize(table.columns.size());
  }
  return table;
}

}  // namespace guandu::admin
