#include "tests/limits/gauge/table.hpp"

#include <gmock/gmock.h>

#include <sstream>

#include "tests/support/files.hpp"

namespace guandu::test {
namespace {

std::vector<std::string> cells_of(const std::string& row) {
  std::vector<std::string> cells;
  std::istringstream text(row.substr(1));
  for (std::string cell; std::getline(text, cell, '|');) {
    cells.push_back(cell.size() > 2 ? cell.substr(1, cell.size() - 2) : "");
  }
  return cells;
}

Limit limit_in(std::vector<std::string> cells) {
  std::string& figure = cells.at(2);
  std::erase(figure, ',');
  std::erase(cells.at(4), '`');
  const std::size_t unit = figure.ends_with("MiB")   ? 1024 * 1024
                           : figure.ends_with("KiB") ? 1024
                                                     : 1;
  return {cells[1], std::stoul(figure), std::stoul(figure) * unit, cells[4]};
}

}  // namespace

const std::vector<Limit>& documented_limits() {
  static const std::vector<Limit> limits = [] {
    std::vector<Limit> rows;
    std::istringstream page(read_file(source_path("docs/limits.md")));
    for (std::string line; std::getline(page, line);) {
      if (line.starts_with("| |") || line.starts_with("| **"))
        rows.push_back(limit_in(cells_of(line)));
    }
    return rows;
  }();
  return limits;
}

std::size_t most_of(std::string_view name) {
  const auto is_meant = [&](const Limit& limit) { return limit.name.starts_with(name); };
  if (std::ranges::count_if(documented_limits(), is_meant) != 1) {
    throw std::invalid_argument("docs/limits.md has no one row for: " + std::string(name));
  }
  return std::ranges::find_if(documented_limits(), is_meant)->most;
}

void expect_limit(std::string_view name, std::string_view words, std::size_t far,
                  const Attempt& attempt) {
  SCOPED_TRACE(name);
  const std::size_t most = most_of(name);
  ASSERT_GT(far, most);
  EXPECT_EQ(attempt(most), "");
  EXPECT_THAT(attempt(most + 1), testing::HasSubstr(std::string(words)));
  EXPECT_NE(attempt(far), "");
}

std::string repeated(std::string_view text, std::size_t count, std::string_view between) {
  std::string all;
  for (std::size_t number = 1; number <= count; ++number) {
    if (number > 1) all += between;
    std::string_view rest = text;
    for (std::size_t mark = 0; (mark = rest.find('#')) != std::string_view::npos;
         rest.remove_prefix(mark + 1)) {
      all.append(rest.substr(0, mark)).append(std::to_string(number));
    }
    all += rest;
  }
  return all;
}

std::string nested(std::size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); }

std::string disordered_accents(std::size_t bytes) {
  return "a" + repeated("\u0301\u0323", bytes / 4);
}

}  // namespace guandu::test
