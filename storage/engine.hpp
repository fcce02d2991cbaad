// What differs between SQLite and PostgreSQL for those who read and write whole. Private to
// storage.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "storage/database.hpp"
#include "storage/journal.hpp"
#include "storage/leases.hpp"

namespace guandu::storage {

struct Transaction {
  Database& database;
  Journal& journal;
  Leases& leases;
};

class WritingEngine {
 public:
  virtual ~WritingEngine() = default;
  virtual Transaction transaction() = 0;
  // `leases` are those that a node's transaction will check.
  virtual void begin(std::span<const Lease* const> leases) = 0;
  // Between transactions. False if a reader is in the way.
  virtual bool shrink_log() = 0;
};

// Sees the database as it was at one moment.
class ReadingEngine {
 public:
  virtual ~ReadingEngine() = default;
  virtual Database& database() = 0;
  virtual Journal& journal() = 0;
  // Queries that give a line for each thing that is wrong below the tables.
  virtual std::vector<const char*> structural_checks() const = 0;
};

}  // namespace guandu::storage
