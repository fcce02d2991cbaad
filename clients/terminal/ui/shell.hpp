#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "clients/terminal/run.hpp"
#include "clients/terminal/ui/canvas.hpp"
#include "clients/terminal/ui/key.hpp"

namespace guandu::terminal {

// What the shell shows around a screen.
struct Captions {
  std::string title;
  std::string status;
  // What to do next.
  std::string hint;
  std::string keys;
  // Why the server is out of reach; empty when it is not.
  std::string trouble;
};

class Screen {
 public:
  virtual ~Screen() = default;
  virtual Captions captions() const = 0;
  virtual void draw(const Pane& pane) = 0;
  virtual void press(Key pressed) = 0;
  // What `?` shows. A dialog has none.
  virtual Prose help() const { return {}; }
  // A dialog is drawn over the screen below it.
  virtual bool is_dialog() const { return false; }
  // Keys are kept back while an answer is awaited, so that typing ahead is safe.
  virtual bool is_busy() const { return false; }
};

// The stack of open screens. The top one gets the keys.
class Shell {
 public:
  Shell() = default;
  ~Shell();
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;

  template <typename Kind, typename... Arguments>
  Kind& open(Arguments&&... arguments) {
    auto screen = std::make_unique<Kind>(std::forward<Arguments>(arguments)...);
    Kind& opened = *screen;
    stack_.push_back(std::move(screen));
    return opened;
  }
  // A screen takes all above it along, and a dialog goes alone. They live until `settle`.
  // False if it was closed already.
  bool close(const Screen& screen);
  // Closes all above the screen. False if it is closed itself.
  bool uncover(const Screen& screen);
  // Shown until the next key.
  void notify(std::string text) { notice_ = std::move(text); }
  void quit(Exit exit) { exit_ = std::move(exit); }
  const std::optional<Exit>& exit() const { return exit_; }

  void type(Key pressed) { typed_.push_back(pressed); }
  // Hands out the keys that have been typed, and destroys closed screens.
  void settle();
  void draw(Canvas& canvas);

 private:
  // The index of the topmost screen that is no dialog.
  std::size_t page() const;

  std::vector<std::unique_ptr<Screen>> stack_;
  std::vector<std::unique_ptr<Screen>> closed_;
  std::deque<Key> typed_;
  std::string notice_;
  std::optional<Exit> exit_;
  bool cramped_ = false;
};

}  // namespace guandu::terminal
