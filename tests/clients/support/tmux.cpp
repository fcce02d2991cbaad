#include "tests/clients/support/tmux.hpp"

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>

#include <algorithm>
#include <csignal>
#include <stdexcept>

#include "tests/clients/support/command.hpp"
#include "tests/process/harness/loop.hpp"
#include "tests/process/harness/patience.hpp"

namespace guandu::test {
namespace {

// The last line ends tmux in the end, even after a test that crashed.
constexpr const char* window_script = R"sh(
trap : INT
before=$(stty -g)
sh -c 'echo $$ >pid; exec "$@"' sh "$@"
code=$?
flags=$(sed -n 's/^flags:\s*//p' /proc/$$/fdinfo/0)
[ "$(stty -g)" = "$before" ] && [ $((flags & 04000)) = 0 ] && echo 'terminal restored'
echo "exit $code."
exec sleep 600
)sh";

// Unlike the whole screen, these stay the same while a clock runs.
std::vector<std::ptrdiff_t> marked_rows(const std::string& screen) {
  std::vector<std::ptrdiff_t> rows;
  for (auto at = screen.find(" > "); at != std::string::npos; at = screen.find(" > ", at + 1)) {
    rows.push_back(std::ranges::count(screen.substr(0, at), '\n'));
  }
  return rows;
}

[[noreturn]] void give_up_on(const std::string& what, const std::string& shown) {
  throw std::runtime_error("waited in vain for " + what + ":\n" + shown);
}

}  // namespace

Tmux::Tmux(const Words& arguments, const std::filesystem::path& config, const Words& environment) {
  write_file(folder_.path() / "window.sh", window_script);
  Words words{"new-session",
              "-d",
              "-x",
              "80",
              "-y",
              "24",
              "-c",
              folder_.path(),
              "sh",
              "window.sh",
              "env",
              "ASAN_OPTIONS=exitcode=66",
              "UBSAN_OPTIONS=exitcode=66",
              "LC_ALL=C.UTF-8",
              "TERM=screen-256color",
              "XDG_CONFIG_HOME=" + config.string()};
  words.insert(words.end(), environment.begin(), environment.end());
  words.insert(words.end(), {GUANDU_BINARY, "play"});
  words.insert(words.end(), arguments.begin(), arguments.end());
  tmux(words);
}

Tmux::~Tmux() { run_program({"tmux", "-S", folder_.path() / "socket", "kill-server"}); }

std::string Tmux::tmux(Words words) const {
  words.insert(words.begin(), {"tmux", "-u", "-f", "/dev/null", "-S", folder_.path() / "socket"});
  return output_of(words);
}

void Tmux::press(const Words& keys) const {
  Words words{"send-keys"};
  words.insert(words.end(), keys.begin(), keys.end());
  tmux(words);
}

void Tmux::type(const std::string& text) const {
  tmux({"send-keys", "-l", "--", text});
  press({"Enter"});
}

void Tmux::pick(const std::string& label) const {
  const std::string step = "the mark to move to " + label;
  std::string shown = see(label);
  for (int steps = 0; shown.find("> " + label) == std::string::npos; ++steps) {
    if (steps == 40) give_up_on(step, shown);
    press({"Down"});
    shown =
        watch(step, [&](const std::string& now) { return marked_rows(now) != marked_rows(shown); });
  }
  press({"Enter"});
}

void Tmux::resize(int columns, int rows) const {
  tmux({"resize-window", "-x", std::to_string(columns), "-y", std::to_string(rows)});
}

void Tmux::signal(int number) const { kill(std::stoi(read_file(folder_.path() / "pid")), number); }

std::string Tmux::screen() const { return tmux({"capture-pane", "-p", "-J"}); }

std::string Tmux::variable(const std::string& name) const {
  const std::string line = tmux({"display-message", "-p", "#{" + name + "}"});
  return line.substr(0, line.size() - 1);
}

std::string Tmux::watch(const std::string& what,
                        const std::function<bool(const std::string&)>& condition) const {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  const auto keep_running = boost::asio::make_work_guard(loop());
  for (std::string before;;) {
    std::string shown = screen();
    // Twice the same, so that it is not half a frame.
    if (shown == before && condition(shown)) return shown;
    if (std::chrono::steady_clock::now() > deadline) {
      give_up_on(what, shown);
    }
    before = std::move(shown);
    // The test's relays run between looks.
    loop().restart();
    loop().run_for(std::chrono::milliseconds(25));
  }
}

std::string Tmux::see(const std::string& text) const {
  return watch(text,
               [&](const std::string& shown) { return shown.find(text) != std::string::npos; });
}

std::string Tmux::see_no(const std::string& text) const {
  return watch("an end to " + text,
               [&](const std::string& shown) { return shown.find(text) == std::string::npos; });
}

void Tmux::sign_in_as_guest(const std::string& name) const {
  pick("Play as a guest");
  type(name);
}

}  // namespace guandu::test
