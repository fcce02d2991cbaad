#include "server/cli/sim/crew.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <exception>
#include <thread>
#include <vector>

namespace guandu::cli {

Crew::Crew(const SimOptions& options)
    : threads_(options.threads > 0
                   ? options.threads
                   : std::max(1, static_cast<int>(std::thread::hardware_concurrency()))),
      shows_progress_(options.progress.value_or(isatty(STDERR_FILENO) == 1)) {}

Crew::~Crew() {
  if (!shown_.empty()) std::fputs("\r\x1b[K", stderr);
}

void Crew::expect(std::string what, std::int64_t steps) {
  what_ = std::move(what);
  steps_ = std::max<std::int64_t>(1, steps);
  done_ = 0;
}

void Crew::step() {
  constexpr int width = 30;
  if (!shows_progress_) return;
  const std::scoped_lock lock(mutex_);
  done_ = std::min(done_ + 1, steps_);
  std::string bar =
      fmt::format("\r{} [{:-<{}}] {:3}%\x1b[K", what_, std::string(done_ * width / steps_, '#'),
                  width, done_ * 100 / steps_);
  if (bar == shown_) return;
  shown_ = std::move(bar);
  std::fputs(shown_.c_str(), stderr);
}

void Crew::share(int count, const std::function<void(int)>& job) const {
  std::atomic<int> next = 0;
  std::vector<std::exception_ptr> failures(count);
  const auto work = [&] {
    for (int number = next++; number < count; number = next++) {
      try {
        job(number);
      } catch (...) {
        failures[number] = std::current_exception();
        next = count;
      }
    }
  };
  {
    std::vector<std::jthread> helpers;
    for (int thread = 1; thread < std::min(threads_, count); ++thread) helpers.emplace_back(work);
    work();
  }
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

}  // namespace guandu::cli
