// Rows and columns as text, for people and for spreadsheets.
#pragma once

#include <string>
#include <vector>

namespace guandu::server {

struct Tabular {
  struct Cell {
    std::string text;
    // Only the program's own numbers: they are set flush right, and left as they are in CSV.
    bool is_number = false;
  };

  std::vector<std::string> columns;
  std::vector<std::vector<Cell>> rows;
};

// In aligned columns, safe for a terminal.
std::string as_text(const Tabular& table);

// RFC 4180. Text that a spreadsheet would run as a formula gets a `'` before it.
std::string as_csv(const Tabular& table);

}  // namespace guandu::server
