#pragma once

namespace guandu::terminal {

// A character, or one of the keys below.
using Key = char32_t;

namespace key {
inline constexpr Key tab = U'\t';
inline constexpr Key enter = U'\n';
inline constexpr Key escape = 0x1b;
inline constexpr Key backspace = 0x7f;
inline constexpr Key erase_line = 0x15;
// Past the last character.
inline constexpr Key up = 0x110000;
inline constexpr Key down = up + 1;
inline constexpr Key left = up + 2;
inline constexpr Key right = up + 3;
inline constexpr Key page_up = up + 4;
inline constexpr Key page_down = up + 5;
inline constexpr Key back_tab = up + 6;
}  // namespace key

// `h`, `j`, `k` and `l` as the arrows, and the space bar as Enter.
constexpr Key unalias(Key pressed) {
  switch (pressed) {
    case U'h': return key::left;
    case U'j': return key::down;
    case U'k': return key::up;
    case U'l': return key::right;
    case U' ': return key::enter;
    default: return pressed;
  }
}

}  // namespace guandu::terminal
