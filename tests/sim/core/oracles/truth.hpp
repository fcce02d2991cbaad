#pragma once

#include <optional>
#include <string>

#include "storage/sqlite/connection.hpp"
#include "tests/faults/disk/faulty_disk.hpp"
#include "tests/sim/core/machine/stock.hpp"
#include "tests/sim/core/oracles/true_battle.hpp"
#include "tests/sim/core/oracles/true_save.hpp"

namespace guandu::sim {

// What is on the synced disk, read with SQL on a connection of its own and audited as it comes. It
// reads only after a sync, so it never knows of a commit that a loss of power could take back.
class Truth {
 public:
  Truth(const Stock& stock, const test::FaultyDisk& disk, std::string path, Report& report)
      : stock_(stock), disk_(disk), path_(std::move(path)), report_(report) {}

  // Once a server has started. All that was known has to be there still.
  void open();
  void close() { database_.reset(); }
  // After every step.
  void follow();
  // What is too costly to check after every step.
  void audit_all();

  Receipts& receipts() { return receipts_; }
  const ById<TrueBattle>& battles() const { return battles_; }
  const ById<TrueSave>& saves() const { return saves_; }
  bool has_room(const std::string& id) const {
    return battles_.contains(id) || saves_.contains(id);
  }
  // `sql` is a literal that selects a row, or none.
  bool has_row(const char* sql, const std::string& key);
  // Letters or ratings are waiting.
  bool has_mail();

 private:
  void read();
  void read_battles();
  void read_saves();
  void take_save(const storage::Row& row);
  void audit_save(const TrueSave& before, const TrueSave& after);
  void audit_conquest(const TrueSave& before, const TrueSave& after);
  void check_nothing_is_lost();

  const Stock& stock_;
  const test::FaultyDisk& disk_;
  std::string path_;
  Report& report_;
  std::optional<storage::SqliteConnection> database_;
  Receipts receipts_{report_};
  ById<TrueBattle> battles_;
  ById<TrueSave> saves_;
  // By save: the receipts that the commit being read has brought.
  ById<std::vector<v1::Receipt>> new_receipts_;
  std::int64_t syncs_ = -1;
  // The server has started on writes that the last one never synced.
  bool is_ahead_of_the_disk_ = false;
  std::int64_t last_battle_ = 0;
  std::int64_t last_chunk_ = 0;
  std::int64_t last_position_ = 0;
  int games_rated_ = 0;
};

}  // namespace guandu::sim
