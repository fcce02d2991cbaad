#include "server/rooms/room_host.hpp"

#include <spdlog/spdlog.h>

#include "server/rooms/battle/battle_room.hpp"
#include "server/rooms/conquest/conquest_room.hpp"
#include "server/rooms/save_room.hpp"
#include "server/runtime/text.hpp"

namespace guandu::server {
namespace {

RoomHost::Unfound elsewhere(std::string route) {
  return {error_for(Refusal::storage_unavailable), std::move(route)};
}

}  // namespace

RoomHost::RoomHost(const Services& services, Executor& executor,
                   std::function<void(const std::string&)> wake_anywhere)
    : lodging_{services, executor, std::move(wake_anywhere),
               [this](const std::string& room_id) { loaded_ -= rooms_.erase(room_id); },
               [this](const std::string& room_id) {
                 lodging_.executor.post([this, room_id] { neglected_.insert(room_id); });
               }} {}

void RoomHost::find(const std::string& room_id, std::function<void(const Found&)> then,
                    storage::Claiming how) {
  if (const auto loaded = rooms_.find(room_id); loaded != rooms_.end()) {
    then(loaded->second);
    return;
  }
  auto& waiting = waiting_[room_id];
  waiting.push_back(std::move(then));
  if (waiting.size() > 1) return;
  lodging_.services.stores.rooms.claim(
      room_id, how, resume_on(executor(), weak_from_this(), [this, room_id](auto claimed) {
        if (!claimed) {
          report(room_id, claimed.error());
        } else if (claimed->room) {
          load_content(room_id, std::move(*claimed->room));
        } else {
          tell_waiting(room_id, claimed->route ? elsewhere(*claimed->route)
                                               : Unfound{error_for(Refusal::unknown_room)});
        }
      }));
}

void RoomHost::visit(const std::string& room_id, std::function<void(const Found&)> then,
                     storage::Claiming how) {
  const storage::Stores& stores = lodging_.services.stores;
  auto confirm = [this, &stores, then = std::move(then)](const Found& found) {
    if (!found || !stores.nodes.is_shared()) {
      then(found);
      return;
    }
    stores.rooms.confirm(
        (*found)->lease(),
        resume_on(executor(), weak_from_this(), [this, room = *found, then](const auto& held) {
          const auto loaded = rooms_.find(room->id());
          if (held && loaded != rooms_.end() && loaded->second == room) {
            then(room);
          } else if (held || held.error().lease_ended) {
            room->move_out();
            neglected_.insert(room->id());
            then(elsewhere(""));
          } else {
            then(Unfound{error_for(Refusal::storage_unavailable)});
          }
        }));
  };
  find(room_id, std::move(confirm), how);
}

void RoomHost::load_content(const std::string& room_id, storage::StoredRoom stored) {
  const std::string hash = stored.pack_hash;
  lodging_.services.library.find(hash,
                                 resume_on(executor(), weak_from_this(),
                                           [this, room_id, stored = std::move(stored)](auto pack) {
                                             if (pack) {
                                               build(stored, std::move(*pack));
                                             } else {
                                               report(room_id, pack.error());
                                             }
                                           }));
}

void RoomHost::build(const storage::StoredRoom& stored, std::shared_ptr<const Pack> pack) {
  const std::string& room_id = stored.lease.room_id;
  std::shared_ptr<Room> room;
  try {
    const auto* save = std::get_if<storage::StoredSave>(&stored.game);
    if (save != nullptr && save->row.conquest) {
      room = std::make_shared<ConquestRoom>(lodging_, stored, *save, std::move(pack));
    } else if (save != nullptr) {
      room = std::make_shared<SaveRoom>(lodging_, stored, *save, std::move(pack));
    } else {
      room = std::make_shared<BattleRoom>(
          lodging_, stored, std::get<storage::StoredBattle>(stored.game), std::move(pack));
    }
  } catch (const std::exception& error) {
    report(room_id, {error.what(), true});
    return;
  }
  damaged_.erase(room_id);
  rooms_[room_id] = room;
  loaded_ = rooms_.size();
  room->open(stored);
  if (rooms_.contains(room_id)) {
    tell_waiting(room_id, room);
  } else {
    // Opening waits for nothing, so the next try would end in the same way.
    report(room_id, {"its letters or its next step cannot be carried out", true});
  }
}

void RoomHost::report(const std::string& room_id, const storage::Failure& failure) {
  spdlog::error("room {} cannot be loaded: {}", printable(room_id), printable(failure.message));
  if (failure.damage) {
    damaged_.insert(room_id);
    lodging_.services.metrics.count_damage();
  }
  tell_waiting(room_id, Unfound{error_for(failure.damage ? Refusal::room_damaged
                                                         : Refusal::storage_unavailable)});
}

void RoomHost::tell_waiting(const std::string& room_id, const Found& found) {
  const auto waiting = waiting_.extract(room_id);
  for (const auto& then : waiting.mapped()) then(found);
}

// Even a room that has just been loaded looks again: the letter may have come after its claim.
void RoomHost::wake(const std::string& room_id) {
  if (damaged_.contains(room_id)) return;
  find(room_id, [](const Found& room) {
    if (room) (*room)->check_mail();
  });
}

void RoomHost::load_if_asleep(const std::string& room_id) {
  if (damaged_.contains(room_id)) return;
  find(room_id, [this, room_id](const Found& room) {
    if (!room && room.error().route.value_or("").empty() &&
        room.error().error.code() == error_for(Refusal::storage_unavailable).code())
      neglected_.insert(room_id);
  });
}

void RoomHost::load_neglected() {
  for (const std::string& room_id : std::exchange(neglected_, {})) load_if_asleep(room_id);
}

void RoomHost::wake_if_loaded(const std::string& room_id) {
  // An admin on another node may have mended it.
  const bool was_damaged = damaged_.erase(room_id) > 0;
  if (was_damaged || rooms_.contains(room_id) || waiting_.contains(room_id)) wake(room_id);
}

void RoomHost::wake_loaded() {
  for (const auto& loaded : rooms_) loaded.second->check_mail();
}

void RoomHost::evict(const std::string& room_id, Refusal why) {
  damaged_.erase(room_id);
  if (!rooms_.contains(room_id) && !waiting_.contains(room_id)) return;
  find(room_id, [why](const Found& room) {
    if (room)
      (*room)->drop(error_for(why),
                    why == Refusal::unknown_room ? Closing::refused : Closing::try_again);
  });
}

void RoomHost::move_all_out() {
  while (!rooms_.empty()) rooms_.begin()->second->move_out();
}

std::vector<RoomSummary> RoomHost::summaries() const {
  std::vector<RoomSummary> summaries;
  summaries.reserve(rooms_.size());
  for (const auto& loaded : rooms_) summaries.push_back(loaded.second->summary());
  return summaries;
}

}  // namespace guandu::server
