// Puts a FaultyDisk under the program that this is linked into. It takes orders, a line each, from
// the pipe that GUANDU_TEST_DISK names, and repeats each on standard error once it is in force.
// It starts SQLite before the admins' memory budget can be installed, so their queries do not work.
#include <fcntl.h>
#include <poll.h>
#include <sqlite3.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>
#include <utility>

#include "tests/faults/disk/faulty_disk.hpp"

namespace guandu::test {
namespace {

std::atomic<bool> hanging = false;
std::atomic<bool> skipping_syncs = false;

void report(const std::string& news) { std::fprintf(stderr, "disk: %s\n", news.c_str()); }

int hang_if_told(void*) {
  if (hanging) report("a commit hangs");
  hanging.wait(true);
  return 0;
}

int keep_synchronous(void*, int action, const char* name, const char*, const char*, const char*) {
  const bool sets_it = action == SQLITE_PRAGMA && std::string_view(name) == "synchronous";
  return sets_it ? SQLITE_IGNORE : SQLITE_OK;
}

int meddle_with(sqlite3* connection, char**, const sqlite3_api_routines*) {
  sqlite3_commit_hook(connection, hang_if_told, nullptr);
  if (!skipping_syncs) return SQLITE_OK;
  const int code =
      sqlite3_exec(connection, "PRAGMA synchronous = NORMAL", nullptr, nullptr, nullptr);
  sqlite3_set_authorizer(connection, keep_synchronous, nullptr);
  return code;
}

class Steering {
 public:
  explicit Steering(const char* pipe) : orders_(open(pipe, O_RDWR | O_CLOEXEC)) {
    if (orders_ < 0) throw std::runtime_error("cannot open the pipe of orders");
    sqlite3_auto_extension(reinterpret_cast<void (*)()>(meddle_with));
    // Those that are waiting hold from the first write on.
    take_orders(0);

    // Signals are for the program's own threads.
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    std::thread([this] { keep_watch(); }).detach();
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
  }

 private:
  [[noreturn]] void keep_watch() {
    for (bool had_power = true;;) {
      take_orders(2);
      if (had_power && !disk_.has_power()) {
        had_power = false;
        report("no power");
      }
    }
  }

  void take_orders(int patience_ms) {
    pollfd waiting{orders_, POLLIN, 0};
    for (char letter = 0; poll(&waiting, 1, patience_ms) > 0 && read(orders_, &letter, 1) == 1;) {
      if (letter == '\n') {
        obey(std::exchange(line_, {}));
      } else {
        line_ += letter;
      }
    }
  }

  // A verb, and for some a count and the number of a `Survivors`.
  void obey(const std::string& order) {
    std::string verb;
    int count = 0;
    int which = 0;
    std::istringstream(order) >> verb >> count >> which;
    const auto survivors = static_cast<Survivors>(which);
    if (verb == "fill") {
      disk_.fill(count);
    } else if (verb == "fail_writes") {
      disk_.fail_writes();
    } else if (verb == "fail_syncs") {
      disk_.fail_syncs(count == 0 ? FaultyDisk::until_recovery : count, survivors);
    } else if (verb == "lose_power_after") {
      disk_.reseed(count);
      disk_.lose_power_after(count, survivors);
    } else if (verb == "hang") {
      hanging = true;
    } else if (verb == "skip_syncs") {
      skipping_syncs = true;
    } else if (verb == "recover") {
      disk_.recover();
    } else {
      throw std::runtime_error("an unknown order: " + order);
    }
    report(order);
  }

  // What the kernel holds outlasts a process, so real syncs would only cost time.
  FaultyDisk disk_{FaultyDisk::RealSync::skipped};
  int orders_;
  std::string line_;
};

// Never destroyed, which would write out what is unsynced.
[[maybe_unused]] Steering* const volatile steering = new Steering(std::getenv("GUANDU_TEST_DISK"));

}  // namespace
}  // namespace guandu::test
