#include "server/cli/load/table.hpp"

#include <utility>

namespace guandu::cli {

LoadTable::LoadTable(boost::asio::io_context& io, sdk::Connection connection, LoadTally& tally)
    : io_(io), tally_(tally), host_{connection}, guest_{std::move(connection)} {
  visit_lobby(guest_, [this](const v1::Welcome&) {
    guest_.connection.token = lobby_->token();
    create_battle();
  });
}

void LoadTable::visit_lobby(const Player& player,
                            std::function<void(const v1::Welcome&)> on_welcome) {
  lobby_ =
      std::make_unique<sdk::Lobby>(io_, sdk::Lobby::Settings{.connection = player.connection,
                                                             .guest_name = "Load bot",
                                                             .on_welcome = std::move(on_welcome)});
}

void LoadTable::create_battle() {
  visit_lobby(host_, [this](const v1::Welcome& welcome) {
    host_.connection.token = lobby_->token();
    if (welcome.catalog().skirmishes().empty()) {
      v1::Error error;
      error.set_message("The server's content has no skirmish to play.");
      host_.connection.on_failed(error);
      return;
    }
    v1::CreateSkirmish request;
    request.set_scenario_id(welcome.catalog().skirmishes(0).id());
    lobby_->create_skirmish(request, [this](const sdk::Result<v1::RoomFound>& room) {
      lobby_.reset();
      if (room) {
        play(*room);
      } else {
        host_.connection.on_failed(room.error());
      }
    });
  });
}

void LoadTable::play(const v1::RoomFound& room) {
  tally_.count_battle();
  for (Player* player : {&host_, &guest_}) {
    player->bot =
        std::make_unique<LoadBot>(io_, player->connection, room, tally_,
                                  [this, player](bool finished) { leave(*player, finished); });
  }
}

void LoadTable::leave(Player& player, bool finished) {
  player.bot.reset();
  // After a finished battle the other bot may still be owed its last acknowledgement.
  if (finished && (host_.bot || guest_.bot)) return;
  host_.bot.reset();
  guest_.bot.reset();
  create_battle();
}

}  // namespace guandu::cli
