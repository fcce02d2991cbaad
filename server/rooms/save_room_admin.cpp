// The part of SaveRoom that admins reach.
#include <array>

#include "server/rooms/save_room.hpp"
#include "server/runtime/news.hpp"
#include "shared/campaign/repin.hpp"

namespace guandu::server {

MaybeError SaveRoom::amend(Intervention& intervention, const std::vector<EventRow>& rows) {
  Amendable save{row_.name, progress_.gold, progress_.flags, rows, progress_.world.last_event_id};
  if (MaybeError error = amend_save(intervention, save, unwritten_)) return error;
  row_.name = std::move(save.name);
  progress_.gold = save.gold.value();
  progress_.flags = std::move(save.flags);
  progress_.world.last_event_id = save.last_event_id;
  granted_items_ = campaign::items_granted_by(save.rows);
  for (const v1::Seat& seat : seating_.taken()) spread_news(news::games_of(seat.account().id()));
  announce();
  return std::nullopt;
}

MaybeError SaveRoom::end_game() {
  return error_for(Refusal::bad_request,
                   "A campaign cannot be ended; end its battle, or delete it.");
}

RoomSummary SaveRoom::headline() const {
  constexpr std::array stages{"camp", "choice", "calendar", "complete"};
  const char* stage = stages.at(static_cast<std::size_t>(campaign::stage_of(progress_)));
  return {.kind = "save", .title = row_.name, .stage = row_.battle_id.empty() ? stage : "battle"};
}

}  // namespace guandu::server
