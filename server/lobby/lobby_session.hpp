#pragma once

#include <string>

#include "server/runtime/session.hpp"

namespace guandu::server {

// A socket to the lobby: becoming a guest, and making, finding and listing games.
class LobbySession final : public Session {
 public:
  using Session::Session;

 private:
  void greet(v1::Account account, const v1::Hello& hello, std::uint32_t request_id) override;
  void greet_stranger(const v1::Hello& hello, std::uint32_t request_id) override;
  void serve(const v1::ClientMessage& message) override;

  void welcome(v1::Account account, const std::string& new_token, std::uint32_t request_id);
  // Each either refuses at once or answers later.
  MaybeError rename(const v1::RenameAccount& request, std::uint32_t request_id);
  MaybeError create_skirmish(const v1::CreateSkirmish& request, std::uint32_t request_id);
  MaybeError import_part(const v1::ImportSave& request, std::uint32_t request_id);
  MaybeError create_save(Result<storage::StoredSave, v1::Error> save,
                         const std::string& request_key, std::uint32_t request_id);
  void list_games(std::uint32_t request_id);
  void find_invitation(const std::string& invitation, std::uint32_t request_id);
  Result<storage::Founding, v1::Error> founding(const std::string& request_key,
                                                std::string room_id) const;
  void answer_with(const std::optional<v1::RoomFound>& room, std::uint32_t request_id) const;

  v1::Account account_;
  // The file being imported, as far as it has come.
  std::string upload_;
};

}  // namespace guandu::server
