#include "storage/sqlite/file_access.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace guandu::storage {
namespace {

std::string obstacle_at(const std::filesystem::path& path, int wanted) {
  if (faccessat(AT_FDCWD, path.c_str(), wanted, AT_EACCESS) == 0) return "";
  const int error = errno;
  const uid_t user = geteuid();
  if (error == ENOENT)
    return fmt::format("{} does not exist; make it, and give it to UID {}", path.string(), user);
  if (error == EROFS) {
    return fmt::format(
        "UID {} cannot write to {}, which is on a read-only file system; mount a writable volume "
        "there",
        user, path.string());
  }
  struct stat status{};
  const std::string owner = stat(path.c_str(), &status) == 0
                                ? fmt::format(", which belongs to UID {}", status.st_uid)
                                : "";
  return fmt::format(
      "UID {0} cannot write to {1}{2} ({3}); run `chown -R {0} {1} && chmod -R u+rwX {1}`, or run "
      "as a user who can",
      user, path.string(), owner, std::generic_category().message(error));
}

}  // namespace

std::string obstacle_in_folder(const std::filesystem::path& folder) {
  std::error_code ignored;
  if (std::filesystem::is_regular_file(folder, ignored))
    return folder.string() + " is not a folder";
  return obstacle_at(folder, W_OK | X_OK);
}

std::string obstacle_to_database(const std::filesystem::path& database) {
  std::error_code error;
  std::filesystem::path file =
      std::filesystem::weakly_canonical(std::filesystem::absolute(database), error);
  if (error) file = std::filesystem::absolute(database);
  std::string obstacle = obstacle_in_folder(file.parent_path());
  for (const char* suffix : {"", "-wal", "-shm"}) {
    const std::string path = file.string() + suffix;
    if (obstacle.empty() && std::filesystem::exists(path, error))
      obstacle = obstacle_at(path, R_OK | W_OK);
  }
  // SQLite takes a file of one byte for an empty one, and would write over it.
  if (obstacle.empty() && std::filesystem::file_size(file, error) == 1)
    return "file is not a database";
  return obstacle;
}

}  // namespace guandu::storage
