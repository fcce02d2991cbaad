#pragma once

#include <array>
#include <functional>
#include <memory>

#include "server/rooms/audience.hpp"
#include "server/rooms/battle/dozing_state.hpp"
#include "server/rooms/openings.hpp"
#include "shared/battle/commands.hpp"
#include "shared/battle/view.hpp"
#include "storage/scratch.hpp"

namespace guandu::server {

inline constexpr ViewIndex onlookers_view = battle_view_count - 1;

// A battle with its seats and its table. Every change to them leaves here as a journal entry and as
// a diff for each view that it alters.
class Proceedings {
 public:
  struct Outlets {
    std::function<bool(ViewIndex)> is_watched;
    // Neither message outlasts the call. A view that nobody watches may be left out.
    std::function<void(ViewIndex, const v1::ServerMessage&)> diff;
    // With `number` and `changes` filled in.
    std::function<void(v1::JournalEntry&)> entry;
  };

  // Throws std::exception if the record is damaged.
  Proceedings(const storage::StoredBattle& stored, std::shared_ptr<const Pack> pack,
              const ServiceClock& clock, Outlets outlets);

  const battle::State& state() const { return state_.get(); }
  battle::Stage stage() const { return state().flow.stage; }
  const v1::Seating& seating() const { return seating_; }
  bool is_skirmish() const { return table_.has_shown(); }
  // It has a table, and so counts as a skirmish too.
  bool is_playtest() const { return playtest_; }
  bool is_siege() const { return bots_at_ms_ != 0; }
  std::int64_t bots_at_ms() const { return bots_at_ms_; }
  const v1::TableRecord& record() const { return table_; }
  const v1::Table& table() const { return table_.shown(); }
  const v1::SummaryRecord& summary() const { return summary_; }
  // In service time.
  std::int64_t now() const { return clock_.now().count(); }

  battle::View view(ViewIndex view) const;
  std::uint32_t version_of(ViewIndex view) const { return versions_.at(view); }
  v1::BattleView snapshot(ViewIndex view) const;

  // What the entries so far lead to, apart from the receipts.
  storage::StoredBattle stored() const;
  void doze() { state_.doze(); }

  // An edit is recorded with the next `play` that is accepted, or `note`.
  v1::Seating& edit_seating();
  v1::TableRecord& edit_record();
  v1::Table& edit_table() { return *edit_record().mutable_shown(); }

  Verdict play(const battle::Command& command);
  // The server's own doing, in the seat's name.
  Verdict play_for(SeatId seat, battle::Order order);
  // Records the edits. `cause` holds the command that led to them, if one did.
  void note(v1::JournalEntry cause = {});
  // Of a siege. No diff can tell of it, so nobody may be watching.
  void put_off_bots(Milliseconds by);

 private:
  v1::Seating shown_seating() const;
  void add_room_parts(ViewIndex view, v1::Diff& diff);
  void tell_views(v1::JournalEntry& entry, const battle::Step* step, v1::ServerMessage& message);
  void summarise(v1::BattleRecord& changes);
  void conclude(v1::JournalEntry& entry, const battle::Step* step, storage::Scratch& scratch);

  const ServiceClock& clock_;
  Outlets outlets_;
  DozingState state_;
  // Serialised, as it was stored: it has more than the state does.
  std::string origin_;
  v1::Seating seating_;
  v1::TableRecord table_;
  v1::SummaryRecord summary_;
  std::array<std::uint32_t, battle_view_count> versions_{};
  // By view: the table as last sent, serialised.
  std::array<std::string, battle_view_count> tables_sent_;
  std::uint32_t entries_;
  // These two are for a conquest's battle.
  std::int64_t bots_at_ms_;
  std::string title_;
  bool playtest_;
  bool seating_edited_ = false;
  bool table_edited_ = false;
};

}  // namespace guandu::server
