#pragma once

#include <cstddef>

#include "server/runtime/executor.hpp"

namespace guandu::server {

// Of the counts and rates, 0 lifts the limit.
struct Limits {
  // Per connection.
  int commands_per_second = 50;
  Milliseconds time_to_sign_in{10'000};
  // How long a room with nobody in it stays in memory.
  Milliseconds room_idle_time{60'000};
  // With seats in this many unfinished games, an account can make or seek no other.
  int rooms_per_account = 50;
  // Per account; a quarter of it may come at once.
  int chat_lines_per_minute = 20;
  // Wrong passwords for one name from one address. Six times as many are allowed for a name from
  // everywhere, and from an address for all names.
  int sign_in_failures_per_hour = 10;
  // Per address.
  int guests_per_hour = 60;
  // A token that has not been used for this long expires.
  int token_days = 90;
  // What Argon2id spends on one password.
  std::size_t password_memory_bytes = std::size_t{64} * 1024 * 1024;
};

}  // namespace guandu::server
