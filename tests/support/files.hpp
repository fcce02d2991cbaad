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

// The pack that tests play on. Unlike the shipped one it stays as it is, and loads quickly.
std::filesystem::path small_pack_path();
const pack::Files& small_pack_files();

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
