// The part of ConquestRoom that admins reach.
#include "proto/codec/army_records.hpp"
#include "proto/codec/conquest_records.hpp"
#include "server/rooms/conquest/conquest_room.hpp"
#include "server/runtime/news.hpp"

namespace guandu::server {

MaybeError ConquestRoom::amend(Intervention& intervention, const std::vector<EventRow>& rows) {
  Amendable save{row_.name, std::nullopt, codec::flags_in(realm_.record.world_flags()), rows,
                 realm_.world.last_event_id};
  if (MaybeError error = amend_save(intervention, save, unwritten_)) return error;
  row_.name = std::move(save.name);
  realm_.world.last_event_id = save.last_event_id;
  codec::note_calendar(realm_.record, realm_.world, save.flags);
  for (const v1::Seat& seat : seating().taken()) spread_news(news::games_of(seat.account().id()));
  announce();
  return std::nullopt;
}

MaybeError ConquestRoom::end_game() {
  v1::ConquestRecord& record = realm_.record;
  if (record.stage() == v1::CONQUEST_STAGE_OVER)
    return error_for(Refusal::bad_request, "This conquest is over already.");
  if (!std::ranges::all_of(record.clashes().open(), &v1::Clash::ended)) {
    return error_for(Refusal::battle_in_progress, "End this conquest's battles first.");
  }
  record.set_stage(v1::CONQUEST_STAGE_OVER);
  record.clear_locked();
  record.clear_results();
  record.mutable_clashes()->clear_open();
  row_.calendar_error.clear();
  unwritten_.checkpoint_first = "before it was ended";
  for (const v1::Seat& seat : seating().taken()) spread_news(news::games_of(seat.account().id()));
  announce();
  return std::nullopt;
}

RoomSummary ConquestRoom::headline() const {
  RoomSummary summary{.kind = "conquest", .title = row_.name, .stage = "orders"};
  if (realm_.record.stage() == v1::CONQUEST_STAGE_PRELUDE) summary.stage = "prelude";
  if (realm_.record.stage() == v1::CONQUEST_STAGE_BATTLES) summary.stage = "battles";
  if (realm_.record.stage() == v1::CONQUEST_STAGE_OVER) summary.stage = "over";
  return summary;
}

}  // namespace guandu::server
