#include "clients/terminal/run.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <boost/asio/signal_set.hpp>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <csignal>

#include "clients/terminal/lobby/sign_in_screen.hpp"
#include "clients/terminal/ui/console.hpp"

namespace guandu::terminal {
namespace {

namespace asio = boost::asio;

// Joins the console, signals and sockets in one thread.
class Loop {
 public:
  Loop() {
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGWINCH}) signals_.add(number);
  }

  Exit run(const Destination& destination, const std::string& ca_file) {
    Console console;
    Shell shell;
    const Context context{
        .shell = shell, .io = io_, .destination = destination, .ca_file = ca_file};
    await_signal(console, shell);
    await_keys(console, shell);
    shell.open<SignInScreen>(context).resume();
    while (!shell.exit()) {
      Canvas canvas = console.blank();
      shell.draw(canvas);
      console.show(canvas);
      // Clocks on show have to run on.
      io_.run_one_for(std::chrono::milliseconds(500));
      io_.poll();
      shell.settle();
    }
    return *shell.exit();
  }

 private:
  void await_signal(Console& console, Shell& shell) {
    signals_.async_wait([&](boost::system::error_code, int number) {
      if (number == SIGWINCH) {
        console.fit_window();
      } else {
        shell.quit({.code = 128 + number});
      }
      await_signal(console, shell);
    });
  }

  void await_keys(Console& console, Shell& shell) {
    const int flags = fcntl(STDIN_FILENO, F_GETFL);
    keyboard_.async_wait(asio::posix::descriptor_base::wait_read, [&](boost::system::error_code) {
      pollfd line{.fd = STDIN_FILENO};
      if (poll(&line, 1, 0) > 0) {
        shell.quit({.code = 128 + SIGHUP});
        return;
      }
      while (const auto key = console.read_key()) shell.type(*key);
      await_keys(console, shell);
    });
    // Asio has made the terminal non-blocking, for output too, and for the user's shell after us.
    fcntl(STDIN_FILENO, F_SETFL, flags);
  }

  asio::io_context io_;
  asio::signal_set signals_{io_};
  asio::posix::stream_descriptor keyboard_{io_, dup(STDIN_FILENO)};
};

}  // namespace

Exit run(const std::string& url, const std::string& ca_file) {
  const auto destination = parse_destination(url);
  if (!destination) {
    return {2, "\"" + url + "\" is neither an address such as http://HOST:PORT or wss://HOST/ws, " +
                   "nor an invitation link"};
  }
  if (!ca_file.empty() && !destination->encrypted) {
    return {2, "--ca-file needs an https:// or wss:// address"};
  }
  if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
    return {2, "guandu play needs a terminal for its input and output"};
  }
  return Loop().run(*destination, ca_file);
}

}  // namespace guandu::terminal
