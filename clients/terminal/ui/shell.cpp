#include "clients/terminal/ui/shell.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "clients/terminal/ui/dialogs.hpp"
#include "clients/terminal/ui/text.hpp"

namespace guandu::terminal {
namespace {

constexpr int least_width = 60;
constexpr int least_height = 18;

}  // namespace

Shell::~Shell() {
  while (!stack_.empty()) stack_.pop_back();
}

bool Shell::close(const Screen& screen) {
  const auto first = std::ranges::find(stack_, &screen, &std::unique_ptr<Screen>::get);
  if (first == stack_.end()) return false;
  const auto last = screen.is_dialog() ? first + 1 : stack_.end();
  std::move(first, last, std::back_inserter(closed_));
  stack_.erase(first, last);
  return true;
}

bool Shell::uncover(const Screen& screen) {
  if (std::ranges::count(stack_, &screen, &std::unique_ptr<Screen>::get) == 0) return false;
  while (stack_.back().get() != &screen) close(*stack_.back());
  return true;
}

std::size_t Shell::page() const {
  std::size_t index = stack_.size() - 1;
  while (stack_[index]->is_dialog()) --index;
  return index;
}

void Shell::settle() {
  // Nobody should give orders blind.
  if (cramped_) typed_.clear();
  while (!typed_.empty() && !exit_ && !stack_.back()->is_busy()) {
    const Key pressed = typed_.front();
    typed_.pop_front();
    notice_.clear();
    Screen& top = *stack_.back();
    if (pressed == U'?' && !top.is_dialog()) {
      open<Reader>(*this, "Keys", top.help());
    } else {
      top.press(pressed);
    }
  }
  closed_.clear();
}

void Shell::draw(Canvas& canvas) {
  const Pane whole(canvas);
  const int width = whole.width();
  cramped_ = width < least_width || whole.height() < least_height;
  if (cramped_) {
    whole.write({{fmt::format("The window is too small: {}x{}. Guandu needs {}x{}. Ctrl-C quits.",
                              width, whole.height(), least_width, least_height)}});
    return;
  }

  Captions captions = stack_[page()]->captions();
  if (stack_.back()->is_dialog()) {
    captions.hint.clear();
    captions.keys = stack_.back()->captions().keys;
  }
  const int title_width = std::max(width / 3, width - columns(captions.status) - 1);
  whole.put(0, 0,
            fit(" " + captions.title, title_width) + fit(captions.status, width - title_width),
            {.bold = true, .reverse = true});
  whole.put(1, whole.height() - 1, captions.keys, style::faint);

  Prose news;
  if (!captions.trouble.empty())
    news.push_back({"Reconnecting… " + captions.trouble, style::alarm});
  if (!notice_.empty()) news.push_back({"! " + notice_, style::heading});
  if (news.empty()) news.push_back({captions.hint, style::strong});
  const int rows = std::min(static_cast<int>(wrap(news, width - 2).size()), 4);
  whole.part(1, whole.height() - 1 - rows, width - 2, rows).write(news);

  const Pane body = whole.part(0, 1, width, whole.height() - 2 - rows);
  for (std::size_t index = page(); index < stack_.size(); ++index) {
    canvas.cursor.reset();
    stack_[index]->draw(body);
  }
}

}  // namespace guandu::terminal
