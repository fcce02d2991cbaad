// Private to storage.
#pragma once

#include "storage/inquiry/inquiry.hpp"

namespace guandu::storage {

const char* sql_of(Question question);

}  // namespace guandu::storage
