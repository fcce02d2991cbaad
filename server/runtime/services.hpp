#pragma once

#include "server/runtime/entropy.hpp"
#include "server/runtime/executor.hpp"
#include "server/runtime/library.hpp"
#include "server/runtime/turnstile.hpp"
#include "storage/stores.hpp"

namespace guandu::server {

struct Limits {
  // Per connection; 0 lifts it.
  int commands_per_second = 50;
  Milliseconds time_to_sign_in{10'000};
  // How long a room with nobody in it stays in memory.
  Milliseconds room_idle_time{60'000};
};

// What rooms and the lobby are handed instead of reaching for the outside world.
struct Services {
  const storage::Stores& stores;
  Library& library;
  Entropy& entropy;
  // For work too long for an I/O thread.
  Executor& workers;
  Limits limits;
  // Imports and exports are large. One at a time leaves a worker free for the computer's turns.
  mutable Turnstile bulk_jobs;
};

}  // namespace guandu::server
