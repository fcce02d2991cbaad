#pragma once

#include <string>

#include "server/lobby/live_list.hpp"
#include "server/lobby/upload.hpp"

namespace guandu::server {

// Making, finding and listing games. Each request either refuses at once or answers later.
class GamesDesk {
 public:
  explicit GamesDesk(Session& session) : session_(session) {}

  MaybeError create_save(const v1::CreateSave& request, std::uint32_t request_id);
  MaybeError create_skirmish(const v1::CreateSkirmish& request, std::uint32_t request_id);
  MaybeError create_conquest(const v1::CreateConquest& request, std::uint32_t request_id);
  MaybeError import_part(const v1::ImportSave& request, std::uint32_t request_id);
  void find_invitation(const v1::FindInvitation& request, std::uint32_t request_id);
  void list_games(const v1::ListGames& request, std::uint32_t request_id);
  void list_rooms(const v1::ListRooms& request, std::uint32_t request_id);
  void close();

 private:
  MaybeError store_save(Result<storage::StoredSave, v1::Error> save, const std::string& request_key,
                        std::uint32_t request_id);

  Session& session_;
  LiveList games_{session_};
  LiveList rooms_{session_};
  // The file being imported, as far as it has come.
  Upload upload_{session_, pack::max_file_bytes,
                 error_for(Refusal::bad_save_file, "A save file can be at most 4 MiB.")};
};

}  // namespace guandu::server
