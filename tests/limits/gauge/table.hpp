// The table in docs/limits.md, and trying its figures out.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace guandu::test {

struct Limit {
  std::string name;
  // Before and after its unit, such as KiB, is applied.
  std::size_t written = 0;
  std::size_t most = 0;
  // A flag or a constant; empty if the table names none.
  std::string set_by;
};

const std::vector<Limit>& documented_limits();
// Throws unless exactly one limit's name begins so.
std::size_t most_of(std::string_view name);

// Why input of that size is refused; empty if it is taken.
using Attempt = std::function<std::string(std::size_t size)>;

// Input at the limit is taken. One more is refused with `words`, and so is `far`, for any reason.
void expect_limit(std::string_view name, std::string_view words, std::size_t far,
                  const Attempt& attempt);

// `count` times, with each `#` as the number of that time.
std::string repeated(std::string_view text, std::size_t count, std::string_view between = "");
// `depth` lists within each other.
std::string nested(std::size_t depth);
// Two accents by turns, which have to be put in order before texts can be compared.
std::string disordered_accents(std::size_t bytes);

}  // namespace guandu::test
