#pragma once

#include <functional>
#include <memory>
#include <string>

#include "clients/sdk/connection.hpp"
#include "clients/sdk/result.hpp"
#include "guandu/v1/wire.pb.h"

namespace guandu::sdk {

// Signs in, and lists, creates and finds games. Requests made while there is no connection wait
// for one.
class Lobby {
 public:
  struct Settings {
    Connection connection;
    // For a new guest; the server makes one up if it is empty.
    std::string guest_name;
    // Signed in, for the first time or after an interruption.
    std::function<void(const v1::Welcome&)> on_welcome;
  };

  Lobby(boost::asio::io_context& io, Settings settings);
  ~Lobby();
  Lobby(const Lobby&) = delete;
  Lobby& operator=(const Lobby&) = delete;

  // Keep it to open rooms and to come back as the same account. Empty until a guest is welcomed.
  const std::string& token() const;

  void rename_account(v1::RenameAccount request, Callback<v1::Account> done);
  void list_games(v1::ListGames request, Callback<v1::Games> done);
  void find_invitation(v1::FindInvitation request, Callback<v1::RoomFound> done);

  // These three make one room however often they are resent. An empty `request_key` is filled in.
  void create_save(v1::CreateSave request, Callback<v1::RoomFound> done);
  void create_skirmish(v1::CreateSkirmish request, Callback<v1::RoomFound> done);
  // Put the whole file in `part`; it is sent in as many parts as it takes.
  void import_save(v1::ImportSave request, Callback<v1::RoomFound> done);

 private:
  class Session;
  std::shared_ptr<Session> session_;
};

}  // namespace guandu::sdk
