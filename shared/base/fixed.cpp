#include "shared/base/fixed.hpp"

#include <charconv>

namespace guandu {
namespace {

bool all_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

std::optional<int> exponent_in(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  if (!all_digits(text) || text.size() > 4) return std::nullopt;
  int exponent = 0;
  std::from_chars(text.data(), text.data() + text.size(), exponent);
  return negative ? -exponent : exponent;
}

}  // namespace

std::optional<Fixed> Fixed::parse(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (negative) text.remove_prefix(1);
  const std::size_t mark = text.find_first_of("eE");
  const auto exponent = mark == std::string_view::npos ? 0 : exponent_in(text.substr(mark + 1));
  std::string digits(text.substr(0, mark));
  const std::size_t point = std::min(digits.find('.'), digits.size());
  digits.erase(point, 1);
  if (!exponent || !all_digits(digits)) return std::nullopt;

  // One place more than is kept, to round by.
  const std::int64_t places = static_cast<std::int64_t>(point) + *exponent + 7;
  constexpr Wide too_large = Wide{1} << 100;
  Wide number = 0;
  for (std::int64_t place = 0; place < places && number < too_large; ++place) {
    number = (number * 10) + (place < std::ssize(digits) ? digits[place] - '0' : 0);
  }
  number = (number + 5) / 10;
  return from_millionths(negative ? -number : number);
}

std::string Fixed::text() const {
  const std::int64_t size = millionths_ < 0 ? -millionths_ : millionths_;
  return (millionths_ < 0 ? "-" : "") + std::to_string(size / scale) + '.' +
         std::to_string(scale + (size % scale)).substr(1);
}

}  // namespace guandu
