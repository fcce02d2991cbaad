#include "clients/terminal/ui/canvas.hpp"

#include <algorithm>
#include <utility>

#include "clients/terminal/ui/text.hpp"

namespace guandu::terminal {

void append(Prose& prose, const Prose& more) {
  prose.insert(prose.end(), more.begin(), more.end());
}

Prose wrap(const Prose& prose, int width) {
  Prose lines;
  for (const Paragraph& paragraph : prose) {
    for (std::string& line : wrap(paragraph.text, width)) {
      lines.push_back({std::move(line), paragraph.style});
    }
  }
  return lines;
}

Pane Pane::part(int x, int y, int width, int height) const {
  Pane inner = *this;
  x = std::clamp(x, 0, width_);
  y = std::clamp(y, 0, height_);
  inner.origin_ = {origin_.x + x, origin_.y + y};
  inner.width_ = std::clamp(width, 0, width_ - x);
  inner.height_ = std::clamp(height, 0, height_ - y);
  return inner;
}

// Half of a wide character cannot stay.
void Pane::set(int x, int y, Glyph glyph) const {
  x += origin_.x;
  y += origin_.y;
  if (!glyph.letters.empty() && canvas_->at(x, y).letters.empty()) {
    canvas_->at(x - 1, y).letters = U" ";
  }
  if (x + 1 < canvas_->width && canvas_->at(x + 1, y).letters.empty()) {
    canvas_->at(x + 1, y).letters = U" ";
  }
  canvas_->at(x, y) = std::move(glyph);
}

void Pane::put(int x, int y, std::string_view text, Style style) const {
  if (y < 0 || y >= height_) return;
  Glyph* last = nullptr;
  for (const char32_t letter : decode(text)) {
    const int size = columns(letter);
    if (size == 0) {
      if (last) last->letters += letter;
      continue;
    }
    if (x + size > width_) return;
    if (x >= 0) {
      set(x, y, {{letter}, style});
      if (size == 2) set(x + 1, y, {U"", style});
      last = &canvas_->at(origin_.x + x, origin_.y + y);
    }
    x += size;
  }
}

int Pane::write(const Prose& prose, int skipped) const {
  int count = 0;
  for (const Paragraph& line : wrap(prose, width_))
    put(0, count++ - skipped, line.text, line.style);
  return count;
}

void Pane::write_tail(const Prose& prose) const {
  const auto kept = std::min<std::ptrdiff_t>(std::ssize(prose), height_);
  const Prose lines = wrap(Prose(prose.end() - kept, prose.end()), width_);
  write(lines, std::max(0, static_cast<int>(lines.size()) - height_));
}

void Pane::rule_across(int y) const {
  for (int x = 0; x < width_; ++x) put(x, y, "─", style::faint);
}

void Pane::rule_down(int x) const {
  for (int y = 0; y < height_; ++y) put(x, y, "│", style::faint);
}

Pane Pane::box(const std::string& title, int width, int height) const {
  width = std::min(width + 4, width_);
  height = std::min(height + 2, height_);
  const Pane frame = part((width_ - width) / 2, (height_ - height) / 2, width, height);
  const std::string edge = encode(std::u32string(std::max(0, width - 2), U'─'));
  for (int y = 0; y < height; ++y) frame.put(0, y, "│" + fit("", width - 2) + "│");
  frame.put(0, 0, "┌" + edge + "┐");
  frame.put(0, height - 1, "└" + edge + "┘");
  if (!title.empty()) frame.part(2, 0, width - 4, 1).put(0, 0, " " + title + " ", style::heading);
  return frame.part(2, 1, width - 4, height - 2);
}

void Pane::place_cursor(int x, int y) const { canvas_->cursor = {origin_.x + x, origin_.y + y}; }

}  // namespace guandu::terminal
