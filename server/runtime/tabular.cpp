#include "server/runtime/tabular.hpp"

#include <algorithm>

#include "server/runtime/text.hpp"

namespace guandu::server {
namespace {

using Row = std::vector<Tabular::Cell>;

std::vector<Row> with_headings(const Tabular& table) {
  std::vector<Row> rows(1);
  for (const std::string& column : table.columns) rows[0].push_back({column});
  rows.insert(rows.end(), table.rows.begin(), table.rows.end());
  return rows;
}

// Spreadsheets skip white space before they look for a formula.
bool looks_like_a_formula(std::string_view text) {
  const std::size_t start = text.find_first_not_of(" \t\r\n");
  return text.starts_with('\t') || text.starts_with('\r') ||
         (start != std::string_view::npos &&
          std::string_view("=+-@").find(text[start]) != std::string_view::npos);
}

std::string csv_field(const Tabular::Cell& cell) {
  std::string text = !cell.is_number && looks_like_a_formula(cell.text) ? "'" : "";
  text += cell.text;
  // Some locales split on semicolons, which would start a new cell inside this one.
  if (text.find_first_of("\",;\t\r\n") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

}  // namespace

std::string as_text(const Tabular& table) {
  std::vector<Row> rows = with_headings(table);
  std::vector<int> widths(table.columns.size());
  for (Row& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      row[column].text = printable(row[column].text);
      widths[column] = std::max(widths[column], columns_taken_by(row[column].text));
      if (row[column].is_number) rows[0][column].is_number = true;
    }
  }
  std::string text;
  for (const Row& row : rows) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
      const Tabular::Cell& cell = row[column];
      const std::string padding(widths[column] - columns_taken_by(cell.text), ' ');
      line += (cell.is_number ? padding + cell.text : cell.text + padding) + "  ";
    }
    text += line.erase(line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

std::string as_csv(const Tabular& table) {
  std::string text;
  for (const Row& row : with_headings(table)) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      text += (column == 0 ? "" : ",") + csv_field(row[column]);
    }
    text += "\r\n";
  }
  return text;
}

}  // namespace guandu::server
