#pragma once

#include <array>

#include "tests/bench/versus/load/rig/table.hpp"
#include "tests/bench/versus/socket/web_socket.hpp"

namespace guandu::bench {

// Two clients of the room in colyseus/battle.mjs, who play as `Walkers` do.
class ColyseusTable final : public Table {
 public:
  ColyseusTable(Poller& poller, std::uint16_t port)
      : port_(port), players_{{{poller, *this}, {poller, *this}}} {}

  void open(Then then) override;
  void play(Then then) override;

 private:
  struct Player final : WebSocket::Listener {
    Player(Poller& poller, ColyseusTable& owner) : table(owner), socket(poller, *this) {}
    void on_open() override {}
    void on_message(std::string_view bytes) override;
    void on_lost(const std::string& why) override;

    ColyseusTable& table;
    WebSocket socket;
    // The whole state at first, and then each command's patch.
    bool is_owed = false;
  };

  // Returns the room's id.
  std::string reserve_seat(int side, const std::string& request);
  void await_both(Then then);

  std::uint16_t port_;
  std::array<Player, 2> players_;
  int commands_ = 0;
  Then then_;
};

}  // namespace guandu::bench
