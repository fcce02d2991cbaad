#pragma once

#include <string>

#include "clients/sdk/connection.hpp"
#include "clients/terminal/destination.hpp"
#include "clients/terminal/ui/shell.hpp"

namespace guandu::terminal {

// What every screen needs to reach the server and the player.
struct Context {
  Shell& shell;
  boost::asio::io_context& io;
  Destination destination;
  std::string ca_file;
  // Both are empty before signing in.
  std::string token;
  v1::Account account;

  sdk::Connection connection() const {
    return {.url = destination.socket_url, .ca_file = ca_file, .token = token};
  }
};

}  // namespace guandu::terminal
