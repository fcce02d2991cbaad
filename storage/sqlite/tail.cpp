#include "storage/sqlite/tail.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <span>
#include <utility>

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

}  // namespace

SqliteJournal::Index& SqliteJournal::index() {
  if (index_) return *index_;
  index_.emplace(Index{});
  std::int64_t rows = 0;
  try {
    connection_.each("SELECT battle_id, position, entry FROM journal ORDER BY position",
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

void SqliteJournal::note_entry(Tail& tail, std::string_view entry) {
  append_field(tail.unfolded, v1::JournalChunk::kEntriesFieldNumber, entry);
  ++tail.rows;
  ++index_->unfolded_rows;
}

void SqliteJournal::note_position(Tail& tail, std::int64_t position) {
  if (index_->last_position == 0) index_->swept_position = position - 1;
  if (tail.first_position == 0 && tail.rows > 0) tail.first_position = position;
  if (tail.oldest_position == 0) tail.oldest_position = position;
  index_->last_position = tail.last_position = position;
}

void SqliteJournal::append(const std::string& battle_id, const PackedEntry& entry) {
  Tail& tail = index().tails[battle_id];
  appended_.push_back({&battle_id, &entry.bytes, &tail, tail.unfolded.size()});
  note_entry(tail, entry.bytes);
}

// Many to a statement, which costs more than its rows do.
void SqliteJournal::insert_appended() {
  static const std::string one = "INSERT INTO journal (battle_id, entry) VALUES (?, ?)";
  static const std::string many = [] {
    std::string sql = one;
    for (std::size_t row = 1; row < rows_to_a_statement; ++row) sql += ", (?, ?)";
    return sql;
  }();
  std::array<Parameter, 2 * rows_to_a_statement> parameters;
  while (inserted_ < appended_.size()) {
    const bool full = appended_.size() - inserted_ >= rows_to_a_statement;
    const auto rows = std::span(appended_).subspan(inserted_, full ? rows_to_a_statement : 1);
    can_undo_ = false;
    std::size_t bound = 0;
    for (const Appended& row : rows) {
      parameters.at(bound++) = std::string_view(*row.battle_id);
      parameters.at(bound++) = Blob{*row.entry};
    }
    connection_.execute((full ? many : one).c_str(), std::span(parameters).first(bound), {});
    std::int64_t position = connection_.last_row_id() - std::ssize(rows);
    for (const Appended& row : rows) note_position(*row.tail, ++position);
    inserted_ += rows.size();
  }
}

Journal::Unfolded SqliteJournal::unfolded(const std::string& battle_id) {
  const auto found = index().tails.find(battle_id);
  return found == index_->tails.end() ? Unfolded{}
                                      : Unfolded{found->second.unfolded, found->second.rows};
}

void SqliteJournal::note_fold(const std::string& battle_id) {
  Tail& tail = index_->tails.at(battle_id);
  index_->unfolded_rows -= tail.rows;
  Tail emptied{.oldest_position = tail.oldest_position, .last_position = tail.last_position};
  folded_.push_back({&tail, std::exchange(tail, std::move(emptied)), appended_.size()});
}

void SqliteJournal::erase(const std::string& battle_id) {
  const auto found = index().tails.find(battle_id);
  if (found == index_->tails.end()) return;
  insert_appended();
  can_undo_ = false;
  connection_.run("DELETE FROM journal WHERE position BETWEEN ? AND ? AND battle_id = ?",
                  found->second.oldest_position, found->second.last_position, battle_id);
  index_->unfolded_rows -= found->second.rows;
  index_->tails.erase(found);
}

void SqliteJournal::finish_writing() {
  insert_appended();
  if (!index().sweep) begin_sweep_if_due();
  if (index_->sweep) sweep();
}

void SqliteJournal::begin_sweep_if_due() {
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

void SqliteJournal::sweep() {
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
void SqliteJournal::delete_swept_rows(std::int64_t most) {
  const Sweep& sweep = *index_->sweep;
  const std::int64_t until = std::min(sweep.until, index_->swept_position + most);
  if (sweep.spared.empty()) {
    // The rows live on in chunks, so overwriting them would only double what is written.
    const Unscrubbed unscrubbed(connection_);
    connection_.run("DELETE FROM journal WHERE position <= ?", until);
  } else {
    std::vector<std::int64_t> positions;
    connection_.each(
        "SELECT position, battle_id FROM journal WHERE position <= ?",
        [&](const Row& row) {
          if (!sweep.spared.contains(row.text(1))) positions.push_back(row.integer(0));
        },
        until);
    for (const std::int64_t position : positions) {
      connection_.run("DELETE FROM journal WHERE position = ?", position);
    }
  }
  index_->swept_position = until;
}

void SqliteJournal::note_commit() {
  quiet_commits_ = appended_.empty() ? std::min(quiet_commits_ + 1, long_quiet) : 0;
  folded_.clear();
  appended_.clear();
  inserted_ = 0;
  can_undo_ = true;
  just_opened_ = false;
}

// One room's failure should not cost everybody a reading of the whole tail.
void SqliteJournal::note_rollback() {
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

void SqliteJournal::note_unknown_outcome() {
  index_.reset();
  folded_.clear();
  appended_.clear();
  inserted_ = 0;
  can_undo_ = true;
}

}  // namespace guandu::storage
