#include "server/lobby/games_desk.hpp"

#include <utility>

#include "server/lobby/founding.hpp"
#include "server/lobby/new_rooms.hpp"
#include "server/runtime/news.hpp"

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

MaybeError GamesDesk::store_save(Result<storage::StoredSave, v1::Error> save,
                                 const std::string& request_key, std::uint32_t request_id) {
  if (!save) return save.error();
  auto request = founding_for(session_, request_key, session_.services().entropy.new_id());
  if (!request) return request.error();
  session_.services().stores.saves.create(std::move(*request), std::move(*save),
                                          once_founded(session_, false, request_id));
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
  auto founded = founding_for(session_, request.request_key(), battle->id);
  if (!founded) return founded.error();
  session_.services().stores.battles.create(
      std::move(*founded), std::move(*battle),
      once_founded(session_, request.settings().listed(), request_id));
  return std::nullopt;
}

MaybeError GamesDesk::import_part(const v1::ImportSave& request, std::uint32_t request_id) {
  if (!request.last()) {
    upload_.add(request.offset(), request.part());
    return std::nullopt;
  }
  auto whole = upload_.finish(request.offset(), request.part());
  if (!whole) return whole.error();
  const Services& services = session_.services();
  auto ticket = services.bulk_jobs.try_enter();
  if (!ticket) return error_for(Refusal::rate_limited);
  upload_.clear();

  auto store = session_.later([this, key = request.request_key(), request_id](auto save) {
    if (MaybeError error = store_save(std::move(save), key, request_id)) {
      session_.refuse(std::move(*error), request_id);
    }
  });
  services.workers.post([file = std::move(*whole), ticket = std::move(ticket),
                         name = request.name(), pack = services.library.current(),
                         seed = services.entropy.battle_seed(), host = session_.member().account,
                         store = std::move(store)]() mutable {
    auto save = found_imported_save(file, name, *pack, host, seed);
    // The client may ask again as soon as it has the answer.
    ticket.reset();
    store(std::move(save));
  });
  return std::nullopt;
}

}  // namespace guandu::server
