#pragma once

#include <memory>
#include <vector>

#include "server/rooms/room.hpp"
#include "shared/campaign/progress.hpp"

namespace guandu::server {

// A party between battles. Everybody in it has the same view.
class SaveRoom final : public Room {
 public:
  // Throws std::exception if the save is damaged.
  SaveRoom(const Lodging& lodging, const storage::StoredRoom& room,
           const storage::StoredSave& stored, std::shared_ptr<const Pack> pack);

 private:
  const v1::Seating& seating() const override { return seating_; }
  ViewIndex view_for(const v1::Account&) const override { return 0; }
  std::uint32_t version_of(ViewIndex) const override { return row_.version; }
  v1::Snapshot snapshot(ViewIndex view) const override;
  MaybeError execute(const Viewer& sender, const v1::Command& command) override;
  void store_receipt(const v1::Receipt& receipt) override;
  void answer(const std::shared_ptr<Viewer>& asker, const v1::ClientMessage& query) override;
  void rename_seat(SeatId seat, const v1::Account& account) override;
  void receive(const v1::Letter& letter) override;
  void proceed() override;
  void write(storage::Mail mail, storage::Done<storage::Committed> done) override;
  void on_roused() override { calendar_stopped_ = false; }
  MaybeError amend(Intervention& intervention, const std::vector<EventRow>& rows) override;
  MaybeError end_game() override;
  RoomSummary headline() const override;
  bool is_passing_time() const override { return reading_events_; }

  MaybeError change_seat(const v1::Account& account, const v1::Command& command);
  void announce_party();
  MaybeError obey(const v1::SaveCommand& command, std::uint32_t decision);
  MaybeError start_battle(const std::string& scenario_id);
  void follow_content();
  void pass_time(const std::vector<EventRow>& rows);
  // Without history.
  v1::SaveView describe() const;
  // Tells the party what has changed, and has it written.
  void announce(const std::vector<world::Notice>& notices = {});

  std::shared_ptr<const Pack> pack_;
  storage::SaveRow row_;
  campaign::Progress progress_;
  v1::Seating seating_;
  std::vector<world::Notice> history_;
  // What its event rows name, as of the last time that they were read.
  std::vector<std::string> granted_items_;
  v1::SaveView view_;
  storage::SaveChanges unwritten_;
  bool reading_events_ = false;
  bool calendar_stopped_ = false;
};

}  // namespace guandu::server
