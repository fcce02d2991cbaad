#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "tests/process/harness/child.hpp"
#include "tests/support/files.hpp"

namespace guandu::test {

// `guandu play` in an 80×24 window of a tmux server of its own. After it has ended, the window
// says "exit CODE", and "terminal restored" if its modes are as they were.
class Tmux {
 public:
  // `config` stands for the user's configuration folder.
  Tmux(const Words& arguments, const std::filesystem::path& config, const Words& environment = {});
  ~Tmux();
  Tmux(const Tmux&) = delete;
  Tmux& operator=(const Tmux&) = delete;

  // By tmux's names, such as "Enter" or "q".
  void press(const Words& keys) const;
  // Follows it with Enter.
  void type(const std::string& text) const;
  // Moves a menu's mark to the entry that starts so, and presses Enter.
  void pick(const std::string& label) const;
  void resize(int columns, int rows) const;
  void signal(int number) const;

  std::string screen() const;
  // These return the screen once it shows `text`, or no longer does. They throw if it never comes
  // to that.
  std::string see(const std::string& text) const;
  std::string see_no(const std::string& text) const;
  // One of tmux's variables, such as "alternate_on".
  std::string variable(const std::string& name) const;

  // From the first screen.
  void sign_in_as_guest(const std::string& name) const;

 private:
  std::string tmux(Words words) const;
  std::string watch(const std::string& what,
                    const std::function<bool(const std::string&)>& condition) const;

  TempDir folder_;
};

}  // namespace guandu::test
