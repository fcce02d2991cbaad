#pragma once

#include <functional>
#include <memory>

#include "clients/sdk/lobby.hpp"
#include "server/cli/load/bot.hpp"
#include "server/cli/load/tally.hpp"

namespace guandu::cli {

// Two guests who play one skirmish after another. They visit the lobby only between battles, so a
// table holds two connections.
class LoadTable {
 public:
  // Whatever stops the table for good is reported to the connection's `on_failed`.
  LoadTable(boost::asio::io_context& io, sdk::Connection connection, LoadTally& tally);

 private:
  struct Player {
    sdk::Connection connection;
    std::unique_ptr<LoadBot> bot;
  };

  void visit_lobby(const Player& player, std::function<void(const v1::Welcome&)> on_welcome);
  void create_battle();
  void play(const v1::RoomFound& room);
  void leave(Player& player, bool finished);

  boost::asio::io_context& io_;
  LoadTally& tally_;
  Player host_;
  Player guest_;
  std::unique_ptr<sdk::Lobby> lobby_;
};

}  // namespace guandu::cli
