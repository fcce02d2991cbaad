#pragma once

#include <memory>
#include <string>
#include <vector>

#include "storage/records.hpp"

namespace guandu::storage {

class ReadingEngine;

struct ArchivedBattle {
  std::string pack_hash;
  v1::BattleRecord opening;
  std::vector<v1::JournalEntry> entries;
  // What a server would load.
  StoredBattle current;
};

// A read-only look at a database as it was at one moment, also while a server is writing to it.
// Every call throws std::runtime_error, naming the cause.
class Archive {
 public:
  explicit Archive(const std::string& location);
  ~Archive();

  // What is wrong below the games, by SQLite's own checks among others.
  std::vector<std::string> structural_problems();
  std::vector<std::string> save_ids();
  std::vector<std::string> battle_ids();
  std::string pack(const std::string& hash);
  StoredSave save(const std::string& id);
  std::vector<IncomingLetter> inbox(const std::string& room_id);
  ArchivedBattle battle(const std::string& id);

 private:
  std::unique_ptr<ReadingEngine> reader_;
};

}  // namespace guandu::storage
