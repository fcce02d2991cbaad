#pragma once

#include <functional>
#include <string>
#include <vector>

#include "clients/terminal/ui/canvas.hpp"
#include "clients/terminal/ui/key.hpp"

namespace guandu::terminal {

struct Entry {
  std::string label;
  // Without one, the entry is a heading, or has only its `detail` to show.
  std::function<void()> action;
  // Set flush right, such as a price.
  std::string note;
  Prose detail;
  // Tells the entry from others of the same label when the list changes.
  std::string id;
};
using Entries = std::vector<Entry>;

// A list to pick from. The mark stays on its entry when others come and go.
class Menu {
 public:
  void set(Entries entries);
  const Entries& entries() const { return entries_; }
  // Null if there is nothing to pick.
  const Entry* marked() const;
  // Takes the up and down keys, and Enter.
  void press(Key pressed);
  void draw(const Pane& pane) const;

 private:
  void step(int direction);

  Entries entries_;
  int index_ = 0;
};

// Text that may be longer than its pane.
class Scroll {
 public:
  // Takes the up, down and page keys.
  void press(Key pressed);
  void to_end();
  void draw(const Pane& pane, const Prose& prose);

 private:
  int skipped_ = 0;
  int page_ = 1;
};

// A menu, and beside it the marked entry's detail and a text.
class Browser {
 public:
  void set(Entries entries, Prose text);
  void press(Key pressed);
  void draw(const Pane& pane);

 private:
  Menu menu_;
  Scroll scroll_;
  Prose text_;
};

}  // namespace guandu::terminal
