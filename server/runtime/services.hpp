#pragma once

#include "server/runtime/attendance.hpp"
#include "server/runtime/entropy.hpp"
#include "server/runtime/executor.hpp"
#include "server/runtime/library.hpp"
#include "server/runtime/limits.hpp"
#include "server/runtime/metrics.hpp"
#include "server/runtime/noticeboard.hpp"
#include "server/runtime/roster.hpp"
#include "server/runtime/service_clock.hpp"
#include "server/runtime/switchboard.hpp"
#include "server/runtime/throttle.hpp"
#include "server/runtime/turnstile.hpp"
#include "server/runtime/upload_shelf.hpp"
#include "server/runtime/waiting_line.hpp"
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
  // For the computer's turns in playtests, which anybody can make slow.
  Executor& trials = workers;
  // Imports and exports are large. One at a time leaves a worker free for the computer's turns.
  mutable Turnstile bulk_jobs{1};
  mutable Turnstile passwords_waiting{32};
  mutable Turnstile replays_waiting{8};
  mutable Turnstile scenarios_waiting{8};
  // Live lists are read again a few at a time, so that no commit waits behind all their watchers.
  mutable WaitingLine list_refreshes{8};
  mutable UploadShelf uploads{std::size_t{32} * 1024 * 1024};
  mutable Throttle throttle;
  // By account id: its name, tokens or regards have changed.
  mutable Switchboard account_changes;
  // By the topics of news.hpp.
  mutable Switchboard news;
  mutable Noticeboard noticeboard;
  mutable Attendance attendance;
  mutable Roster roster;
  mutable Metrics metrics;
};

}  // namespace guandu::server
