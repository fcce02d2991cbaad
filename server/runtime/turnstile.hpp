#pragma once

#include <algorithm>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "server/runtime/connection.hpp"

namespace guandu::server {

// Lets a few jobs through at a time, from any thread.
class Turnstile {
 public:
  explicit Turnstile(std::size_t places) : places_(places) {}

  // Null while every place's ticket is still held, or a quarter of them by the peer's address.
  std::shared_ptr<void> try_enter(const Peer& peer = {.local = true}) {
    const std::scoped_lock lock(mutex_);
    const auto is_free = [](const Place& place) { return place.ticket.expired(); };
    const auto held = std::ranges::count_if(places_, [&](const Place& place) {
      return !is_free(place) && place.address == peer.address;
    });
    const auto free = std::ranges::find_if(places_, is_free);
    if (free == places_.end() || (!peer.local && 4 * held >= std::ssize(places_))) return nullptr;
    auto ticket = std::make_shared<bool>();
    *free = {ticket, peer.address};
    return ticket;
  }

 private:
  struct Place {
    std::weak_ptr<void> ticket;
    std::string address;
  };

  std::mutex mutex_;
  std::vector<Place> places_;
};

}  // namespace guandu::server
