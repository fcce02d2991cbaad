#include "tests/bench/versus/load/rig/process.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <stdexcept>
#include <utility>

#include "tests/bench/versus/socket/poller.hpp"

namespace guandu::bench {
namespace {

int pin_to(int core) {
  cpu_set_t cores{};
  CPU_SET(core, &cores);
  return sched_setaffinity(0, sizeof cores, &cores);
}

}  // namespace

int divide_cores() {
  cpu_set_t allowed{};
  checked(sched_getaffinity(0, sizeof allowed, &allowed), "sched_getaffinity");
  std::vector<int> cores;
  for (int core = 0; core < CPU_SETSIZE; ++core) {
    if (CPU_ISSET(core, &allowed)) cores.push_back(core);
  }
  if (cores.size() == 1)
    fmt::print(stderr, "note: the load shares its only core with the server\n");
  checked(pin_to(cores.front()), "sched_setaffinity");
  // Neighbouring numbers are the least likely to be two threads of one core.
  return cores[cores.size() > 1 ? 1 : 0];
}

double cpu_seconds_of(pid_t pid) {
  clockid_t clock{};
  timespec time{};
  if (clock_getcpuclockid(pid, &clock) != 0 || clock_gettime(clock, &time) != 0) {
    throw std::runtime_error(fmt::format("cannot read the CPU clock of process {}", pid));
  }
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

Process::Process(Words command, int core) : name_(command.front()) {
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  std::array<int, 2> ends{};
  checked(pipe2(ends.data(), O_CLOEXEC), "pipe2");
  pid_ = checked(fork(), "fork");
  if (pid_ == 0) {
    dup2(ends[1], STDOUT_FILENO);
    // A run that is interrupted leaves no server behind.
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (core < 0 || pin_to(core) == 0) execvp(arguments[0], arguments.data());
    std::perror(arguments[0]);
    _exit(127);
  }
  close(ends[1]);
  output_ = ends[0];
}

Process::~Process() {
  if (pid_ != 0) end(SIGKILL);
  close(output_);
}

std::string Process::read_line() {
  constexpr int patience_ms = 120'000;
  std::string line;
  pollfd waiting{.fd = output_, .events = POLLIN};
  for (char letter = 0; poll(&waiting, 1, patience_ms) == 1 && read(output_, &letter, 1) == 1;) {
    if (letter == '\n') return line;
    line += letter;
  }
  throw std::runtime_error(fmt::format("{} ended, or printed nothing in time", name_));
}

void Process::signal(int number) const {
  if (pid_ == 0) throw std::logic_error("the process has already ended");
  kill(pid_, number);
}

int Process::end(int signal_number) {
  signal(signal_number);
  int status = 0;
  waitpid(std::exchange(pid_, 0), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

double Process::resident_kib() const {
  std::ifstream status(fmt::format("/proc/{}/status", pid_));
  double kib = 0;
  for (std::string word; status >> word;) {
    if (word == "VmRSS:" && status >> kib) return kib;
  }
  throw std::runtime_error(fmt::format("cannot read the resident memory of {}", name_));
}

ScratchFolder::ScratchFolder(const std::filesystem::path& parent) {
  std::string name = parent / "versus-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) checked(-1, ("a folder in " + parent.string()).c_str());
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace guandu::bench
