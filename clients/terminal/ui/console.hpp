#pragma once

#include <optional>

#include "clients/terminal/ui/canvas.hpp"
#include "clients/terminal/ui/key.hpp"

namespace guandu::terminal {

// The real terminal, by way of curses. It is given back as it was at the end of the scope.
class Console {
 public:
  // Throws if the terminal cannot show a full screen.
  Console();
  ~Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;

  void fit_window();
  Canvas blank() const;
  void show(const Canvas& canvas) const;
  // Never waits.
  std::optional<Key> read_key();

 private:
  int colours_ = 0;
};

}  // namespace guandu::terminal
