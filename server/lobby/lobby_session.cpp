#include "server/lobby/lobby_session.hpp"

#include "server/lobby/founding.hpp"
#include "server/runtime/text.hpp"
#include "shared/base/digest.hpp"

namespace guandu::server {

void LobbySession::greet(v1::Account account, const v1::Hello&, std::uint32_t request_id) {
  welcome(std::move(account), "", request_id);
}

void LobbySession::greet_stranger(const v1::Hello& hello, std::uint32_t request_id) {
  v1::Account account;
  account.set_id(services().entropy.new_id());
  const auto name = checked_name(
      hello.guest_name().empty() ? "Guest " + account.id().substr(0, 4) : hello.guest_name(),
      longest_account_name);
  if (!name) {
    dismiss(name.error(), request_id);
    return;
  }
  account.set_name(*name);
  const std::string token = services().entropy.new_token();
  services().stores.accounts.create(
      account, digest_of(token),
      once_stored(request_id, [this, account, token, request_id](storage::Committed) {
        welcome(account, token, request_id);
      }));
}

void LobbySession::welcome(v1::Account account, const std::string& new_token,
                           std::uint32_t request_id) {
  account_ = std::move(account);
  admit();
  v1::ServerMessage reply;
  *reply.mutable_welcome()->mutable_account() = account_;
  reply.mutable_welcome()->set_token(new_token);
  *reply.mutable_welcome()->mutable_catalog() = catalog_of(*services().library.current());
  send(frame_of(std::move(reply), request_id));
}

void LobbySession::serve(const v1::ClientMessage& message) {
  using Kind = v1::ClientMessage;
  const std::uint32_t id = message.request_id();
  MaybeError error;
  switch (message.kind_case()) {
    case Kind::kRenameAccount: error = rename(message.rename_account(), id); break;
    case Kind::kListGames: list_games(id); break;
    case Kind::kFindInvitation: find_invitation(message.find_invitation().invitation(), id); break;
    case Kind::kCreateSkirmish: error = create_skirmish(message.create_skirmish(), id); break;
    case Kind::kImportSave: error = import_part(message.import_save(), id); break;
    case Kind::kCreateSave:
      error =
          create_save(found_save(message.create_save(), *services().library.current(), account_),
                      message.create_save().request_key(), id);
      break;
    default: error = error_for(Refusal::unknown_message);
  }
  if (error) send(frame_of(std::move(*error), id));
}

MaybeError LobbySession::rename(const v1::RenameAccount& request, std::uint32_t request_id) {
  const auto name = checked_name(request.name(), longest_account_name);
  if (!name) return name.error();
  account_.set_name(*name);
  v1::ServerMessage reply;
  *reply.mutable_account() = account_;
  services().stores.accounts.rename(
      account_, once_stored(request_id, [this, reply, request_id](storage::Committed) {
        send(frame_of(reply, request_id));
      }));
  return std::nullopt;
}

void LobbySession::list_games(std::uint32_t request_id) {
  services().stores.rooms.list_games(account_.id(),
                                     once_stored(request_id, [this, request_id](v1::Games games) {
                                       v1::ServerMessage reply;
                                       *reply.mutable_games() = std::move(games);
                                       send(frame_of(std::move(reply), request_id));
                                     }));
}

void LobbySession::find_invitation(const std::string& invitation, std::uint32_t request_id) {
  services().stores.rooms.find_invitation(
      invitation, once_stored(request_id, [this, request_id](const auto& room) {
        answer_with(room, request_id);
      }));
}

void LobbySession::answer_with(const std::optional<v1::RoomFound>& room,
                               std::uint32_t request_id) const {
  v1::ServerMessage reply;
  if (room) {
    *reply.mutable_room() = *room;
  } else {
    *reply.mutable_error() = error_for(Refusal::unknown_invitation);
  }
  send(frame_of(std::move(reply), request_id));
}

Result<storage::Founding, v1::Error> LobbySession::founding(const std::string& request_key,
                                                            std::string room_id) const {
  if (!is_plain_key(request_key)) {
    return error_for(Refusal::bad_request, "A request key is 1 to 64 letters, digits, `-` or `_`.");
  }
  return storage::Founding{account_.id(), request_key, std::move(room_id),
                           services().entropy.new_invitation()};
}

MaybeError LobbySession::create_save(Result<storage::StoredSave, v1::Error> save,
                                     const std::string& request_key, std::uint32_t request_id) {
  if (!save) return save.error();
  auto request = founding(request_key, services().entropy.new_id());
  if (!request) return request.error();
  services().stores.saves.create(std::move(*request), std::move(*save),
                                 once_stored(request_id, [this, request_id](const auto& room) {
                                   answer_with(room, request_id);
                                 }));
  return std::nullopt;
}

MaybeError LobbySession::create_skirmish(const v1::CreateSkirmish& request,
                                         std::uint32_t request_id) {
  auto battle = found_skirmish(request, services().library.current(), account_, services().entropy);
  if (!battle) return battle.error();
  auto founded = founding(request.request_key(), battle->id);
  if (!founded) return founded.error();
  services().stores.battles.create(std::move(*founded), std::move(*battle),
                                   once_stored(request_id, [this, request_id](const auto& room) {
                                     answer_with(room, request_id);
                                   }));
  return std::nullopt;
}

// A part that cannot be added is dropped, which the last part then reports.
MaybeError LobbySession::import_part(const v1::ImportSave& request, std::uint32_t request_id) {
  if (request.offset() == 0) upload_.clear();
  const bool fits = request.offset() + request.part().size() <= pack::max_file_bytes;
  const bool in_order = request.offset() == upload_.size();
  if (!request.last()) {
    if (fits && in_order) upload_ += request.part();
    return std::nullopt;
  }
  if (!fits) return error_for(Refusal::bad_save_file, "A save file can be at most 4 MiB.");
  if (!in_order) return error_for(Refusal::bad_request, "A part of the file is missing.");
  const auto ticket = services().bulk_jobs.try_enter();
  if (!ticket) return error_for(Refusal::rate_limited);

  auto store = later([this, key = request.request_key(), request_id](auto save) {
    if (MaybeError error = create_save(std::move(save), key, request_id)) {
      send(frame_of(std::move(*error), request_id));
    }
  });
  services().workers.post([file = std::exchange(upload_, {}) + request.part(), ticket,
                           name = request.name(), pack = services().library.current(),
                           host = account_, store = std::move(store)]() mutable {
    store(found_imported_save(file, name, *pack, host));
  });
  return std::nullopt;
}

}  // namespace guandu::server
