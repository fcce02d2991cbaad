#include "server/lobby/games_desk.hpp"

#include <utility>

#include "server/lobby/founding.hpp"
#include "server/runtime/news.hpp"
#include "server/runtime/text.hpp"

namespace guandu::server {

void GamesDesk::list_games(const v1::ListGames& request, std::uint32_t request_id) {
  games_.request(
      [this](auto done) {
        session_.services().stores.rooms.list_games(
            session_.account_id(), as_message(&v1::ServerMessage::mutable_games, std::move(done)));
      },
      request.watch() ? std::optional(news::games_of(session_.account_id())) : std::nullopt,
      request_id);
}

void GamesDesk::list_rooms(const v1::ListRooms& request, std::uint32_t request_id) {
  rooms_.request(
      [this, request](auto done) {
        session_.services().stores.rooms.list_rooms(
            request, as_message(&v1::ServerMessage::mutable_listings, std::move(done)));
      },
      request.watch() ? std::optional<std::string>(news::listed_rooms) : std::nullopt, request_id);
}

void GamesDesk::close() {
  games_.stop();
  rooms_.stop();
}

void GamesDesk::find_invitation(const v1::FindInvitation& request, std::uint32_t request_id) {
  session_.services().stores.rooms.find_invitation(
      request.invitation(), session_.answer_in(&v1::ServerMessage::mutable_room,
                                               Refusal::unknown_invitation, request_id));
}

Result<storage::Founding, v1::Error> GamesDesk::founding(const std::string& request_key,
                                                         std::string room_id) const {
  if (!is_plain_key(request_key)) {
    return error_for(Refusal::bad_request, "A request key is 1 to 64 letters, digits, `-` or `_`.");
  }
  const Services& services = session_.services();
  return storage::Founding{session_.account_id(), request_key, std::move(room_id),
                           services.entropy.new_invitation(), services.limits.rooms_per_account};
}

storage::Done<storage::Founded> GamesDesk::once_founded(bool listed, std::uint32_t request_id) {
  return [&board = session_.services().news, id = session_.account_id(), listed,
          answer = session_.answer_in(&v1::ServerMessage::mutable_room, Refusal::too_many_rooms,
                                      request_id)](auto room) mutable {
    answer(std::move(room));
    board.ring(news::games_of(id));
    if (listed) board.ring(news::listed_rooms);
  };
}

MaybeError GamesDesk::store_save(Result<storage::StoredSave, v1::Error> save,
                                 const std::string& request_key, std::uint32_t request_id) {
  if (!save) return save.error();
  auto request = founding(request_key, session_.services().entropy.new_id());
  if (!request) return request.error();
  session_.services().stores.saves.create(std::move(*request), std::move(*save),
                                          once_founded(false, request_id));
  return std::nullopt;
}

MaybeError GamesDesk::create_save(const v1::CreateSave& request, std::uint32_t request_id) {
  return store_save(
      found_save(request, *session_.services().library.current(), session_.member().account,
                 session_.services().entropy.battle_seed()),
      request.request_key(), request_id);
}

MaybeError GamesDesk::create_conquest(const v1::CreateConquest& request, std::uint32_t request_id) {
  return store_save(
      found_conquest(request, *session_.services().library.current(), session_.member().account,
                     session_.services().entropy.battle_seed()),
      request.request_key(), request_id);
}

MaybeError GamesDesk::create_skirmish(const v1::CreateSkirmish& request, std::uint32_t request_id) {
  auto battle = found_skirmish(request, session_.member().account, session_.services());
  if (!battle) return battle.error();
  auto founded = founding(request.request_key(), battle->id);
  if (!founded) return founded.error();
  session_.services().stores.battles.create(std::move(*founded), std::move(*battle),
                                            once_founded(request.settings().listed(), request_id));
  return std::nullopt;
}

// A part that cannot be added is dropped, which the last part then reports.
MaybeError GamesDesk::import_part(const v1::ImportSave& request, std::uint32_t request_id) {
  if (request.offset() == 0) upload_.clear();
  const bool fits = request.offset() + request.part().size() <= pack::max_file_bytes;
  const bool in_order = request.offset() == upload_.size();
  if (!request.last()) {
    if (fits && in_order) upload_ += request.part();
    return std::nullopt;
  }
  if (!fits) return error_for(Refusal::bad_save_file, "A save file can be at most 4 MiB.");
  if (!in_order) return error_for(Refusal::bad_request, "A part of the file is missing.");
  const Services& services = session_.services();
  const auto ticket = services.bulk_jobs.try_enter();
  if (!ticket) return error_for(Refusal::rate_limited);

  auto store = session_.later([this, key = request.request_key(), request_id](auto save) {
    if (MaybeError error = store_save(std::move(save), key, request_id)) {
      session_.refuse(std::move(*error), request_id);
    }
  });
  services.workers.post([file = std::exchange(upload_, {}) + request.part(), ticket,
                         name = request.name(), pack = services.library.current(),
                         seed = services.entropy.battle_seed(), host = session_.member().account,
                         store = std::move(store)]() mutable {
    store(found_imported_save(file, name, *pack, host, seed));
  });
  return std::nullopt;
}

}  // namespace guandu::server
