// Private to storage.
#pragma once

#include <string>
#include <unordered_map>

#include "storage/database.hpp"
#include "storage/records.hpp"

namespace guandu::storage {

// Checks each write's epoch against its room's row, which is read again only if a row of `room`
// may have changed since.
class Leases {
 public:
  explicit Leases(Database& database);
  Leases(const Leases&) = delete;
  Leases& operator=(const Leases&) = delete;

  // Throws SqlError if the room has had another owner since.
  void check(const Lease& lease);

  // At the start of each transaction.
  void notice_outside_changes();
  void forget();

 private:
  Database& database_;
  std::unordered_map<std::string, std::int64_t> epochs_;
  std::int64_t data_version_ = 0;
};

}  // namespace guandu::storage
