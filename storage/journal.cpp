#include "storage/journal.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "storage/words.hpp"

namespace guandu::storage {
namespace {

constexpr std::size_t rows_worth_a_snapshot = 16;
constexpr std::size_t most_times_over_limit = 16;

template <typename Message>
Message parsed(const std::string& bytes, const char* what) {
  Message message;
  if (!message.ParseFromString(bytes)) throw Damage(std::string(what) + " cannot be parsed");
  return message;
}

}  // namespace

Journal::Index& Journal::index() {
  if (!indexed_) {
    positions_.clear();
    foldable_rows_ = 0;
    database_.each("SELECT battle_id, position FROM journal ORDER BY position",
                   [&](const Row& row) {
                     positions_[row.text(0)].push_back(row.integer(1));
                     ++foldable_rows_;
                   });
    indexed_ = true;
  }
  return positions_;
}

void Journal::append(const std::string& battle_id, const std::string& entry) {
  std::vector<std::int64_t>& positions = index()[battle_id];
  database_.run("INSERT INTO journal (battle_id, entry) VALUES (?, ?)", battle_id, Blob{entry});
  positions.push_back(database_.last_row_id());
  ++foldable_rows_;
}

v1::JournalChunk Journal::tail_of(const std::string& battle_id) {
  v1::JournalChunk tail;
  const auto found = index().find(battle_id);
  if (found == positions_.end()) return tail;
  for (const std::int64_t position : found->second) {
    const auto bytes =
        database_.find_text("SELECT entry FROM journal WHERE position = ?", position);
    *tail.add_entries() = parsed<v1::JournalEntry>(bytes.value_or(""), "a journal entry");
  }
  return tail;
}

StoredBattle Journal::bring_forward(const std::string& battle_id, const v1::JournalChunk& tail) {
  auto battle = database_.find(
      "SELECT snapshot, commands FROM battle WHERE id = ?",
      [](const Row& row) {
        return StoredBattle{parsed<v1::BattleRecord>(row.text(0), "its snapshot"),
                            row.as<std::uint32_t>(1)};
      },
      battle_id);
  if (!battle) throw Damage("its row is missing");
  for (const v1::JournalEntry& entry : tail.entries()) {
    if (entry.number() != ++battle->entries) throw Damage("its journal has a gap");
    patch(battle->record, entry.changes());
  }
  return std::move(*battle);
}

StoredBattle Journal::load(const std::string& battle_id) {
  return bring_forward(battle_id, tail_of(battle_id));
}

BattleHistory Journal::history_of(const std::string& battle_id) {
  const auto opening = database_.find_text("SELECT opening FROM battle WHERE id = ?", battle_id);
  if (!opening) throw Damage("its row is missing");
  BattleHistory history{parsed<v1::BattleRecord>(*opening, "its opening")};
  std::vector<v1::JournalEntry>& entries = history.entries;
  const auto add = [&](const v1::JournalChunk& chunk) {
    entries.insert(entries.end(), chunk.entries().begin(), chunk.entries().end());
  };
  database_.each(
      "SELECT entries FROM journal_chunk WHERE battle_id = ? ORDER BY first_number",
      [&](const Row& row) { add(parsed<v1::JournalChunk>(row.text(0), "a journal chunk")); },
      battle_id);
  add(tail_of(battle_id));
  return history;
}

void Journal::fold(const std::string& battle_id) {
  const v1::JournalChunk tail = tail_of(battle_id);
  if (tail.entries().empty()) return;
  const StoredBattle battle = bring_forward(battle_id, tail);
  const v1::FlowRecord& flow = battle.record.flow();
  const v1::SummaryRecord& summary = battle.record.summary();
  const std::string_view stage = name_of(flow.stage());
  if (stage.empty()) throw Damage("it has no stage");
  const TextOrNull winner{name_of(flow.winner())};
  const TextOrNull ending{name_of(battle.record.table().shown().ending())};

  database_.run("INSERT INTO journal_chunk (battle_id, first_number, entries) VALUES (?, ?, ?)",
                battle_id, tail.entries(0).number(), Blob{tail.SerializeAsString()});
  database_.run(
      "UPDATE battle SET stage = ?, turn = ?, winner = ?, ending = ?, awaited_seats = ?, "
      "wake_at = nullif(?, 0), commands = ?, snapshot = ? WHERE id = ?",
      stage, flow.turn(), winner, ending, summary.awaited_seats(), summary.wake_at_ms(),
      battle.entries, Blob{battle.record.SerializeAsString()}, battle_id);
  erase(battle_id);
}

void Journal::fold_unless_damaged(const std::string& battle_id) {
  try {
    fold(battle_id);
  } catch (const Damage& damage) {
    // Found before anything was written.
    spdlog::error("battle {} cannot be folded: {}", battle_id, damage.what());
  }
}

void Journal::erase(const std::string& battle_id) {
  const std::vector<std::int64_t>& positions = index()[battle_id];
  for (const std::int64_t position : positions) {
    database_.run("DELETE FROM journal WHERE position = ?", position);
  }
  foldable_rows_ -= std::min(foldable_rows_, positions.size());
  positions_.erase(battle_id);
}

void Journal::fold_all_if_due() {
  const std::size_t due = std::clamp(rows_worth_a_snapshot * index().size(), tail_limit_,
                                     most_times_over_limit * tail_limit_);
  if (!std::exchange(just_opened_, false) && foldable_rows_ < due) return;
  std::vector<std::string> battle_ids;
  for (const auto& battle : positions_) battle_ids.push_back(battle.first);
  for (const std::string& battle_id : battle_ids) fold_unless_damaged(battle_id);
  foldable_rows_ = 0;
}

}  // namespace guandu::storage
