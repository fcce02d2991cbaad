#include "storage/journal.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "storage/room_rows.hpp"
#include "storage/scratch.hpp"

namespace guandu::storage {
namespace {

void parse(std::string_view bytes, google::protobuf::MessageLite& message, const char* what) {
  if (!message.ParseFromArray(bytes.data(), static_cast<int>(bytes.size())))
    throw Damage(std::string(what) + " cannot be parsed");
}

void insert_chunk(Database& database, const std::string& battle_id, std::int64_t first_number,
                  std::string_view chunk) {
  database.run("INSERT INTO journal_chunk (battle_id, first_number, entries) VALUES (?, ?, ?)",
               battle_id, first_number, Blob{chunk});
}

void bring_forward(v1::BattleRecord& record, std::uint32_t& entries, const v1::JournalChunk& by) {
  for (const v1::JournalEntry& entry : by.entries()) {
    if (entry.number() != ++entries) throw Damage("its journal has a gap");
    patch(record, entry.changes());
  }
}

// The entries after the first `folded`. Returns how many came before them in the tail.
int read_tail(std::string_view tail, std::uint32_t folded, v1::JournalChunk& chunk) {
  if (tail.empty()) return 0;
  parse(tail, chunk, "a journal entry");
  auto& entries = *chunk.mutable_entries();
  const auto first = std::ranges::find_if(entries, [&](const v1::JournalEntry& entry) {
    return entry.number() == 0 || entry.number() > folded;
  });
  const int skipped = static_cast<int>(first - entries.begin());
  entries.DeleteSubrange(0, skipped);
  return skipped;
}

}  // namespace

// Returns how many entries the snapshot includes.
std::uint32_t Journal::read_snapshot(const std::string& battle_id, v1::BattleRecord& record) {
  const auto entries = database_.find(
      "SELECT snapshot, commands FROM battle WHERE id = ?",
      [&](const Row& row) {
        parse(row.view(0), record, "its snapshot");
        return row.as<std::uint32_t>(1);
      },
      battle_id);
  if (!entries) throw Damage("its row is missing");
  return *entries;
}

StoredBattle Journal::load(const std::string& battle_id) {
  StoredBattle battle;
  battle.entries = read_snapshot(battle_id, battle.record);
  Scratch scratch;
  auto& tail = scratch.make<v1::JournalChunk>();
  read_tail(unfolded(battle_id).chunk, battle.entries, tail);
  bring_forward(battle.record, battle.entries, tail);
  return battle;
}

BattleHistory Journal::history_of(const std::string& battle_id) {
  BattleHistory history;
  const auto folded = database_.find(
      "SELECT opening, commands FROM battle WHERE id = ?",
      [&](const Row& row) {
        parse(row.view(0), history.opening, "its opening");
        return row.as<std::uint32_t>(1);
      },
      battle_id);
  if (!folded) throw Damage("its row is missing");
  v1::JournalChunk chunk;
  const auto take_chunk = [&] {
    std::ranges::move(*chunk.mutable_entries(), std::back_inserter(history.entries));
    chunk.Clear();
  };
  database_.each(
      "SELECT entries FROM journal_chunk WHERE battle_id = ? ORDER BY first_number",
      [&](const Row& row) {
        parse(row.view(0), chunk, "a journal chunk");
        take_chunk();
      },
      battle_id);
  read_tail(unfolded(battle_id).chunk, *folded, chunk);
  take_chunk();
  return history;
}

void Journal::fold(const std::string& battle_id) {
  const Unfolded tail = unfolded(battle_id);
  if (tail.rows == 0) return;
  Scratch scratch;
  auto& record = scratch.make<v1::BattleRecord>();
  auto& chunk = scratch.make<v1::JournalChunk>();
  std::uint32_t entries = read_snapshot(battle_id, record);
  const bool trimmed = read_tail(tail.chunk, entries, chunk) > 0;
  bring_forward(record, entries, chunk);

  if (!chunk.entries().empty()) {
    write_snapshot(database_, battle_id, record, entries);
    const std::string rest = trimmed ? chunk.SerializeAsString() : std::string();
    insert_chunk(database_, battle_id, chunk.entries(0).number(), trimmed ? rest : tail.chunk);
  }
  note_fold(battle_id);
}

void Journal::fold_with(const std::string& battle_id, const StoredBattle& battle) {
  const Unfolded tail = unfolded(battle_id);
  const auto folded = database_.find_integer("SELECT commands FROM battle WHERE id = ?", battle_id);
  if (tail.rows == 0 || folded != battle.entries - static_cast<std::int64_t>(tail.rows)) {
    fold(battle_id);
    return;
  }
  write_snapshot(database_, battle_id, battle.record, battle.entries);
  insert_chunk(database_, battle_id, *folded + 1, tail.chunk);
  note_fold(battle_id);
}

bool Journal::fold_unless_damaged(const std::string& battle_id) {
  if (corrupt_.contains(battle_id)) return false;
  try {
    fold(battle_id);
    return true;
  } catch (const Corruption& corruption) {
    spdlog::error("battle {} cannot be folded: {}", battle_id, corruption.what());
    corrupt_.insert(battle_id);
    throw StartOver();
  } catch (const Damage& damage) {
    // Found before anything was written.
    spdlog::error("battle {} cannot be folded: {}", battle_id, damage.what());
    return false;
  }
}

}  // namespace guandu::storage
