#include "server/cli/content.hpp"

#include <fmt/core.h>
#include <strings.h>

#include <filesystem>
#include <fstream>
#include <map>
#include <optional>

#include "embedded/shipped_pack.h"
#include "embedded/web_client.h"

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

// The first `most` bytes; unset if the file cannot be read.
std::optional<std::string> read_start(const fs::path& path, std::size_t most) {
  std::ifstream file(path, std::ios::binary);
  std::string bytes(std::min<std::uintmax_t>(fs::file_size(path), most), '\0');
  if (!file.read(bytes.data(), std::ssize(bytes))) return std::nullopt;
  return bytes;
}

// One byte past the limit is enough for the loader to refuse it by name.
std::optional<std::string> read_capped(const fs::path& path) {
  auto bytes = read_start(path, pack::max_file_bytes + 1);
  if (!bytes) throw std::runtime_error("cannot read " + path.string());
  return bytes;
}

// Any other file may be a story script. It is missed only if an interlude names it.
std::optional<std::string> read_pack_file(const fs::path& path) {
  const bool is_json = strcasecmp(path.extension().c_str(), ".json") == 0;
  return is_json ? read_capped(path) : read_start(path, script::max_bytes + 1);
}

bool lies_within(const fs::path& path, const fs::path& folder) {
  return *fs::canonical(path).lexically_relative(fs::canonical(folder)).begin() != "..";
}

// Every file that is not hidden, and that `read` gives something for.
pack::Files read_folder(const std::string& folder,
                        std::optional<std::string> (*read)(const fs::path&)) {
  if (!fs::is_directory(folder)) throw std::runtime_error(folder + " is not a folder");
  pack::Files files;
  std::size_t bytes = 0;
  fs::recursive_directory_iterator entry(folder, fs::directory_options::follow_directory_symlink);
  for (; entry != fs::recursive_directory_iterator(); ++entry) {
    const fs::path& path = entry->path();
    if (path.filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (entry->is_symlink() && entry->exists() && !lies_within(path, folder)) {
      throw std::runtime_error(path.string() + " is a link that leaves the folder");
    } else if (entry->is_regular_file()) {
      auto content = read(path);
      if (!content) continue;
      bytes += content->size();
      files[path.lexically_relative(folder).generic_string()] = std::move(*content);
    }
    if (files.size() > most_files || bytes > most_bytes) {
      throw std::runtime_error(folder +
                               " holds more than 10,000 files or 512 MiB; is it the right folder?");
    }
  }
  return files;
}

}  // namespace

pack::Files read_pack_folder(const std::string& folder) {
  return read_folder(folder, read_pack_file);
}

std::string describe_in(const std::string& folder, pack::Problem problem) {
  problem.file = (fs::path(folder) / problem.file).string();
  return pack::describe(problem);
}

pack::Files pack_files(const std::string& folder) {
  return folder.empty() ? copy_of(embedded::shipped_pack()) : read_pack_folder(folder);
}

pack::Loaded load_content(const std::string& folder) {
  pack::Loaded loaded = pack::load(pack_files(folder));
  for (const pack::Problem& problem : loaded.problems) {
    fmt::print(stderr, "{}\n", describe_in(folder, problem));
  }
  if (!loaded.pack) throw std::runtime_error("the content pack has errors");
  return loaded;
}

pack::Files web_client(const std::string& folder) {
  return folder.empty() ? copy_of(embedded::web_client()) : read_folder(folder, read_capped);
}

}  // namespace guandu::cli
