// Every battle's journal: a shared tail that is only appended to, and per-battle chunks that old
// rows are folded into. Private to storage, and used inside a transaction.
#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "storage/database.hpp"
#include "storage/records.hpp"

namespace guandu::storage {

class Journal {
 public:
  // The tail is folded once it is this long, and long enough per battle to be worth the snapshots.
  Journal(Database& database, std::size_t tail_limit)
      : database_(database), tail_limit_(tail_limit) {}

  void append(const std::string& battle_id, const std::string& entry);

  // The snapshot brought forward by the tail.
  StoredBattle load(const std::string& battle_id);
  BattleHistory history_of(const std::string& battle_id);

  // Moves the battle's rows from the tail to a chunk, and updates its snapshot and summary.
  void fold(const std::string& battle_id);
  // A damaged battle is logged, and its rows stay for whoever mends it.
  void fold_unless_damaged(const std::string& battle_id);
  void fold_all_if_due();
  // Removes the battle's rows from the tail.
  void erase(const std::string& battle_id);

  // After a rollback the index may list rows that are not there.
  void forget_index() { indexed_ = false; }

 private:
  using Index = std::unordered_map<std::string, std::vector<std::int64_t>>;

  Index& index();
  v1::JournalChunk tail_of(const std::string& battle_id);
  StoredBattle bring_forward(const std::string& battle_id, const v1::JournalChunk& tail);

  Database& database_;
  std::size_t tail_limit_;
  bool indexed_ = false;
  Index positions_;
  // Not counting rows that the last fold had to leave behind.
  std::size_t foldable_rows_ = 0;
  // What the last server left in the tail is folded at once, to bring the readable columns up to
  // date.
  bool just_opened_ = true;
};

}  // namespace guandu::storage
