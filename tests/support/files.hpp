#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "shared/pack/load.hpp"

namespace guandu::test {

// A path within the repository.
std::filesystem::path source_path(std::string_view relative);

std::string read_file(const std::filesystem::path& path);
// Makes the folders on the way.
void write_file(const std::filesystem::path& path, std::string_view bytes);
pack::Files read_pack_files(const std::filesystem::path& folder);

// A new folder, removed with all in it at the end of the scope.
class TempDir {
 public:
  TempDir();
  ~TempDir();
  TempDir(const TempDir&) = delete;
  TempDir& operator=(const TempDir&) = delete;

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace guandu::test
