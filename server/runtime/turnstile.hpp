#pragma once

#include <memory>
#include <mutex>
#include <vector>

namespace guandu::server {

// Lets a few jobs through at a time, from any thread.
class Turnstile {
 public:
  explicit Turnstile(std::size_t places) : holders_(places) {}

  // Null while every place's ticket is still held.
  std::shared_ptr<void> try_enter() {
    const std::scoped_lock lock(mutex_);
    for (std::weak_ptr<void>& holder : holders_) {
      if (!holder.expired()) continue;
      auto ticket = std::make_shared<bool>();
      holder = ticket;
      return ticket;
    }
    return nullptr;
  }

 private:
  std::mutex mutex_;
  std::vector<std::weak_ptr<void>> holders_;
};

}  // namespace guandu::server
