#pragma once

#include <functional>
#include <memory>
#include <optional>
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
    // Signs in to a registered account, unless `connection` has a token.
    std::optional<v1::Credentials> credentials;
    // Signed in, for the first time or after an interruption. A watch, or a place in the queue,
    // ends with its socket, so ask for it here.
    std::function<void(const v1::Welcome&)> on_welcome;
    // Whatever else comes unasked: `queue`, `listings`, `games` or `account`.
    std::function<void(const v1::ServerMessage&)> on_message;
  };

  Lobby(boost::asio::io_context& io, Settings settings);
  ~Lobby();
  Lobby(const Lobby&) = delete;
  Lobby& operator=(const Lobby&) = delete;

  // Keep it to open rooms and to come back as the same account. Empty until one is held.
  const std::string& token() const;

  // Any request of the lobby. `request_id` and an empty `request_key` are filled in.
  void request(v1::ClientMessage message, Callback<v1::ServerMessage> done);

  void rename_account(v1::RenameAccount request, Callback<v1::Account> done);
  void list_games(v1::ListGames request, Callback<v1::Games> done);
  void find_invitation(v1::FindInvitation request, Callback<v1::RoomFound> done);

  // These four make one room however often they are resent. An empty `request_key` is filled in.
  void create_save(v1::CreateSave request, Callback<v1::RoomFound> done);
  void create_skirmish(v1::CreateSkirmish request, Callback<v1::RoomFound> done);
  void create_conquest(v1::CreateConquest request, Callback<v1::RoomFound> done);
  // Put the whole file in `part`; it is sent in as many parts as it takes.
  void import_save(v1::ImportSave request, Callback<v1::RoomFound> done);

  // For a scenario editor. Put the whole file in `last.part`, as for an import.
  void get_palette(Callback<v1::Palette> done);
  void check_scenario(v1::CheckScenario request, Callback<v1::Findings> done);
  void create_playtest(v1::CreatePlaytest request, Callback<v1::RoomFound> done);

 private:
  class Session;
  std::shared_ptr<Session> session_;
};

}  // namespace guandu::sdk
