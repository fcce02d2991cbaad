#pragma once

#include <string>

#include "shared/base/date.hpp"

namespace guandu::world {

// A line of a save's chronicle.
struct Notice {
  Date date;
  // 0 to 8: how a client should mark the line.
  int type = 2;
  std::string text;

  bool operator==(const Notice&) const = default;
};

}  // namespace guandu::world
