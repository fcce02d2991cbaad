#include "server/runtime/switchboard.hpp"

#include <atomic>
#include <map>
#include <mutex>

namespace guandu::server {

struct Switchboard::Exchange {
  struct Jack {
    Executor* executor;
    std::weak_ptr<Listener> listener;
  };
  using Jacks = std::multimap<std::string, Jack>;

  void ring(Jacks::const_iterator first, Jacks::const_iterator last);

  std::mutex mutex;
  std::function<void(const std::string&)> tap;
  Jacks jacks;
  std::atomic<std::uint64_t> rings = 0;
};

struct Switchboard::Listener {
  ~Listener() {
    const std::scoped_lock lock(exchange->mutex);
    exchange->jacks.erase(jack);
  }

  std::shared_ptr<Exchange> exchange;
  Exchange::Jacks::iterator jack;
  std::function<void()> on_ring;
};

Switchboard::Switchboard() : exchange_(std::make_shared<Exchange>()) {}

Switchboard::Line Switchboard::listen(const std::string& topic, Executor& executor,
                                      std::function<void()> on_ring) {
  auto listener = std::make_shared<Listener>();
  listener->exchange = exchange_;
  listener->on_ring = std::move(on_ring);
  const std::scoped_lock lock(exchange_->mutex);
  listener->jack = exchange_->jacks.emplace(topic, Exchange::Jack{&executor, listener});
  return listener;
}

void Switchboard::Exchange::ring(Jacks::const_iterator first, Jacks::const_iterator last) {
  ++rings;
  for (auto jack = first; jack != last; ++jack) {
    jack->second.executor->post([weak = jack->second.listener] {
      if (const auto listener = weak.lock()) listener->on_ring();
    });
  }
}

void Switchboard::ring(const std::string& topic) {
  const std::scoped_lock lock(exchange_->mutex);
  const auto [first, last] = exchange_->jacks.equal_range(topic);
  exchange_->ring(first, last);
  if (exchange_->tap) exchange_->tap(topic);
}

void Switchboard::ring_here(const std::string& topic) {
  const std::scoped_lock lock(exchange_->mutex);
  const auto [first, last] = exchange_->jacks.equal_range(topic);
  exchange_->ring(first, last);
}

void Switchboard::ring_all() {
  const std::scoped_lock lock(exchange_->mutex);
  exchange_->ring(exchange_->jacks.begin(), exchange_->jacks.end());
}

void Switchboard::set_tap(std::function<void(const std::string&)> tap) {
  const std::scoped_lock lock(exchange_->mutex);
  exchange_->tap = std::move(tap);
}

std::uint64_t Switchboard::rings() const { return exchange_->rings; }

}  // namespace guandu::server
