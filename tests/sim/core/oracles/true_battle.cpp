#include "tests/sim/core/oracles/true_battle.hpp"

#include "proto/codec/battle_records.hpp"
#include "shared/battle/play.hpp"
#include "storage/records.hpp"
#include "tests/sim/core/oracles/seats.hpp"

namespace guandu::sim {
namespace {

// Wherever they are: carried, worn or on the ground.
ById<int> items_in(const battle::State& state) {
  ById<int> items;
  for (const Inventory& inventory : state.supplies) {
    for (const auto& [id, count] : inventory.consumables) items[id] += count;
    for (const StoredGear& stored : inventory.gear) ++items[stored.gear.item_id];
  }
  for (const battle::Pile& pile : state.objects.piles) items[pile.item.item_id] += pile.count;
  for (const battle::Unit& unit : state.units) {
    for (const Slot slot : all_slots) {
      if (const auto& gear = unit.ability.career.equipment[slot]) ++items[gear->item_id];
    }
  }
  return items;
}

// What the server says for those who are late, gone or newly seated.
bool may_be_said_for_a_person(const v1::BattleCommand& order) {
  return order.has_end_phase() || order.has_resign() || order.has_unready() ||
         order.has_hand_over();
}

}  // namespace

TrueBattle::TrueBattle(std::string id, v1::BattleRecord opening, std::shared_ptr<const Pack> pack,
                       Receipts& receipts, Report& report)
    : id_(std::move(id)), record_(std::move(opening)), receipts_(receipts), report_(report) {
  add_moment(codec::from_record(record_, std::move(pack)), record_);
  if (state().rules().fog) report_.count("battle: fog");
  if (state().rules().has_counters()) report_.count("battle: counter turns");
  if (is_siege()) report_.count("battle: siege in person");
  report_.count("total: battles");
}

void TrueBattle::add_moment(battle::State state, const v1::BattleRecord& changes) {
  const bool is_first = moments_.empty();
  Moment moment{std::move(state), {record_.versions(0), record_.versions(1), record_.versions(2)}};
  moment.seating = is_first || changes.has_seating()
                       ? std::make_shared<const v1::Seating>(record_.seating())
                       : moments_.back().seating;
  moment.table = is_first || changes.has_table() ? std::make_shared<const v1::Table>(table())
                                                 : moments_.back().table;
  moments_.push_back(std::move(moment));
}

void TrueBattle::take(const v1::JournalEntry& entry) {
  if (entry.number() < moments_.size()) return;
  if (entry.number() > moments_.size()) {
    report_.fail(Promise::on_disk, "the journal of {} lacks entry {}", id_, moments_.size());
    return;
  }
  report_.trace([&] {
    return fmt::format("disk: {} entry {} seat {} {}", id_, entry.number(), entry.seat(),
                       entry.command().ShortDebugString());
  });
  report_.count("total: journal entries");
  const bool was_finished = is_finished();
  check_author(entry);
  battle::State next = state();
  play_again(entry, next);
  storage::patch(record_, entry.changes());
  add_moment(std::move(next), entry.changes());
  if (!was_finished && is_finished() && record_.has_table())
    report_.count("ending: " + v1::Ending_Name(table().ending()));
}

void TrueBattle::check_author(const v1::JournalEntry& entry) {
  for (const v1::Receipt& receipt : entry.changes().receipts()) {
    const v1::Command& sent = receipts_.note_stored(receipt);
    if (kind_of(sent) != kind_of(entry.command())) {
      report_.fail(Promise::exactly_once, "{} was sent, but entry {} of {} is {}", kind_of(sent),
                   entry.number(), id_, kind_of(entry.command()));
    }
    if (sent.has_battle())
      check_order(entry, sent, seat_held_by(record_.seating(), receipt.account_id()));
  }
  if (!entry.changes().receipts().empty() || !entry.command().has_battle()) return;
  const auto* seat = find_where(record_.seating().taken(), &v1::Seat::number, entry.seat());
  if (seat != nullptr && seat->computer()) {
    report_.count("event: computer's order");
  } else if (!may_be_said_for_a_person(entry.command().battle())) {
    report_.fail(Promise::exactly_once, "entry {} of {} is a person's {}, but has no receipt",
                 entry.number(), id_, kind_of(entry.command()));
  }
}

void TrueBattle::check_order(const v1::JournalEntry& entry, const v1::Command& sent,
                             const v1::Seat* seat) {
  const auto refuse = [&](std::string_view why) {
    report_.fail(Promise::server_decides, "{} took {} in entry {}, though {}", id_, kind_of(sent),
                 entry.number(), why);
  };
  if (seat == nullptr || seat->computer() || seat->number() != entry.seat()) {
    refuse("its sender does not play that seat");
    return;
  }
  const v1::BattleCommand& order = sent.battle();
  if ((order.has_resign() || order.has_hand_over()) && !hosts_its_team(record_.seating(), *seat))
    refuse("its sender is not the host");
  const auto number = static_cast<SeatId>(seat->number());
  if (!order.has_resign() && sent.decision() != state().flow.decision_of(team_of(number)))
    refuse("it was late");
  const UnitId unit = battle::unit_of(codec::command_of(entry, state()).value().order);
  if (unit != UnitId::none && !order.has_hand_over() && state().unit(unit).status.seat != number)
    refuse("the unit is another seat's");
}

void TrueBattle::play_again(const v1::JournalEntry& entry, battle::State& next) {
  const std::optional<battle::Command> command = codec::command_of(entry, next);
  if (!command) return;
  ById<int> items = items_in(next);
  const auto step = battle::play(next, *command);
  if (!step) {
    report_.fail(Promise::outlives_releases, "entry {} of {} is refused when run again: {}",
                 entry.number(), id_, reason_for(step.error()).code);
    return;
  }
  v1::BattleRecord stored = entry.changes();
  stored.clear_seating();
  stored.clear_receipts();
  stored.clear_versions();
  stored.clear_table();
  stored.clear_summary();
  if (stored.SerializeAsString() !=
      codec::to_entry(*command, *step).changes().SerializeAsString()) {
    report_.fail(Promise::outlives_releases, "entry {} of {} comes out otherwise when run again",
                 entry.number(), id_);
  }
  if (const auto* use = std::get_if<battle::UseItem>(&command->order)) {
    if (--items[use->item_id] == 0) items.erase(use->item_id);
  }
  if (items != items_in(next))
    report_.fail(Promise::adds_up, "entry {} of {} makes or loses an item", entry.number(), id_);
}

void TrueBattle::check_that_it_loads() {
  if (std::exchange(moments_loaded_, moments_.size()) == moments_.size()) return;
  if (codec::from_record(record_, state().pack) != state()) {
    report_.fail(Promise::outlives_releases, "after {} entries {} loads otherwise than it played",
                 moments_.size() - 1, id_);
  }
}

std::optional<std::size_t> TrueBattle::moment_of(std::size_t view, std::uint32_t version) const {
  for (std::size_t index = moments_.size(); index-- > 0;) {
    if (moments_[index].versions.at(view) == version) return index;
  }
  return std::nullopt;
}

}  // namespace guandu::sim
