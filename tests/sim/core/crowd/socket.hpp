#pragma once

#include <functional>
#include <memory>

#include "tests/sim/core/oracles/witness.hpp"

namespace guandu::sim {

// One connection. Each end learns in its own time that the other has gone, or never.
class Socket final : public server::Connection, public std::enable_shared_from_this<Socket> {
 public:
  using Listener = std::function<void(const v1::ServerMessage&)>;

  static std::shared_ptr<Socket> open(Machine& machine, Witness& witness, Screen screen,
                                      Listener listener);
  Socket(Machine& machine, Witness& witness, Screen screen, Listener listener);

  // The server's end.
  const server::Peer& peer() const override { return peer_; }
  void send(std::string frame) override;
  void close(server::Closing why) override;

  // The client's end.
  void write(v1::ClientMessage message);
  bool is_open() const { return listener_ != nullptr; }
  // The client hears no more. What it has written still arrives, and the server is not told.
  void abandon() { listener_ = nullptr; }
  // The server is told, after what has been written or instead of it.
  void hang_up(bool loses_what_is_in_transit);
  // The server's process has gone.
  void reset();

  bool is_held_by_server() const { return endpoint_ != nullptr; }
  const Screen& screen() const { return screen_; }

 private:
  void end_session();

  Machine& machine_;
  Witness& witness_;
  server::Executor& thread_;
  server::Peer peer_{"127.0.0.1", true};
  Screen screen_;
  Listener listener_;
  std::shared_ptr<server::Endpoint> endpoint_;
  bool is_closing_ = false;
  bool is_deaf_ = false;
};

}  // namespace guandu::sim
