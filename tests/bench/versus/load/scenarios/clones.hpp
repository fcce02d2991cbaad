#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace guandu::bench {

struct Clone {
  std::string id;
  // An index into the originals.
  std::size_t original = 0;
};

// Copies the rows of folded battles under new ids, taking the `originals` in turn. No server may
// hold the database.
std::vector<Clone> clone_battles(const std::filesystem::path& database,
                                 const std::vector<std::string>& originals, int count);

// Puts the file on disk and takes it out of the kernel's cache.
void evict_from_cache(const std::filesystem::path& file);

}  // namespace guandu::bench
