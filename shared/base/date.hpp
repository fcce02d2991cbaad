#pragma once

#include <compare>

namespace guandu {

struct Date {
  int year = 180;
  int month = 1;

  auto operator<=>(const Date&) const = default;
};

constexpr Date month_after(Date date) {
  return date.month == 12 ? Date{date.year + 1, 1} : Date{date.year, date.month + 1};
}

}  // namespace guandu
