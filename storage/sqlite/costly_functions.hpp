// Private to storage.
#pragma once

struct sqlite3;

namespace guandu::storage {

// A deadline cannot interrupt one call of a function, and some take time in proportion to the
// product of two texts' lengths. From now on, these refuse arguments that would take long.
void bound_costly_functions(sqlite3* connection);

}  // namespace guandu::storage
