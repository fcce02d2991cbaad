#pragma once

#include <string>
#include <string_view>

#include "guandu/v1/wire.pb.h"

namespace guandu::fuzz {

// One line of an input: a digit, a letter and the rest.
struct Step {
  enum class Kind : char {
    json = 'j',
    // In hexadecimal, on the line.
    binary = 'b',
    // For as many seconds as the digit's power of four.
    wait = 'w',
    restart = 'r',
  };

  static Step from_line(std::string_view line);
  static Step sending(int sender, Kind form, const v1::ClientMessage& message);
  std::string line() const;

  // Who sends it.
  int digit = 0;
  Kind kind = Kind::json;
  std::string bytes;
};

}  // namespace guandu::fuzz
