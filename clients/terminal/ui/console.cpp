#include "clients/terminal/ui/console.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <clocale>
#include <cstdlib>
#include <cwchar>
#include <stdexcept>
#include <string>

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <term.h>
// It names a macro after every capability.
#undef back_tab

namespace guandu::terminal {
namespace {

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

// No locale at all, as in most containers, is far likelier to mean UTF-8 than ASCII.
void adopt_locale() {
  const char* chosen = std::setlocale(LC_CTYPE, "");
  if (!chosen || (std::string(chosen) == "C" && variable("LC_ALL").empty())) {
    std::setlocale(LC_CTYPE, "C.UTF-8");
  }
}

// Asked first, because `newterm` leaks when it fails.
bool has_full_screen() {
  int problem = 0;
  if (setupterm(nullptr, STDOUT_FILENO, &problem) != OK) return false;
  const bool moves_cursor = tigetstr("cup") != nullptr;
  del_curterm(cur_term);
  return moves_cursor;
}

wchar_t printable(char32_t letter) {
  if (wcwidth(static_cast<wchar_t>(letter)) >= 0) return static_cast<wchar_t>(letter);
  constexpr std::u32string_view drawn = U"─│┌┐└┘█░×•»·…▲▶▼◀";
  constexpr std::wstring_view plain = L"-|++++#:xo>-~^>v<";
  const auto index = drawn.find(letter);
  return index == std::u32string_view::npos ? L'?' : plain[index];
}

std::optional<Key> named_key(wint_t code) {
  switch (code) {
    case KEY_UP: return key::up;
    case KEY_DOWN: return key::down;
    case KEY_LEFT: return key::left;
    case KEY_RIGHT: return key::right;
    case KEY_PPAGE: return key::page_up;
    case KEY_NPAGE: return key::page_down;
    case KEY_BTAB: return key::back_tab;
    case KEY_ENTER: return key::enter;
    case KEY_BACKSPACE: return key::backspace;
    default: return std::nullopt;
  }
}

}  // namespace

Console::Console() {
  adopt_locale();
  if (!has_full_screen() || newterm(nullptr, stdout, stdin) == nullptr) {
    throw std::runtime_error("the terminal \"" + variable("TERM") +
                             "\" is unknown or has no full screen; set TERM, such as to xterm");
  }
  cbreak();
  noecho();
  keypad(stdscr, true);
  nodelay(stdscr, true);
  if (variable("ESCDELAY").empty()) set_escdelay(50);
  if (has_colors() && variable("NO_COLOR").empty()) {
    start_color();
    if (use_default_colors() == OK) colours_ = COLORS;
  }
}

Console::~Console() { endwin(); }

void Console::fit_window() {
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0) resizeterm(size.ws_row, size.ws_col);
  clearok(curscr, true);
}

Canvas Console::blank() const { return {COLS, LINES}; }

void Console::show(const Canvas& canvas) const {
  const auto available = [&](int colour) { return colour < colours_ ? colour : -1; };
  werase(stdscr);
  for (int y = 0; y < canvas.height; ++y) {
    for (int x = 0; x < canvas.width; ++x) {
      const auto& [letters, style] = canvas.at(x, y);
      if (letters.empty()) continue;
      std::wstring text;
      for (const char32_t letter : letters.substr(0, CCHARW_MAX)) text += printable(letter);
      const attr_t attributes =
          (style.bold ? A_BOLD : 0) | (style.dim ? A_DIM : 0) | (style.reverse ? A_REVERSE : 0);
      int pair = colours_ > 0 ? alloc_pair(available(style.ink), available(style.paper)) : 0;
      cchar_t cell{};
      if (setcchar(&cell, text.c_str(), attributes, 0, &pair) == OK)
        mvwadd_wch(stdscr, y, x, &cell);
    }
  }
  curs_set(canvas.cursor ? 1 : 0);
  if (canvas.cursor) wmove(stdscr, canvas.cursor->y, canvas.cursor->x);
  wrefresh(stdscr);
}

std::optional<Key> Console::read_key() {
  constexpr wint_t redraw = 0x0c;
  wint_t code = 0;
  for (int kind = 0; (kind = wget_wch(stdscr, &code)) != ERR;) {
    if (kind == KEY_CODE_YES) {
      if (const auto named = named_key(code)) return named;
    } else if (code == redraw) {
      clearok(curscr, true);
    } else {
      return code == L'\b' ? key::backspace : static_cast<Key>(code);
    }
  }
  return std::nullopt;
}

}  // namespace guandu::terminal
