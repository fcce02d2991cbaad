// The SQL for saves, conquests among them. Private to storage.
#pragma once

#include "storage/database.hpp"
#include "storage/records.hpp"

namespace guandu::storage {

struct Transaction;

void insert_save(Database& database, const std::string& id, const StoredSave& save);
void update_save(Database& database, const std::string& id, const SaveChanges& changes);
StoredSave read_save(Database& database, const std::string& id);

// With its battles. A loaded room finds its lease gone at its next write.
void erase_save(Transaction& in, const std::string& save_id);

}  // namespace guandu::storage
