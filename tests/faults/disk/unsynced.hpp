#pragma once

#include <sqlite3.h>

#include <cstdint>
#include <optional>
#include <random>
#include <string>
#include <vector>

#include "tests/faults/disk/faulty_disk.hpp"

namespace guandu::test {

// What has been done to one file since its last sync. `real` is any handle on the file, and an int
// that is returned is SQLite's result code.
class Unsynced {
 public:
  int size(sqlite3_file* real, sqlite3_int64& bytes) const;
  int read(sqlite3_file* real, char* into, int amount, sqlite3_int64 offset) const;
  void write(std::string bytes, sqlite3_int64 offset, sqlite3_int64 size_before);
  void truncate(sqlite3_int64 bytes);

  int write_out(sqlite3_file* real);
  // Writes the survivors and forgets nothing. Gives how many changes did not get there whole.
  std::size_t spill(sqlite3_file* real, Survivors survivors, std::mt19937_64& chance) const;
  void forget() { changes_.clear(); }
  std::size_t count() const { return changes_.size(); }

 private:
  struct Change {
    sqlite3_int64 offset;
    // Unset if the file was cut off at the offset.
    std::optional<std::string> bytes;

    int make(sqlite3_file* real, std::size_t most_bytes = std::string::npos) const;
  };

  std::vector<Change> changes_;
  // Good while there are changes.
  sqlite3_int64 size_ = 0;
};

}  // namespace guandu::test
