#pragma once

#include <string>

#include "server/lobby/account_desk.hpp"
#include "server/lobby/editor_desk.hpp"
#include "server/lobby/games_desk.hpp"
#include "server/lobby/ladder_desk.hpp"

namespace guandu::server {

// A socket to the lobby. It hands each request to the desk for it.
class LobbySession final : public Session {
 public:
  LobbySession(const Services& services, const Rooms& rooms, Executor& executor,
               std::weak_ptr<Connection> connection)
      : Session(services, executor, std::move(connection)), account_(*this, rooms) {}

  void on_closed() override;

 private:
  void greet(const v1::Hello& hello, std::uint32_t request_id) override;
  void greet_stranger(const v1::Hello& hello, std::uint32_t request_id) override;
  void serve(const v1::ClientMessage& message) override;
  void on_member_changed(const storage::Member& before) override;

  void welcome(const std::string& new_token, std::uint32_t request_id);
  MaybeError hand_to_desk(const v1::ClientMessage& message);

  AccountDesk account_;
  GamesDesk games_{*this};
  LadderDesk ladder_{*this};
  EditorDesk editor_{*this};
};

}  // namespace guandu::server
