#pragma once

#include <functional>
#include <memory>
#include <string>

#include "clients/sdk/lobby.hpp"
#include "clients/terminal/context.hpp"
#include "clients/terminal/token_file.hpp"
#include "clients/terminal/ui/menu.hpp"

namespace guandu::terminal {

// Owns the lobby socket, and stays open beneath every game.
class LobbyScreen final : public Screen {
 public:
  // `settings` say how to sign in.
  LobbyScreen(Context context, sdk::Lobby::Settings settings);

  Captions captions() const override;
  void draw(const Pane& pane) override;
  void press(Key pressed) override;
  Prose help() const override;
  bool is_busy() const override { return trouble_.empty() && (awaited_ > 0 || !signed_in()); }

 private:
  bool signed_in() const { return !context_.account.id().empty(); }
  void welcome(const v1::Welcome& welcome);
  void hear(const v1::ServerMessage& message);
  void give_up(const v1::Error& error);
  void ask(const v1::ClientMessage& request,
           std::function<void(const v1::ServerMessage&)> then = {});

  Entries entries();
  Entries play_entries();
  Entries account_entries();
  void follow_invitation(const std::string& invitation);
  // Opens the room with which `request` is answered.
  void enter(const v1::ClientMessage& request);
  void open_room(v1::RoomKind kind, const std::string& id, const std::string& invitation = "");

  Context context_;
  TokenFile token_file_;
  v1::Catalog catalog_;
  v1::Difficulty difficulty_ = v1::DIFFICULTY_NORMAL;
  v1::Games games_;
  v1::Listings listings_;
  std::string trouble_;
  int awaited_ = 0;
  Browser browser_;
  std::unique_ptr<sdk::Lobby> lobby_;
};

}  // namespace guandu::terminal
