#pragma once

#include <memory>
#include <string>
#include <vector>

#include "server/ladder/ladder.hpp"
#include "server/rooms/rooms.hpp"

namespace guandu::test {

// All that one run of a server holds in memory, without its sockets.
struct Node {
  struct Threads {
    server::Executor& writer;
    server::Executor& workers;
    std::vector<server::Executor*> io;
  };

  Node(const std::string& database, const Threads& threads, server::Entropy& entropy,
       const server::Limits& limits, std::size_t tail_limit)
      : stores(
            database, [&writer = threads.writer](auto task) { writer.post(std::move(task)); },
            tail_limit),
        library(stores.packs, threads.workers),
        clock(threads.writer, stores.service_time_at_opening()),
        services{stores, library, entropy, threads.workers, threads.workers, clock, limits},
        rooms(services, threads.io),
        ladder(std::make_shared<server::Ladder>(services, rooms, *threads.io.front())) {}

  storage::Stores stores;
  server::Library library;
  server::ServiceClock clock;
  server::Services services;
  server::Rooms rooms;
  std::shared_ptr<server::Ladder> ladder;
};

}  // namespace guandu::test
