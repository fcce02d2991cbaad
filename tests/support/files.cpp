#include "tests/support/files.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace guandu::test {

namespace fs = std::filesystem;

fs::path source_path(std::string_view relative) { return fs::path(GUANDU_SOURCE_DIR) / relative; }

std::string read_file(const fs::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

void write_file(const fs::path& path, std::string_view bytes) {
  fs::create_directories(path.parent_path());
  if (!(std::ofstream(path, std::ios::binary) << bytes)) {
    throw std::runtime_error("cannot write " + path.string());
  }
}

pack::Files read_pack_files(const fs::path& folder) {
  pack::Files files;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) {
      files[entry.path().lexically_relative(folder).generic_string()] = read_file(entry.path());
    }
  }
  return files;
}

fs::path small_pack_path() { return source_path("tests/packs/small"); }

const pack::Files& small_pack_files() {
  static const pack::Files files = read_pack_files(small_pack_path());
  return files;
}

TempDir::TempDir() {
  std::string pattern = (fs::temp_directory_path() / "guandu-test-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  path_ = pattern;
}

TempDir::~TempDir() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace guandu::test
