// SQLite's tail of the journal, which all battles share and only append to. Private to storage.
//
// A fold leaves its rows in the tail, where deleting them would dirty a page apiece. A sweep folds
// the battles that still need the older half of the tail, a few at each commit, and then deletes
// that half as a range. Until then a row is known to be folded by its number.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "storage/journal.hpp"
#include "storage/sqlite/connection.hpp"

namespace guandu::storage {

class SqliteJournal final : public Journal {
 public:
  // The tail is swept once it is this long, and long enough per battle to be worth the snapshots.
  SqliteJournal(SqliteConnection& connection, std::size_t tail_limit)
      : Journal(connection), connection_(connection), tail_limit_(tail_limit) {}

  void append(const std::string& battle_id, const PackedEntry& entry) override;
  void erase(const std::string& battle_id) override;
  bool is_ahead_of_summaries() override { return index().unfolded_rows > 0; }
  // Writes what has been appended, and does a share of the sweep if one is due.
  void finish_writing() override;
  void note_commit() override;
  void note_rollback() override;
  void note_unknown_outcome() override;

 private:
  // One battle's share of the tail.
  struct Tail {
    // A JournalChunk. After a restart it may begin with entries that have been folded.
    std::string unfolded;
    std::size_t rows = 0;
    // Of the first row that is unfolded, and of the first and last that it may have.
    std::int64_t first_position = 0;
    std::int64_t oldest_position = 0;
    std::int64_t last_position = 0;
  };

  struct Sweep {
    // Rows up to here are deleted once every battle that is `waiting` has been folded.
    std::int64_t until = 0;
    std::vector<std::string> waiting;
    // The damaged keep their rows.
    std::set<std::string> spared;
  };

  struct Index {
    std::unordered_map<std::string, Tail> tails;
    std::size_t unfolded_rows = 0;
    // No row up to the first is left, unless it was spared.
    std::int64_t swept_position = 0;
    std::int64_t last_position = 0;
    std::optional<Sweep> sweep;
  };

  struct Appended {
    const std::string* battle_id;
    const std::string* entry;
    Tail* tail;
    std::size_t size_before;
  };

  struct Folded {
    Tail* tail;
    Tail before;
    std::size_t after_appends;
  };

  Index& index();
  void note_entry(Tail& tail, std::string_view entry);
  void note_position(Tail& tail, std::int64_t position);
  void insert_appended();
  Unfolded unfolded(const std::string& battle_id) override;
  void note_fold(const std::string& battle_id) override;
  void begin_sweep_if_due();
  void sweep();
  void delete_swept_rows(std::int64_t most);

  SqliteConnection& connection_;
  std::size_t tail_limit_;
  std::optional<Index> index_;
  // In this transaction.
  std::vector<Appended> appended_;
  std::size_t inserted_ = 0;
  std::vector<Folded> folded_;
  bool can_undo_ = true;
  // Commits in a row that have appended nothing.
  int quiet_commits_ = 0;
  // What the last server left in the tail is folded at once, to bring the readable columns up to
  // date.
  bool just_opened_ = true;
};

}  // namespace guandu::storage
