// Private to storage.
#pragma once

#include <span>
#include <string>
#include <unordered_map>

#include "storage/database.hpp"
#include "storage/records.hpp"

namespace guandu::storage {

// Checks each write's epoch against its room's row. With PostgreSQL that locks the row, so that no
// other node can take the room before the write has committed.
class Leases {
 public:
  explicit Leases(Database& database) : database_(database) {}

  // False if the room has had another owner since, or is gone.
  bool holds(const Lease& lease);
  // PostgreSQL's: reads many in one statement, and leaves out those that it would have to wait for.
  void read_ahead(std::span<const Lease* const> leases);

  // Whenever an epoch may have changed.
  void forget(const std::string& room_id) { epochs_.erase(room_id); }
  void forget();

 private:
  Database& database_;
  std::unordered_map<std::string, std::int64_t> epochs_;
};

}  // namespace guandu::storage
