#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

namespace guandu {

__extension__ using Wide = __int128;

// A decimal with six places. Each step rounds half away from zero, and saturates.
class Fixed {
 public:
  static constexpr std::int64_t scale = 1'000'000;

  constexpr Fixed() = default;
  constexpr Fixed(std::int64_t whole) : millionths_(fit(Wide{whole} * scale)) {}

  static constexpr Fixed from_millionths(Wide millionths) {
    Fixed number;
    number.millionths_ = fit(millionths);
    return number;
  }
  // Reads `-1.25` or `5e-7`.
  static std::optional<Fixed> parse(std::string_view text);

  constexpr std::int64_t millionths() const { return millionths_; }
  // Half up.
  constexpr std::int64_t rounded() const {
    const Wide raised = Wide{millionths_} + (scale / 2);
    return static_cast<std::int64_t>((raised / scale) - (raised % scale < 0 ? 1 : 0));
  }
  constexpr int rounded_into(int least, int most) const {
    return static_cast<int>(std::clamp<std::int64_t>(rounded(), least, most));
  }
  // With all six places.
  std::string text() const;

  constexpr Fixed operator-() const { return from_millionths(-Wide{millionths_}); }
  friend constexpr Fixed operator+(Fixed left, Fixed right) {
    return from_millionths(Wide{left.millionths_} + right.millionths_);
  }
  friend constexpr Fixed operator-(Fixed left, Fixed right) { return left + -right; }
  friend constexpr Fixed operator*(Fixed left, Fixed right) {
    return quotient(Wide{left.millionths_} * right.millionths_, scale);
  }
  // A share of nothing is nothing, so dividing by zero gives zero.
  friend constexpr Fixed operator/(Fixed left, Fixed right) {
    return right == 0 ? Fixed{} : quotient(Wide{left.millionths_} * scale, right.millionths_);
  }
  friend constexpr auto operator<=>(Fixed, Fixed) = default;

 private:
  static constexpr std::int64_t fit(Wide value) {
    constexpr Wide most = std::numeric_limits<std::int64_t>::max();
    return static_cast<std::int64_t>(std::clamp(value, -most, most));
  }
  static constexpr Fixed quotient(Wide dividend, Wide divisor) {
    const Wide half = (dividend < 0) == (divisor < 0) ? divisor / 2 : -divisor / 2;
    return from_millionths((dividend + half) / divisor);
  }

  std::int64_t millionths_ = 0;
};

constexpr Fixed percent(std::int64_t hundredths) {
  return Fixed::from_millionths(Wide{hundredths} * (Fixed::scale / 100));
}

}  // namespace guandu
