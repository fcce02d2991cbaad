#pragma once

#include <sys/wait.h>

#include <csignal>

#include "tests/process/desk/desk.hpp"

namespace guandu::test {

// A real server on a database that it shares.
struct Node : Desk {
  Node(const std::string& database_url, const std::string& node_name, Words flags = {})
      : Desk(named(std::move(flags), node_name), "", {.url = database_url}), name(node_name) {}

  bool is_ready() const { return http_get(port(), "/readyz").starts_with("HTTP/1.1 200"); }

  // Returns once it stands still. The signal alone leaves its threads running for a moment.
  void freeze() {
    process().signal(SIGSTOP);
    siginfo_t change{};
    waitid(P_PID, process().pid(), &change, WSTOPPED);
  }

  static Words named(Words flags, const std::string& node_name) {
    flags.insert(flags.end(), {"--node-name", node_name, "--max-chat-lines-per-minute", "0"});
    return flags;
  }

  std::string name;
};

// Reads on until a message of that kind comes, such as `&v1::ServerMessage::has_games`.
inline v1::ServerMessage next_with(Client& client, bool (v1::ServerMessage::*has)() const) {
  for (;;) {
    if (v1::ServerMessage message = client.next(); (message.*has)()) return message;
  }
}

}  // namespace guandu::test
