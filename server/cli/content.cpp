#include "server/cli/content.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <fstream>
#include <map>

namespace guandu::embedded {
const std::map<std::string_view, std::string_view>& shipped_pack();
const std::map<std::string_view, std::string_view>& web_client();
}  // namespace guandu::embedded

namespace guandu::cli {
namespace {

namespace fs = std::filesystem;

// Reached long before memory runs out, should somebody name their home folder.
constexpr std::size_t most_files = 10'000;
constexpr std::size_t most_bytes = std::size_t{512} * 1024 * 1024;

pack::Files copy_of(const std::map<std::string_view, std::string_view>& embedded) {
  pack::Files files;
  for (const auto& [path, bytes] : embedded) files.emplace(path, bytes);
  return files;
}

// One byte past the limit is enough for the loader to refuse it by name.
std::string read_capped(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  std::string bytes(std::min<std::uintmax_t>(fs::file_size(path), pack::max_file_bytes + 1), '\0');
  if (!file.read(bytes.data(), std::ssize(bytes)))
    throw std::runtime_error("cannot read " + path.string());
  return bytes;
}

}  // namespace

pack::Files read_folder(const std::string& folder) {
  if (!fs::is_directory(folder)) throw std::runtime_error(folder + " is not a folder");
  pack::Files files;
  std::size_t bytes = 0;
  fs::recursive_directory_iterator entry(folder, fs::directory_options::follow_directory_symlink);
  for (; entry != fs::recursive_directory_iterator(); ++entry) {
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file()) {
      const std::string path = entry->path().lexically_relative(folder).generic_string();
      bytes += (files[path] = read_capped(entry->path())).size();
    }
    if (files.size() > most_files || bytes > most_bytes) {
      throw std::runtime_error(folder +
                               " holds more than 10,000 files or 512 MiB; is it the right folder?");
    }
  }
  return files;
}

std::string describe_in(const std::string& folder, pack::Problem problem) {
  problem.file = (fs::path(folder) / problem.file).string();
  return pack::describe(problem);
}

pack::Loaded load_content(const std::string& folder) {
  pack::Loaded loaded =
      pack::load(folder.empty() ? copy_of(embedded::shipped_pack()) : read_folder(folder));
  for (const pack::Problem& problem : loaded.problems) {
    fmt::print(stderr, "{}\n", describe_in(folder, problem));
  }
  if (!loaded.pack) throw std::runtime_error("the content pack has errors");
  return loaded;
}

pack::Files web_client(const std::string& folder) {
  return folder.empty() ? copy_of(embedded::web_client()) : read_folder(folder);
}

}  // namespace guandu::cli
