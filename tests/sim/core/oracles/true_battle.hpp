#pragma once

#include <array>
#include <deque>
#include <memory>
#include <string>

#include "shared/battle/state.hpp"
#include "tests/sim/core/oracles/receipts.hpp"

namespace guandu::sim {

// One battle as the disk has it, entry by entry. Each entry is played again under the content that
// the battle pinned, and has to come out as it was stored.
class TrueBattle {
 public:
  struct Moment {
    battle::State state;
    std::array<std::uint32_t, 3> versions;
    std::shared_ptr<const v1::Seating> seating;
    std::shared_ptr<const v1::Table> table;
  };

  TrueBattle(std::string id, v1::BattleRecord opening, std::shared_ptr<const Pack> pack,
             Receipts& receipts, Report& report);

  // One that it has had already is passed over.
  void take(const v1::JournalEntry& entry);
  // Patching alone has to give what the rules gave.
  void check_that_it_loads();

  const std::string& id() const { return id_; }
  const v1::BattleRecord& record() const { return record_; }
  const v1::Table& table() const { return record_.table().shown(); }
  // The opening, and then one for each entry.
  const std::deque<Moment>& moments() const { return moments_; }
  const battle::State& state() const { return moments_.back().state; }
  bool is_finished() const { return state().flow.stage == battle::Stage::finished; }
  bool is_siege() const { return record_.origin().bots_at_ms() != 0; }
  // The last moment at which the view had that version.
  std::optional<std::size_t> moment_of(std::size_t view, std::uint32_t version) const;

 private:
  void add_moment(battle::State state, const v1::BattleRecord& changes);
  void check_author(const v1::JournalEntry& entry);
  void check_order(const v1::JournalEntry& entry, const v1::Command& sent, const v1::Seat* seat);
  void play_again(const v1::JournalEntry& entry, battle::State& state);

  std::string id_;
  v1::BattleRecord record_;
  Receipts& receipts_;
  Report& report_;
  std::deque<Moment> moments_;
  std::size_t moments_loaded_ = 1;
};

}  // namespace guandu::sim
