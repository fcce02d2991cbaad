#pragma once

#include "server/runtime/entropy.hpp"
#include "server/runtime/executor.hpp"
#include "server/runtime/library.hpp"
#include "server/runtime/limits.hpp"
#include "server/runtime/service_clock.hpp"
#include "server/runtime/switchboard.hpp"
#include "server/runtime/throttle.hpp"
#include "server/runtime/turnstile.hpp"
#include "storage/stores.hpp"

namespace guandu::server {

// What rooms and the lobby are handed instead of reaching for the outside world.
struct Services {
  const storage::Stores& stores;
  Library& library;
  Entropy& entropy;
  // For work too long for an I/O thread.
  Executor& workers;
  // For passwords, replays and the editor, which must not hold up the computer's turns.
  Executor& chores;
  ServiceClock& clock;
  Limits limits;
  // Imports and exports are large. One at a time leaves a worker free for the computer's turns.
  mutable Turnstile bulk_jobs{1};
  mutable Turnstile passwords_waiting{32};
  mutable Turnstile replays_waiting{8};
  mutable Turnstile scenarios_waiting{8};
  mutable Throttle throttle;
  // By account id: its name, tokens or regards have changed.
  mutable Switchboard account_changes;
  // By the topics of news.hpp.
  mutable Switchboard news;
};

}  // namespace guandu::server
