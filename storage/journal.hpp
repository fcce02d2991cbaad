// Every battle's journal: a shared tail that is only appended to, and per-battle chunks that its
// entries are folded into. Private to storage, and used inside a transaction.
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

#include "storage/database.hpp"
#include "storage/records.hpp"

namespace guandu::storage {

// The transaction is spoilt through no fault of its work, which will succeed in another.
struct StartOver : std::exception {};

class Journal {
 public:
  // The tail is swept once it is this long, and long enough per battle to be worth the snapshots.
  Journal(Database& database, std::size_t tail_limit)
      : database_(database), tail_limit_(tail_limit) {}

  // Both have to outlast the transaction.
  void append(const std::string& battle_id, const std::string& entry);

  // The snapshot brought forward by the tail.
  StoredBattle load(const std::string& battle_id);
  BattleHistory history_of(const std::string& battle_id);

  // Puts the battle's latest entries in a chunk, and updates its snapshot and summary.
  void fold(const std::string& battle_id);
  // The same, given what the entries lead to.
  void fold_with(const std::string& battle_id, const StoredBattle& battle);
  // False for a damaged battle, which is logged. Its rows stay for whoever mends it. Throws
  // StartOver the first time that its pages turn out to be corrupt.
  bool fold_unless_damaged(const std::string& battle_id);
  // Removes the battle's rows from the tail.
  void erase(const std::string& battle_id);
  bool has_unfolded_entries() { return index().unfolded_rows > 0; }

  // Before each commit: writes what has been appended, and does a share of the sweep if one is due.
  void finish_writing();

  // One of these three ends each transaction.
  void note_commit();
  void note_rollback();
  void note_unknown_outcome();

 private:
  // One battle's share of the tail.
  struct Tail {
    // A JournalChunk. After a restart it may begin with entries that have been folded.
    std::string unfolded;
    std::size_t rows = 0;
    // Of the first row that is unfolded, and of the last that it has.
    std::int64_t first_position = 0;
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

  Index& index();
  void note_entry(Tail& tail, std::string_view entry);
  void note_position(Tail& tail, std::int64_t position);
  void insert_appended();
  void note_fold(Tail& tail);
  int read_unfolded(const std::string& battle_id, std::uint32_t folded, v1::JournalChunk& chunk);
  std::uint32_t read_snapshot(const std::string& battle_id, v1::BattleRecord& record);
  void begin_sweep_if_due();
  void sweep();
  void delete_swept_rows(std::int64_t most);

  Database& database_;
  std::size_t tail_limit_;
  std::optional<Index> index_;
  std::set<std::string> corrupt_;
  // In this transaction.
  std::vector<Appended> appended_;
  std::size_t inserted_ = 0;
  bool only_appended_ = true;
  // What the last server left in the tail is folded at once, to bring the readable columns up to
  // date.
  bool just_opened_ = true;
};

}  // namespace guandu::storage
