// Every battle's journal: a tail of single entries, and per-battle chunks that those are folded
// into. Each engine keeps the tail in its own way. Private to storage, and used inside a
// transaction.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>

#include "storage/database.hpp"
#include "storage/records.hpp"

namespace guandu::storage {

// The transaction is spoilt through no fault of its work, which will succeed in another.
struct StartOver : std::exception {};

class Journal {
 public:
  explicit Journal(Database& database) : database_(database) {}
  virtual ~Journal() = default;

  // Both have to outlast the transaction.
  virtual void append(const std::string& battle_id, const PackedEntry& entry) = 0;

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
  virtual void erase(const std::string& battle_id) = 0;
  // Whether the tail may hold turns and deadlines that the battles' own rows do not show yet.
  virtual bool is_ahead_of_summaries() = 0;

  // Before each commit.
  virtual void finish_writing() = 0;

  // One of these three ends each transaction.
  virtual void note_commit() = 0;
  virtual void note_rollback() = 0;
  virtual void note_unknown_outcome() = 0;

 protected:
  struct Unfolded {
    // A JournalChunk, until the next call. It may begin with entries that have been folded.
    std::string_view chunk;
    std::size_t rows = 0;
  };

  virtual Unfolded unfolded(const std::string& battle_id) = 0;
  // All that `unfolded` gave is in a chunk now.
  virtual void note_fold(const std::string& battle_id) = 0;

  Database& database() const { return database_; }

 private:
  std::uint32_t read_snapshot(const std::string& battle_id, v1::BattleRecord& record);

  Database& database_;
  std::set<std::string> corrupt_;
};

}  // namespace guandu::storage
