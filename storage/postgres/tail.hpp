// PostgreSQL's tail of the journal. Nothing of it outlasts a transaction in memory, since other
// nodes write to it too. Private to storage.
#pragma once

#include <map>
#include <vector>

#include "storage/journal.hpp"

namespace guandu::storage {

class PostgresJournal final : public Journal {
 public:
  using Journal::Journal;

  void append(const std::string& battle_id, const PackedEntry& entry) override;
  void erase(const std::string& battle_id) override;
  // Only a battle's owner may fold it, so each new turn or deadline is written out at once.
  bool is_ahead_of_summaries() override {
    finish_writing();
    return false;
  }
  void finish_writing() override;
  void note_commit() override { forget(); }
  void note_rollback() override { forget(); }
  void note_unknown_outcome() override { forget(); }

 private:
  Unfolded unfolded(const std::string& battle_id) override;
  void note_fold(const std::string& battle_id) override { erase(battle_id); }
  void write_summaries();
  void forget();

  // What has yet to be written. All rooms' share one statement, to save the trips.
  std::vector<std::string_view> battle_ids_;
  std::vector<std::string_view> entries_;
  std::map<std::string_view, PackedEntry::Summary> summaries_;
  std::string chunk_;
};

}  // namespace guandu::storage
