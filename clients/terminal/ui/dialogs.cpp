#include "clients/terminal/ui/dialogs.hpp"

#include <algorithm>
#include <utility>

#include "clients/terminal/ui/text.hpp"

namespace guandu::terminal {
namespace {

constexpr int dialog_width = 52;

int rows_of(const Prose& prose, int width) { return static_cast<int>(wrap(prose, width).size()); }

}  // namespace

void Reader::draw(const Pane& pane) {
  const int width = std::min(pane.width() - 4, 96);
  scroll_.draw(pane.box(title(), width, rows_of(prose_, width)), prose_);
}

void Reader::press(Key pressed) {
  pressed = unalias(pressed);
  if (pressed == key::escape || pressed == key::enter || pressed == U'q') close();
  scroll_.press(pressed);
}

Picker::Picker(Shell& shell, std::string title, Prose text, Entries entries)
    : Dialog(shell, std::move(title)), text_(std::move(text)) {
  if (!text_.empty()) text_.emplace_back();
  menu_.set(std::move(entries));
}

Picker::Picker(Shell& shell, std::string title, Source source)
    : Dialog(shell, std::move(title)), source_(std::move(source)) {}

void Picker::draw(const Pane& pane) {
  if (source_) menu_.set(source_());
  int detail_rows = 0;
  for (const Entry& entry : menu_.entries()) {
    if (entry.detail.empty()) continue;
    detail_rows = std::max(detail_rows, std::min(rows_of(entry.detail, dialog_width), 5) + 1);
  }
  const int text_rows = rows_of(text_, dialog_width);
  const Pane inside = pane.box(title(), dialog_width,
                               text_rows + static_cast<int>(menu_.entries().size()) + detail_rows);
  inside.write(text_);
  const int end = inside.height() - detail_rows;
  menu_.draw(inside.part(0, text_rows, dialog_width, end - text_rows));
  inside.rule_across(end);
  if (menu_.marked()) inside.below(end + 1).write(menu_.marked()->detail);
}

void Picker::press(Key pressed) {
  pressed = unalias(pressed);
  if (source_) menu_.set(source_());
  const bool picks = pressed == key::enter && menu_.marked() && menu_.marked()->action;
  if (pressed == key::escape || pressed == U'q' || (picks && !source_)) close();
  menu_.press(pressed);
}

Prompt::Prompt(Shell& shell, Settings settings)
    : Dialog(shell, settings.title),
      settings_(std::move(settings)),
      typed_(decode(settings_.text)) {}

void Prompt::draw(const Pane& pane) {
  const Prose question{{settings_.question}};
  const int rows = rows_of(question, dialog_width);
  const Pane inside = pane.box(title(), dialog_width, rows + 1);
  inside.write(question);
  const std::string shown = settings_.secret ? std::string(typed_.size(), '*') : encode(typed_);
  const Pane field = inside.part(2, rows, dialog_width, 1);
  const int end = std::min(columns(shown), field.width() - 1);
  inside.put(0, rows, ">", style::heading);
  field.put(end - columns(shown), 0, shown, style::strong);
  field.place_cursor(end, 0);
}

void Prompt::press(Key pressed) {
  constexpr std::size_t longest = 2000;
  if (pressed == key::escape) {
    close();
  } else if (pressed == key::enter) {
    close();
    settings_.on_enter(encode(typed_));
  } else if (pressed == key::erase_line) {
    typed_.clear();
  } else if (pressed == key::backspace) {
    if (!typed_.empty()) typed_.pop_back();
  } else if (pressed >= U' ' && pressed < key::up && typed_.size() < longest) {
    typed_ += pressed;
  }
}

void confirm(Shell& shell, const std::string& deed, const std::string& consequence,
             std::function<void()> action) {
  shell.open<Picker>(shell, deed + "?", Prose{{consequence}},
                     Entries{{deed, std::move(action)}, {"Cancel", [] {}}});
}

}  // namespace guandu::terminal
