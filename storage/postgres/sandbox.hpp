// Private to storage.
#pragma once

#include "storage/postgres/connection.hpp"

namespace guandu::storage {

// Gives the query in the form to run, if it is one SELECT that reads only the server's tables, no
// hash of a password or token, and through no function that has an effect or runs SQL of its own.
// Otherwise throws SqlError. It leaves the transaction read-only.
std::string vetted_query(PostgresConnection& database, const std::string& sql);

}  // namespace guandu::storage
