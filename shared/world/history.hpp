// A save's chronicle, and the markup that its lines are written in.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "shared/base/date.hpp"

namespace guandu::world {

// The types that the rules themselves write with.
inline constexpr int plain_news = 2;
inline constexpr int great_news = 6;
inline constexpr int alarming_news = 8;

struct Notice {
  Date date;
  // 0 to 8: chooses the line's prefix.
  int type = plain_news;
  std::string text;

  bool operator==(const Notice&) const = default;
};

enum class Ink : std::uint8_t {
  plain,
  red,
  blue,
  green,
  magenta,
  cyan,
  lime,
  sky,
  orange,
  yellow,
  white,
};

struct Span {
  std::string text;
  Ink ink = Ink::plain;
  bool bold = false;
  bool small = false;

  bool operator==(const Span&) const = default;
};

// Whatever is no tag is text.
std::vector<Span> spans_of(std::string_view markup);
std::string plain_text(std::string_view markup);
// In markup: a mark and as much of the date as the type asks for.
std::string prefix_of(const Notice& notice);

}  // namespace guandu::world
