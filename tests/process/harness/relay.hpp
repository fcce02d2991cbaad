#pragma once

#include <memory>
#include <string>

#include "tests/process/harness/server.hpp"

namespace guandu::test {

// Passes TCP connections on to a server. It gives clients one address across restarts, and can
// lose what the server says.
class Relay {
 public:
  explicit Relay(const Server& server);
  ~Relay();
  Relay(const Relay&) = delete;
  Relay& operator=(const Relay&) = delete;

  std::string url() const;
  // On the connections that are open now, nothing more from the server arrives but the end.
  void lose_answers();
  bool has_lost_an_answer() const;

 private:
  class State;
  std::shared_ptr<State> state_;
};

}  // namespace guandu::test
