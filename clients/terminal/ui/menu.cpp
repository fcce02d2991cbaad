#include "clients/terminal/ui/menu.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "clients/terminal/ui/text.hpp"

namespace guandu::terminal {
namespace {

bool is_heading(const Entry& entry) { return !entry.action && entry.detail.empty(); }

}  // namespace

void Menu::set(Entries entries) {
  const Entry* old = marked();
  const auto same = std::ranges::find_if(entries, [&](const Entry& entry) {
    return old && entry.id == old->id && (!entry.id.empty() || entry.label == old->label);
  });
  if (same != entries.end()) index_ = static_cast<int>(same - entries.begin());
  entries_ = std::move(entries);
  index_ = std::max(0, std::min(index_, static_cast<int>(entries_.size()) - 1));
  if (!marked()) step(1);
}

const Entry* Menu::marked() const {
  return entries_.empty() || is_heading(entries_[index_]) ? nullptr : &entries_[index_];
}

void Menu::step(int direction) {
  const int count = static_cast<int>(entries_.size());
  for (int tries = 0; tries < count; ++tries) {
    index_ = (index_ + direction + count) % count;
    if (marked()) return;
  }
}

void Menu::press(Key pressed) {
  if (pressed == key::up) step(-1);
  if (pressed == key::down) step(1);
  if (pressed == key::enter && marked() && marked()->action) {
    // A copy, since it may set other entries.
    const auto action = marked()->action;
    action();
  }
}

void Menu::draw(const Pane& pane) const {
  const int count = static_cast<int>(entries_.size());
  const int first = std::max(0, std::min(index_ - pane.height() / 2, count - pane.height()));
  for (int index = first; index < std::min(count, first + pane.height()); ++index) {
    const Entry& entry = entries_[index];
    if (is_heading(entry)) {
      pane.put(0, index - first, fit(entry.label, pane.width()), style::heading);
      continue;
    }
    const std::string note = entry.note.empty() ? "" : " " + entry.note;
    const std::string label = (index == index_ ? "> " : "  ") + entry.label;
    pane.put(0, index - first, fit(label, pane.width() - columns(note)) + note,
             {.dim = !entry.action, .reverse = index == index_});
  }
}

void Scroll::press(Key pressed) {
  if (pressed == key::up) --skipped_;
  if (pressed == key::down) ++skipped_;
  if (pressed == key::page_up) skipped_ -= page_;
  if (pressed == key::page_down) skipped_ += page_;
}

void Scroll::to_end() { skipped_ = std::numeric_limits<int>::max() / 2; }

void Scroll::draw(const Pane& pane, const Prose& prose) {
  const Prose lines = wrap(prose, pane.width());
  const int count = static_cast<int>(lines.size());
  const bool overflows = count > pane.height();
  page_ = std::max(1, pane.height() - (overflows ? 1 : 0));
  skipped_ = std::max(0, std::min(skipped_, count - page_));
  pane.part(0, 0, pane.width(), page_).write(lines, skipped_);
  if (!overflows) return;
  pane.put(
      0, page_,
      join({skipped_ > 0 ? "▲ PgUp" : "", skipped_ + page_ < count ? "▼ PgDn for more" : ""}, "  "),
      style::faint);
}

void Browser::set(Entries entries, Prose text) {
  menu_.set(std::move(entries));
  text_ = std::move(text);
}

void Browser::press(Key pressed) {
  if (pressed == key::page_up || pressed == key::page_down || !menu_.marked()) {
    scroll_.press(pressed);
  } else {
    scroll_ = {};
    menu_.press(pressed);
  }
}

void Browser::draw(const Pane& pane) {
  Prose prose = menu_.marked() ? menu_.marked()->detail : Prose();
  if (!prose.empty() && !text_.empty()) prose.emplace_back();
  append(prose, text_);
  int left = 1;
  if (!menu_.entries().empty()) {
    const int width = std::min(pane.width() * 9 / 20, 48);
    menu_.draw(pane.part(1, 0, width, pane.height()));
    pane.rule_down(width + 2);
    left = width + 4;
  }
  scroll_.draw(pane.part(left, 0, std::min(pane.width() - left - 1, 90), pane.height()), prose);
}

}  // namespace guandu::terminal
