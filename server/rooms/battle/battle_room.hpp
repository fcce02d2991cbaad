#pragma once

#include <memory>

#include "server/rooms/battle/proceedings.hpp"
#include "server/rooms/room.hpp"

namespace guandu::server {

// Joins a battle's proceedings to its viewers and the store, and plays the computer's seats.
class BattleRoom final : public Room {
 public:
  // Throws std::exception if the record is damaged.
  BattleRoom(const Lodging& lodging, const storage::StoredRoom& room,
             const storage::StoredBattle& stored, std::shared_ptr<const Pack> pack);

 private:
  const v1::Seating& seating() const override { return game_.seating(); }
  MaybeError check_visitor(const Viewer& visitor, bool invited) const override;
  ViewIndex view_for(const v1::Account& account) const override;
  std::uint32_t version_of(ViewIndex view) const override { return game_.version_of(view); }
  v1::Snapshot snapshot(ViewIndex view) const override;
  MaybeError execute(const Viewer& sender, const v1::Command& command) override;
  void store_receipt(const v1::Receipt& receipt) override;
  void answer(const std::shared_ptr<Viewer>& asker, const v1::ClientMessage& query) override;
  void rename_seat(SeatId seat, const v1::Account& account) override;
  void receive(const v1::Letter& letter) override;
  void proceed() override;
  bool waits_on_commits() const override { return false; }
  void write(storage::Mail mail, storage::Done<storage::Committed> done) override;
  void put_off_deadlines(Milliseconds by) override;
  void on_idle() override;
  void on_unloading(const storage::Done<storage::Committed>& done) override;
  MaybeError end_game() override;
  RoomSummary headline() const override;

  void keep(v1::JournalEntry& entry);
  void tell_the_lobby(const v1::BattleRecord& changes, bool new_stage);
  void let_computer_think();

  Proceedings game_;
  // In the pack, which the game holds.
  const std::string* scenario_name_ = &game_.state().scenario->name;
  std::string save_id_;
  bool replay_;
  storage::BattleChanges unwritten_;
  // How many more entries may be written before a snapshot is.
  int entries_to_snapshot_;
  // As of the last entry kept.
  battle::Stage stage_;
  v1::Seating seating_;
  int kicked_;
  bool computer_thinking_ = false;
  // Seats for which the computer has been asked since the last entry. Asking again would be no use.
  battle::Seats asked_;
};

}  // namespace guandu::server
