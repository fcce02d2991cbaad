#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <utility>

namespace guandu::server {

using Milliseconds = std::chrono::milliseconds;

// Somewhere to run tasks, and its clock. Tests supply one that runs on fake time.
class Executor {
 public:
  using Task = std::function<void()>;

  virtual ~Executor() = default;
  // Both may be called from any thread. Neither runs the task before it returns.
  virtual void post(Task task) = 0;
  virtual void after(Milliseconds delay, Task task) = 0;
  // Since the Unix epoch.
  virtual Milliseconds now() const = 0;
  // From an arbitrary start. Unlike `now`, it never jumps when the system's clock is set.
  virtual Milliseconds uptime() const = 0;
};

// A callback for another thread to call: it hands its argument to `then` on `executor`, unless
// `owner` is gone by that time.
template <typename Then>
auto resume_on(Executor& executor, std::weak_ptr<void> owner, Then then) {
  return [&executor, owner = std::move(owner), then = std::move(then)](auto value) mutable {
    executor.post(
        [owner = std::move(owner), then = std::move(then), value = std::move(value)]() mutable {
          if (const auto alive = owner.lock()) then(std::move(value));
        });
  };
}

}  // namespace guandu::server
