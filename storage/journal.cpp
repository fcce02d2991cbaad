#include "storage/journal.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <limits>
#include <span>
#include <utility>

#include "storage/room_rows.hpp"
#include "storage/scratch.hpp"

namespace guandu::storage {
namespace {

constexpr std::size_t rows_worth_a_snapshot = 16;
constexpr std::size_t most_times_over_limit = 4;
constexpr std::size_t rows_to_a_statement = 16;
// In commits, of which keeping time makes one a second.
constexpr int long_quiet = 300;
// Sweeping outruns appending by this much, whatever the load.
constexpr std::size_t rows_swept_per_row_appended = 3;
constexpr std::size_t least_rows_swept = 128;
// Deleting a row costs far less than folding one.
constexpr std::size_t rows_deleted_per_row_folded = 4;

void parse(std::string_view bytes, google::protobuf::MessageLite& message, const char* what) {
  if (!message.ParseFromArray(bytes.data(), static_cast<int>(bytes.size())))
    throw Damage(std::string(what) + " cannot be parsed");
}

void insert_chunk(Database& database, const std::string& battle_id, std::int64_t first_number,
                  const std::string& chunk) {
  database.run("INSERT INTO journal_chunk (battle_id, first_number, entries) VALUES (?, ?, ?)",
               battle_id, first_number, Blob{chunk});
}

void bring_forward(v1::BattleRecord& record, std::uint32_t& entries, const v1::JournalChunk& by) {
  for (const v1::JournalEntry& entry : by.entries()) {
    if (entry.number() != ++entries) throw Damage("its journal has a gap");
    patch(record, entry.changes());
  }
}

}  // namespace

Journal::Index& Journal::index() {
  if (index_) return *index_;
  index_.emplace(Index{});
  std::int64_t rows = 0;
  try {
    database_.each("SELECT battle_id, position, entry FROM journal ORDER BY position",
                   [&](const Row& row) {
                     Tail& tail = index_->tails[row.text(0)];
                     note_entry(tail, row.view(2));
                     note_position(tail, row.integer(1));
                     ++rows;
                   });
  } catch (const SqlError&) {
    index_.reset();
    throw;
  }
  index_->swept_position = index_->last_position - rows;
  return *index_;
}

void Journal::note_entry(Tail& tail, std::string_view entry) {
  append_field(tail.unfolded, v1::JournalChunk::kEntriesFieldNumber, entry);
  ++tail.rows;
  ++index_->unfolded_rows;
}

void Journal::note_position(Tail& tail, std::int64_t position) {
  if (index_->last_position == 0) index_->swept_position = position - 1;
  if (tail.first_position == 0 && tail.rows > 0) tail.first_position = position;
  if (tail.oldest_position == 0) tail.oldest_position = position;
  index_->last_position = tail.last_position = position;
}

void Journal::append(const std::string& battle_id, const std::string& entry) {
  Tail& tail = index().tails[battle_id];
  appended_.push_back({&battle_id, &entry, &tail, tail.unfolded.size()});
  note_entry(tail, entry);
}

// Many to a statement, which costs more than its rows do.
void Journal::insert_appended() {
  static const std::string one = "INSERT INTO journal (battle_id, entry) VALUES (?, ?)";
  static const std::string many = [] {
    std::string sql = one;
    for (std::size_t row = 1; row < rows_to_a_statement; ++row) sql += ", (?, ?)";
    return sql;
  }();
  while (inserted_ < appended_.size()) {
    const bool full = appended_.size() - inserted_ >= rows_to_a_statement;
    const auto rows = std::span(appended_).subspan(inserted_, full ? rows_to_a_statement : 1);
    can_undo_ = false;
    database_.run_given((full ? many : one).c_str(), [&](const auto& bind) {
      for (const Appended& row : rows) {
        bind(*row.battle_id);
        bind(Blob{*row.entry});
      }
    });
    std::int64_t position = database_.last_row_id() - std::ssize(rows);
    for (const Appended& row : rows) note_position(*row.tail, ++position);
    inserted_ += rows.size();
  }
}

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

// The entries after the first `folded`. Returns how many came before them in the tail.
int Journal::read_unfolded(const std::string& battle_id, std::uint32_t folded,
                           v1::JournalChunk& chunk) {
  const auto found = index().tails.find(battle_id);
  if (found == index_->tails.end()) return 0;
  parse(found->second.unfolded, chunk, "a journal entry");
  auto& entries = *chunk.mutable_entries();
  const auto first = std::ranges::find_if(entries, [&](const v1::JournalEntry& entry) {
    return entry.number() == 0 || entry.number() > folded;
  });
  const int skipped = static_cast<int>(first - entries.begin());
  entries.DeleteSubrange(0, skipped);
  return skipped;
}

StoredBattle Journal::load(const std::string& battle_id) {
  StoredBattle battle;
  battle.entries = read_snapshot(battle_id, battle.record);
  Scratch scratch;
  auto& tail = scratch.make<v1::JournalChunk>();
  read_unfolded(battle_id, battle.entries, tail);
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
  read_unfolded(battle_id, *folded, chunk);
  take_chunk();
  return history;
}

void Journal::fold(const std::string& battle_id) {
  const auto found = index().tails.find(battle_id);
  if (found == index_->tails.end() || found->second.rows == 0) return;
  Tail& tail = found->second;
  Scratch scratch;
  auto& record = scratch.make<v1::BattleRecord>();
  auto& chunk = scratch.make<v1::JournalChunk>();
  std::uint32_t entries = read_snapshot(battle_id, record);
  const bool trimmed = read_unfolded(battle_id, entries, chunk) > 0;
  bring_forward(record, entries, chunk);

  if (!chunk.entries().empty()) {
    write_snapshot(database_, battle_id, record, entries);
    const std::string rest = trimmed ? chunk.SerializeAsString() : std::string();
    insert_chunk(database_, battle_id, chunk.entries(0).number(), trimmed ? rest : tail.unfolded);
  }
  note_fold(tail);
}

void Journal::fold_with(const std::string& battle_id, const StoredBattle& battle) {
  Tail& tail = index().tails[battle_id];
  const auto folded = database_.find_integer("SELECT commands FROM battle WHERE id = ?", battle_id);
  if (tail.rows == 0 || folded != battle.entries - static_cast<std::int64_t>(tail.rows)) {
    fold(battle_id);
    return;
  }
  write_snapshot(database_, battle_id, battle.record, battle.entries);
  insert_chunk(database_, battle_id, *folded + 1, tail.unfolded);
  note_fold(tail);
}

void Journal::note_fold(Tail& tail) {
  index_->unfolded_rows -= tail.rows;
  Tail emptied{.oldest_position = tail.oldest_position, .last_position = tail.last_position};
  folded_.push_back({&tail, std::exchange(tail, std::move(emptied)), appended_.size()});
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

void Journal::erase(const std::string& battle_id) {
  const auto found = index().tails.find(battle_id);
  if (found == index_->tails.end()) return;
  insert_appended();
  can_undo_ = false;
  database_.run("DELETE FROM journal WHERE position BETWEEN ? AND ? AND battle_id = ?",
                found->second.oldest_position, found->second.last_position, battle_id);
  index_->unfolded_rows -= found->second.rows;
  index_->tails.erase(found);
}

void Journal::finish_writing() {
  insert_appended();
  if (!index().sweep) begin_sweep_if_due();
  if (index_->sweep) sweep();
}

void Journal::begin_sweep_if_due() {
  const auto rows = static_cast<std::size_t>(index_->last_position - index_->swept_position);
  const bool whole = just_opened_ || index_->unfolded_rows == 0 || quiet_commits_ == long_quiet;
  const std::size_t due = whole ? 1
                                : std::clamp(rows_worth_a_snapshot * index_->tails.size(),
                                             tail_limit_, most_times_over_limit * tail_limit_);
  if (rows < due) return;
  Sweep& sweep = index_->sweep.emplace(Sweep{});
  sweep.until = index_->last_position - static_cast<std::int64_t>(whole ? 0 : rows / 2);
  for (const auto& [battle_id, tail] : index_->tails) {
    if (tail.rows > 0 && tail.first_position <= sweep.until) sweep.waiting.push_back(battle_id);
  }
}

void Journal::sweep() {
  std::optional<Sweep>& sweep = index_->sweep;
  can_undo_ = false;
  auto share = static_cast<std::int64_t>(
      just_opened_ ? std::numeric_limits<std::int32_t>::max()
                   : std::max(least_rows_swept, rows_swept_per_row_appended * appended_.size()));
  for (; share > 0 && !sweep->waiting.empty(); sweep->waiting.pop_back()) {
    const auto tail = index_->tails.find(sweep->waiting.back());
    if (tail == index_->tails.end() || tail->second.rows == 0 ||
        tail->second.first_position > sweep->until) {
      continue;
    }
    share -= static_cast<std::int64_t>(tail->second.rows + rows_worth_a_snapshot);
    if (!fold_unless_damaged(tail->first)) sweep->spared.insert(tail->first);
  }
  if (share <= 0) return;
  delete_swept_rows(share * static_cast<std::int64_t>(rows_deleted_per_row_folded));
  if (index_->swept_position < sweep->until) return;
  std::erase_if(index_->tails, [&](const auto& battle) {
    return battle.second.rows == 0 && battle.second.last_position <= sweep->until &&
           !sweep->spared.contains(battle.first);
  });
  sweep.reset();
}

// From the table's very start, since rows that were once spared may have been folded since.
void Journal::delete_swept_rows(std::int64_t most) {
  const Sweep& sweep = *index_->sweep;
  const std::int64_t until = std::min(sweep.until, index_->swept_position + most);
  if (sweep.spared.empty()) {
    // The rows live on in chunks, so overwriting them would only double what is written.
    const Unscrubbed unscrubbed(database_);
    database_.run("DELETE FROM journal WHERE position <= ?", until);
  } else {
    std::vector<std::int64_t> positions;
    database_.each(
        "SELECT position, battle_id FROM journal WHERE position <= ?",
        [&](const Row& row) {
          if (!sweep.spared.contains(row.text(1))) positions.push_back(row.integer(0));
        },
        until);
    for (const std::int64_t position : positions) {
      database_.run("DELETE FROM journal WHERE position = ?", position);
    }
  }
  index_->swept_position = until;
}

void Journal::note_commit() {
  quiet_commits_ = appended_.empty() ? std::min(quiet_commits_ + 1, long_quiet) : 0;
  folded_.clear();
  appended_.clear();
  inserted_ = 0;
  can_undo_ = true;
  just_opened_ = false;
}

// One room's failure should not cost everybody a reading of the whole tail.
void Journal::note_rollback() {
  if (!can_undo_ || !index_) {
    note_unknown_outcome();
    return;
  }
  const auto undo_latest_folds = [&] {
    for (; !folded_.empty() && folded_.back().after_appends == appended_.size();
         folded_.pop_back()) {
      index_->unfolded_rows += folded_.back().before.rows;
      *folded_.back().tail = std::move(folded_.back().before);
    }
  };
  for (undo_latest_folds(); !appended_.empty(); undo_latest_folds()) {
    Tail& tail = *appended_.back().tail;
    tail.unfolded.resize(appended_.back().size_before);
    --tail.rows;
    --index_->unfolded_rows;
    appended_.pop_back();
  }
}

void Journal::note_unknown_outcome() {
  index_.reset();
  folded_.clear();
  appended_.clear();
  inserted_ = 0;
  can_undo_ = true;
}

}  // namespace guandu::storage
