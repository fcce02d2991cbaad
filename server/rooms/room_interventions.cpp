// The part of Room that admins and its host reach.
#include "server/rooms/room.hpp"

namespace guandu::server {

void Room::intervene(Intervention intervention) {
  if (gone_) {
    intervention.done(error_for(Refusal::storage_unavailable));
    return;
  }
  act([&] { interventions_.push_back(std::move(intervention)); });
}

// Store calls keep their order, so the rows are up to date once nothing is left to hand over.
void Room::begin_intervention() {
  if (interventions_.empty() || intervening_ || dirty_ || is_passing_time()) return;
  intervening_ = true;
  services().stores.saves.read_events(
      id(), once_stored([this](const std::vector<EventRow>& rows) {
        Intervention& next = interventions_.front();
        if (MaybeError error = next.amend ? amend(next, rows) : end_game()) {
          finish_intervention(error);
          return;
        }
        mail_.audit.push_back(next.entry);
        unsent_.intervened = true;
        changed();
      }));
}

void Room::finish_intervention(const MaybeError& error) {
  const auto done = std::move(interventions_.front().done);
  interventions_.erase(interventions_.begin());
  intervening_ = false;
  if (!error) on_roused();
  done(error);
}

MaybeError Room::amend(Intervention&, const std::vector<EventRow>&) {
  return error_for(Refusal::unknown_room);
}

void Room::drop(const v1::Error& error, Closing why) { close(frame_of(error), why); }

void Room::move_out() {
  close(frame_of(message_of(&v1::ServerMessage::mutable_redirect)), Closing::try_again);
}

void Room::close(const std::string& last_frame, Closing why) {
  const auto alive = shared_from_this();
  if (std::exchange(gone_, true)) return;
  audience_.dismiss_all(last_frame, why);
  for (const Intervention& waiting : std::exchange(interventions_, {}))
    waiting.done(error_for(Refusal::storage_unavailable));
  lodging_.vacate(lease_.room_id);
}

RoomSummary Room::summary() const {
  RoomSummary summary = headline();
  summary.id = id();
  summary.connections = viewers().size();
  for (const v1::Seat& seat : seating().taken()) {
    if (seat.has_account()) summary.players.push_back(seat.account().name());
  }
  return summary;
}

}  // namespace guandu::server
