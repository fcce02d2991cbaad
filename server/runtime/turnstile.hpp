#pragma once

#include <memory>
#include <mutex>

namespace guandu::server {

// Lets one job through at a time, from any thread.
class Turnstile {
 public:
  // Null while an earlier ticket is still held.
  std::shared_ptr<void> try_enter() {
    const std::scoped_lock lock(mutex_);
    if (!holder_.expired()) return nullptr;
    auto ticket = std::make_shared<bool>();
    holder_ = ticket;
    return ticket;
  }

 private:
  std::mutex mutex_;
  std::weak_ptr<void> holder_;
};

}  // namespace guandu::server
