#include "tests/process/harness/child.hpp"

#include <fcntl.h>
#include <grp.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <stdexcept>
#include <string_view>
#include <utility>

#include "tests/process/harness/patience.hpp"
#include "tests/support/files.hpp"

namespace guandu::test {
namespace {

std::vector<char*> pointers_to(Words& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

Words with_inherited(Words environment) {
  // A sanitizer's own exit code is 1, which tests would take for an orderly refusal.
  environment.emplace_back("ASAN_OPTIONS=exitcode=66");
  environment.emplace_back("UBSAN_OPTIONS=exitcode=66:print_stacktrace=1");
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view variable = *entry;
    if (!variable.starts_with("GUANDU_") && !variable.starts_with("ASAN_OPTIONS=") &&
        !variable.starts_with("UBSAN_OPTIONS=")) {
      environment.emplace_back(variable);
    }
  }
  return environment;
}

}  // namespace

Child::Child(const Words& arguments, const Words& environment, const std::filesystem::path& folder,
             const std::filesystem::path& input, std::optional<uid_t> user,
             const std::filesystem::path& program) {
  Words command{program.empty() ? GUANDU_BINARY : program.string()};
  command.insert(command.end(), arguments.begin(), arguments.end());
  Words variables = with_inherited(environment);
  const auto argv = pointers_to(command);
  const auto envp = pointers_to(variables);

  std::array<int, 2> out{};
  std::array<int, 2> err{};
  if (pipe2(out.data(), O_CLOEXEC) != 0 || pipe2(err.data(), O_CLOEXEC) != 0) {
    throw std::runtime_error("cannot make a pipe");
  }
  pid_ = fork();
  if (pid_ < 0) throw std::runtime_error("cannot fork");
  if (pid_ == 0) {
    dup2(open(input.c_str(), O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    dup2(out[1], STDOUT_FILENO);
    dup2(err[1], STDERR_FILENO);
    // A socket of the test's, left open here, would not end when the test closes it.
    closefrom(STDERR_FILENO + 1);
    // Another user may not be able to reach the checkout.
    const int image = open(argv[0], O_RDONLY | O_CLOEXEC);
    if (chdir(folder.c_str()) != 0) _exit(127);
    if (user && (setgroups(0, nullptr) != 0 || setgid(*user) != 0 || setuid(*user) != 0))
      _exit(127);
    // A test that crashes leaves no server behind.
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    fexecve(image, argv.data(), envp.data());
    _exit(127);
  }
  close(out[1]);
  close(err[1]);
  out_.reader = std::thread(&Child::drain, this, out[0], std::ref(out_));
  err_.reader = std::thread(&Child::drain, this, err[0], std::ref(err_));
}

Child::~Child() {
  if (pid_ != 0) {
    kill(pid_, SIGKILL);
    waitpid(pid_, nullptr, 0);
  }
  out_.reader.join();
  err_.reader.join();
}

void Child::drain(int descriptor, Stream& stream) {
  std::array<char, 4096> buffer{};
  for (bool ended = false; !ended;) {
    const ssize_t size = read(descriptor, buffer.data(), buffer.size());
    ended = size <= 0;
    const std::scoped_lock lock(mutex_);
    if (!ended) stream.text.append(buffer.data(), size);
    stream.ended = ended;
    changed_.notify_all();
  }
  close(descriptor);
}

template <typename Condition>
std::unique_lock<std::mutex> Child::await(const std::string& what, Condition condition) {
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, patience, [&] { return condition() || (out_.ended && err_.ended); });
  if (!condition()) {
    throw std::runtime_error("waited in vain for " + what + "\n" + out_.text + err_.text);
  }
  return lock;
}

std::string Child::first_line() {
  const auto lock = await("a line", [&] { return out_.text.find('\n') != std::string::npos; });
  return out_.text.substr(0, out_.text.find('\n'));
}

void Child::await_log(const std::string& text) {
  const auto lock =
      await(text, [&] { return err_.text.find(text, log_position_) != std::string::npos; });
  log_position_ = err_.text.find(text, log_position_) + text.size();
}

bool Child::has_printed(const std::string& text) {
  const std::scoped_lock lock(mutex_);
  return out_.text.find(text) != std::string::npos || err_.text.find(text) != std::string::npos;
}

bool Child::has_opened(const std::filesystem::path& file) const {
  std::error_code closed;
  return std::ranges::any_of(
      std::filesystem::directory_iterator("/proc/" + std::to_string(pid_) + "/fd"),
      [&](const auto& entry) { return std::filesystem::equivalent(entry.path(), file, closed); });
}

void Child::signal(int number) const {
  if (pid_ == 0) throw std::logic_error("the process has already finished");
  kill(pid_, number);
}

int Child::open_descriptors() const {
  const std::filesystem::directory_iterator entries("/proc/" + std::to_string(pid_) + "/fd");
  return static_cast<int>(std::distance(entries, {}));
}

Finished Child::finish() {
  if (pid_ == 0) throw std::logic_error("the process has already finished");
  const auto lock = await("the end", [&] { return out_.ended && err_.ended; });
  int status = 0;
  waitpid(std::exchange(pid_, 0), &status, 0);
  return {.code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          .out = out_.text,
          .err = err_.text};
}

Finished run_guandu(const Words& arguments, const Words& environment) {
  const TempDir folder;
  return Child(arguments, environment, folder.path()).finish();
}

}  // namespace guandu::test
