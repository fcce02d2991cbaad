// The admin API, apart from sockets and tokens. `guandu admin` calls it directly on a file.
#pragma once

#include <string>

#include "server/rooms/rooms.hpp"
#include "server/runtime/http_call.hpp"

namespace guandu::admin {

class Upkeep;

struct Context {
  std::string database;
  // These two are set if this process holds the database.
  const server::Services* services = nullptr;
  const server::Rooms* rooms = nullptr;
  // These two, if it also serves players.
  Upkeep* upkeep = nullptr;
  std::string version;
};

// Blocks until the work is done, so keep it off the I/O and writer threads.
server::HttpAnswer answer(const Context& context, const server::HttpCall& request,
                          const std::string& actor);

server::HttpAnswer error_answer(unsigned status, const std::string& code,
                                const std::string& message,
                                const std::vector<std::string>& problems = {});

}  // namespace guandu::admin
