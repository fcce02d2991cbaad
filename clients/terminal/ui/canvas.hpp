#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace guandu::terminal {

// Colours are numbers of the 256-colour palette, or -1 for the terminal's own.
struct Style {
  int ink = -1;
  int paper = -1;
  bool bold = false;
  bool dim = false;
  bool reverse = false;
};

namespace style {
inline constexpr Style strong{.bold = true};
inline constexpr Style faint{.dim = true};
inline constexpr Style heading{.ink = 3, .bold = true};
inline constexpr Style chosen{.reverse = true};
inline constexpr Style alarm{.ink = 1, .bold = true};
inline constexpr Style speech{.ink = 6};
}  // namespace style

struct Paragraph {
  std::string text;
  Style style;
};
using Prose = std::vector<Paragraph>;

void append(Prose& prose, const Prose& more);
// One paragraph for each line.
Prose wrap(const Prose& prose, int width);

struct Spot {
  int x = 0;
  int y = 0;
  auto operator<=>(const Spot&) const = default;
};

struct Glyph {
  // A letter and its combining marks; empty for the right half of a wide one.
  std::u32string letters = U" ";
  Style style;
};

// One frame of the whole screen.
struct Canvas {
  Canvas(int columns, int rows) : width(columns), height(rows), glyphs(columns * rows) {}

  Glyph& at(int x, int y) { return glyphs[y * width + x]; }
  const Glyph& at(int x, int y) const { return glyphs[y * width + x]; }

  int width;
  int height;
  std::vector<Glyph> glyphs;
  std::optional<Spot> cursor;
};

// A rectangle of a canvas. All text reaches the screen through here, and is cut at the edges.
class Pane {
 public:
  explicit Pane(Canvas& canvas) : canvas_(&canvas), width_(canvas.width), height_(canvas.height) {}

  int width() const { return width_; }
  int height() const { return height_; }
  Pane part(int x, int y, int width, int height) const;
  Pane below(int rows) const { return part(0, rows, width_, height_ - rows); }

  void put(int x, int y, std::string_view text, Style style = {}) const;
  // Wraps it, and leaves out the first `skipped` lines. Returns the number of lines in all.
  int write(const Prose& prose, int skipped = 0) const;
  // Keeps the end in view.
  void write_tail(const Prose& prose) const;
  void rule_across(int y) const;
  void rule_down(int x) const;
  // Clears and frames a box in the middle, and returns its inside, which is at most of this size.
  Pane box(const std::string& title, int width, int height) const;
  void place_cursor(int x, int y) const;

 private:
  void set(int x, int y, Glyph glyph) const;

  Canvas* canvas_;
  Spot origin_;
  int width_;
  int height_;
};

}  // namespace guandu::terminal
