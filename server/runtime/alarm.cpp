#include "server/runtime/alarm.hpp"

#include <algorithm>

namespace guandu::server {
namespace {

// The least keeps a stopped clock from being polled without pause.
constexpr Milliseconds shortest_nap{20};
constexpr Milliseconds longest_nap{10'000};

}  // namespace

struct Alarm::Works : std::enable_shared_from_this<Works> {
  Works(Executor& on, const ServiceClock& by, std::function<void()> then)
      : executor(on), clock(by), on_due(std::move(then)) {}

  void nap() {
    if (!deadline) return;
    const Milliseconds length = std::clamp(*deadline - clock.now(), shortest_nap, longest_nap);
    const Milliseconds until = executor.uptime() + length;
    if (napping_until && *napping_until <= until) return;
    napping_until = until;
    executor.after(length, [weak = weak_from_this(), until] {
      const auto self = weak.lock();
      if (self && self->napping_until == until) self->look();
    });
  }

  void look() {
    napping_until.reset();
    if (deadline && *deadline <= clock.now()) {
      deadline.reset();
      on_due();
    } else {
      nap();
    }
  }

  Executor& executor;
  const ServiceClock& clock;
  std::function<void()> on_due;
  std::optional<Milliseconds> deadline;
  std::optional<Milliseconds> napping_until;
};

Alarm::Alarm(Executor& executor, const ServiceClock& clock, std::function<void()> on_due)
    : works_(std::make_shared<Works>(executor, clock, std::move(on_due))) {}

void Alarm::set(std::optional<Milliseconds> deadline) {
  works_->deadline = deadline;
  works_->nap();
}

}  // namespace guandu::server
