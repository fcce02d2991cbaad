#include "storage/postgres/tail.hpp"

#include <fmt/format.h>

namespace guandu::storage {

void PostgresJournal::append(const std::string& battle_id, const PackedEntry& entry) {
  battle_ids_.emplace_back(battle_id);
  entries_.emplace_back(entry.bytes);
  if (entry.summary) summaries_[battle_id] = *entry.summary;
}

void PostgresJournal::erase(const std::string& battle_id) {
  finish_writing();
  database().run("DELETE FROM journal WHERE battle_id = ?", battle_id);
}

Journal::Unfolded PostgresJournal::unfolded(const std::string& battle_id) {
  finish_writing();
  chunk_.clear();
  std::size_t rows = 0;
  database().each(
      "SELECT entry FROM journal WHERE battle_id = ? ORDER BY position",
      [&](const Row& row) {
        append_field(chunk_, v1::JournalChunk::kEntriesFieldNumber, row.view(0));
        ++rows;
      },
      battle_id);
  return {chunk_, rows};
}

void PostgresJournal::finish_writing() {
  if (entries_.empty()) return;
  database().run("INSERT INTO journal (battle_id, entry) SELECT * FROM unnest(?, ?)",
                 List{battle_ids_}, List{entries_, true});
  if (!summaries_.empty()) write_summaries();
  forget();
}

void PostgresJournal::write_summaries() {
  std::vector<std::string_view> ids;
  std::vector<std::uint32_t> awaited;
  std::vector<std::int64_t> deadlines;
  std::vector<int> turns;
  for (const auto& [id, summary] : summaries_) {
    ids.push_back(id);
    awaited.push_back(summary.awaited_seats);
    deadlines.push_back(summary.wake_at_ms);
    turns.push_back(summary.turn);
  }
  const auto array = [](const auto& numbers) {
    return fmt::format("{{{}}}", fmt::join(numbers, ","));
  };
  database().run(
      "UPDATE battle SET awaited_seats = seats, wake_at = nullif(deadline, 0), "
      "  turn = greatest(turn, new_turn) "
      "FROM unnest(?, ?::bigint[], ?::bigint[], ?::integer[]) "
      "  AS summary (battle_id, seats, deadline, new_turn) WHERE id = battle_id",
      List{ids}, array(awaited), array(deadlines), array(turns));
}

void PostgresJournal::forget() {
  battle_ids_.clear();
  entries_.clear();
  summaries_.clear();
}

}  // namespace guandu::storage
