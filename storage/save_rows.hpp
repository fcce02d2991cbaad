// The SQL for saves, their event rows and their history. Private to storage.
#pragma once

#include "storage/database.hpp"
#include "storage/records.hpp"

namespace guandu::storage {

void insert_save(Database& database, const std::string& id, const StoredSave& save);
void update_save(Database& database, const std::string& id, const SaveChanges& changes);
StoredSave read_save(Database& database, const std::string& id);
// By target, each in the order of dispatch.
std::vector<EventRow> read_events(Database& database, const std::string& id);

}  // namespace guandu::storage
