#include "tests/bench/versus/socket/poller.hpp"

#include <sys/epoll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <span>
#include <stdexcept>
#include <string>
#include <system_error>
#include <utility>

namespace guandu::bench {

int checked(int result, const char* what) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), what);
  return result;
}

Poller::Poller() : epoll_(checked(epoll_create1(EPOLL_CLOEXEC), "epoll_create1")) {}

Poller::~Poller() { close(epoll_); }

void Poller::watch(int descriptor, Watcher& watcher, bool writing) {
  if (std::cmp_greater_equal(descriptor, slots_.size())) slots_.resize(descriptor + 1);
  Slot& slot = slots_[descriptor];
  epoll_event event{.events = writing ? EPOLLIN | EPOLLOUT : std::uint32_t{EPOLLIN},
                    .data = {.u64 = std::uint64_t{slot.generation} << 32 | descriptor}};
  const int operation = slot.watcher == nullptr ? EPOLL_CTL_ADD : EPOLL_CTL_MOD;
  checked(epoll_ctl(epoll_, operation, descriptor, &event), "epoll_ctl");
  slot.watcher = &watcher;
}

void Poller::forget(int descriptor) {
  Slot& slot = slots_[descriptor];
  slot = {.generation = slot.generation + 1};
}

void Poller::at(Clock::time_point time, std::function<void()> task) {
  timers_.emplace(time, std::move(task));
}

void Poller::run_until(std::string_view what, const std::function<bool()>& done,
                       Clock::duration patience) {
  const auto deadline = Clock::now() + patience;
  while (!done()) {
    if (Clock::now() >= deadline) {
      throw std::runtime_error("waited in vain for " + std::string(what));
    }
    run_once(deadline);
  }
}

void Poller::run_for(Clock::duration time) {
  const auto deadline = Clock::now() + time;
  while (Clock::now() < deadline) run_once(deadline);
}

void Poller::run_once(Clock::time_point deadline) {
  if (!timers_.empty()) deadline = std::min(deadline, timers_.begin()->first);
  const std::chrono::nanoseconds wait = std::max(deadline - Clock::now(), Clock::duration{});
  const timespec timeout{.tv_sec = wait.count() / 1'000'000'000,
                         .tv_nsec = wait.count() % 1'000'000'000};
  std::array<epoll_event, 256> events;
  const int count = epoll_pwait2(epoll_, events.data(), events.size(), &timeout, nullptr);
  if (count < 0 && errno == EINTR) return;

  for (const epoll_event event : std::span(events.data(), checked(count, "epoll_pwait2"))) {
    const Slot slot = slots_[static_cast<std::uint32_t>(event.data.u64)];
    if (slot.watcher == nullptr || slot.generation != event.data.u64 >> 32) continue;
    slot.watcher->on_ready((event.events & ~EPOLLOUT) != 0, (event.events & EPOLLOUT) != 0);
  }
  const auto now = Clock::now();
  while (!timers_.empty() && timers_.begin()->first <= now) {
    timers_.extract(timers_.begin()).mapped()();
  }
}

}  // namespace guandu::bench
