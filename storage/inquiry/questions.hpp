// Private to storage.
#pragma once

#include "storage/database.hpp"
#include "storage/inquiry/inquiry.hpp"

namespace guandu::storage {

const char* sql_of(Question question, const Database& database);

}  // namespace guandu::storage
