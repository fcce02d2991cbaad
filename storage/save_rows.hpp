// The SQL for saves, conquests among them. Private to storage.
#pragma once

#include "storage/database.hpp"
#include "storage/records.hpp"

namespace guandu::storage {

void insert_save(Database& database, const std::string& id, const StoredSave& save);
void update_save(Database& database, const std::string& id, const SaveChanges& changes);
StoredSave read_save(Database& database, const std::string& id);

}  // namespace guandu::storage
