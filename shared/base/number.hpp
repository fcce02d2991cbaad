#pragma once

#include <charconv>
#include <concepts>
#include <memory>
#include <optional>
#include <string_view>

namespace guandu {

// Unset unless all of the text is a decimal number that fits.
template <std::integral Number = int>
std::optional<Number> whole_number_in(std::string_view text) {
  Number number = 0;
  const char* const end = std::to_address(text.end());
  const auto read = std::from_chars(std::to_address(text.begin()), end, number);
  if (read.ec != std::errc() || read.ptr != end) return std::nullopt;
  return number;
}

}  // namespace guandu
