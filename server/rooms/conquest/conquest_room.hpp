#pragma once

#include <memory>

#include "server/rooms/conquest/conquest_views.hpp"
#include "server/rooms/conquest/stages.hpp"
#include "server/rooms/room.hpp"

namespace guandu::server {

// Joins a conquest to its viewers and the store, and moves its month from stage to stage.
class ConquestRoom final : public Room {
 public:
  // Throws std::exception if the conquest is damaged.
  ConquestRoom(const Lodging& lodging, const storage::StoredRoom& room,
               const storage::StoredSave& stored, std::shared_ptr<const Pack> pack);

 private:
  const v1::Seating& seating() const override { return realm_.seating; }
  bool has_teams() const override { return false; }
  ViewIndex view_for(const v1::Account& account) const override;
  std::uint32_t version_of(ViewIndex view) const override;
  v1::Snapshot snapshot(ViewIndex view) const override;
  MaybeError execute(const Viewer& sender, const v1::Command& command) override;
  void store_receipt(const v1::Receipt& receipt) override {
    unwritten_.receipts.push_back(receipt);
  }
  void answer(const std::shared_ptr<Viewer>& asker, const v1::ClientMessage& query) override;
  void rename_seat(SeatId seat, const v1::Account& account) override;
  void receive(const v1::Letter& letter) override;
  void proceed() override;
  void write(storage::Mail mail, storage::Done<storage::Committed> done) override;
  void put_off_deadlines(Milliseconds by) override;
  void on_roused() override { calendar_stopped_ = false; }
  MaybeError amend(Intervention& intervention, const std::vector<EventRow>& rows) override;
  MaybeError end_game() override;
  RoomSummary headline() const override;
  bool is_passing_time() const override { return playing_month_; }

  void store_seating();
  void play_month(std::vector<EventRow> rows);
  void take_month(Result<PlayedMonth, std::string> played);
  // Tells everybody what has changed for them, and has it written.
  void announce(const world::Ledger* month = nullptr);

  Realm realm_;
  storage::SaveRow row_;
  ConquestViews views_;
  storage::SaveChanges unwritten_;
  bool playing_month_ = false;
  bool calendar_stopped_ = false;
};

}  // namespace guandu::server
