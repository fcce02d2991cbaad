#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "server/rooms/openings.hpp"
#include "server/rooms/room.hpp"
#include "shared/battle/commands.hpp"
#include "shared/battle/view.hpp"

namespace guandu::server {

// Turns commands into journal entries and per-view diffs, and plays the computer's seats.
class BattleRoom final : public Room {
 public:
  // Throws std::exception if the record is damaged.
  BattleRoom(const Lodging& lodging, const storage::StoredRoom& room,
             const storage::StoredBattle& stored, std::shared_ptr<const Pack> pack);

 private:
  const v1::Seating& seating() const override { return seating_; }
  ViewIndex view_for(const v1::Account& account) const override;
  std::uint32_t version_of(ViewIndex view) const override { return versions_.at(view); }
  v1::Snapshot snapshot(ViewIndex view) const override;
  MaybeError execute(const Viewer& sender, const v1::Command& command) override;
  void store_receipt(const v1::Receipt& receipt) override;
  void answer(const std::shared_ptr<Viewer>& asker, const v1::ClientMessage& query) override;
  void receive(const v1::Letter& letter) override;
  void proceed() override;
  void write(storage::Mail mail, storage::Done<storage::Committed> done) override;
  void on_unloading() override;

  battle::View view_at(ViewIndex view) const;
  v1::Seating shown_seating() const;
  MaybeError change_seat(const v1::Account& account, const v1::Command& command);
  MaybeError check_authority(SeatId seat, const battle::Order& order) const;
  Verdict play(const battle::Command& command);
  void record_seating(v1::JournalEntry entry);
  void record(v1::JournalEntry entry);

  battle::State state_;
  std::string save_id_;
  bool replay_;
  v1::Seating seating_;
  std::array<std::uint32_t, battle_view_count> versions_{};
  std::uint32_t entries_;
  std::vector<v1::JournalEntry> unwritten_;
  bool computer_thinking_ = false;
};

}  // namespace guandu::server
