#pragma once

#include <functional>
#include <string>

#include "clients/terminal/ui/menu.hpp"
#include "clients/terminal/ui/shell.hpp"

namespace guandu::terminal {

// A box over a screen. Escape closes it.
class Dialog : public Screen {
 public:
  Dialog(Shell& shell, std::string title) : shell_(shell), title_(std::move(title)) {}
  bool is_dialog() const final { return true; }

 protected:
  void close() { shell_.close(*this); }
  const std::string& title() const { return title_; }

 private:
  Shell& shell_;
  std::string title_;
};

class Reader final : public Dialog {
 public:
  Reader(Shell& shell, std::string title, Prose prose)
      : Dialog(shell, std::move(title)), prose_(std::move(prose)) {}
  void show_end() { scroll_.to_end(); }

  Captions captions() const override { return {.keys = "Up/Down scroll  Esc close"}; }
  void draw(const Pane& pane) override;
  void press(Key pressed) override;

 private:
  Prose prose_;
  Scroll scroll_;
};

class Picker final : public Dialog {
 public:
  using Source = std::function<Entries()>;

  // Closes when an entry is picked.
  Picker(Shell& shell, std::string title, Prose text, Entries entries);
  // Stays open, and keeps its entries current.
  Picker(Shell& shell, std::string title, Source source);

  Captions captions() const override { return {.keys = "Up/Down choose  Enter pick  Esc close"}; }
  void draw(const Pane& pane) override;
  void press(Key pressed) override;

 private:
  Prose text_;
  Source source_;
  Menu menu_;
};

// Asks for one line of text.
class Prompt final : public Dialog {
 public:
  struct Settings {
    std::string title;
    std::string question;
    std::string text;
    bool secret = false;
    std::function<void(const std::string&)> on_enter;
  };
  Prompt(Shell& shell, Settings settings);

  Captions captions() const override { return {.keys = "Enter done  Ctrl-U clear  Esc cancel"}; }
  void draw(const Pane& pane) override;
  void press(Key pressed) override;

 private:
  Settings settings_;
  std::u32string typed_;
};

// Offers `deed` and "Cancel".
void confirm(Shell& shell, const std::string& deed, const std::string& consequence,
             std::function<void()> action);

}  // namespace guandu::terminal
