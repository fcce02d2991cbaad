#pragma once

#include <filesystem>
#include <string>

namespace guandu::storage {

// Empty if this process can make files in the folder. Otherwise a sentence that names the path, the
// user and the cure.
std::string obstacle_in_folder(const std::filesystem::path& folder);

// The same for a database, the files that SQLite keeps beside it, and their folder.
std::string obstacle_to_database(const std::filesystem::path& database);

}  // namespace guandu::storage
