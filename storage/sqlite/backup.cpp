#include "storage/sqlite/backup.hpp"

#include <fcntl.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>

#include "storage/location.hpp"
#include "storage/room_rows.hpp"
#include "storage/sqlite/file_access.hpp"
#include "storage/sqlite/file_lock.hpp"
#include "storage/sqlite/migrating.hpp"

namespace guandu::storage {
namespace {

namespace fs = std::filesystem;

void sync_to_disk(const fs::path& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  const int error = descriptor < 0 || fsync(descriptor) != 0 ? errno : 0;
  if (descriptor >= 0) close(descriptor);
  if (error != 0) throw SqlError(std::generic_category().message(error));
}

// Not VACUUM INTO, which fails on a read-only connection for a table with generated columns.
void copy_pages(const SqliteConnection& source, const std::string& path,
                const std::function<bool()>& should_stop) {
  constexpr int pages_at_a_time = 1024;
  const SqliteConnection copy(path, SqliteConnection::Access::read_write);
  sqlite3_backup* job = sqlite3_backup_init(copy.handle(), "main", source.handle(), "main");
  if (job == nullptr) throw SqlError(sqlite3_errmsg(copy.handle()));
  int code = SQLITE_OK;
  while (code == SQLITE_OK) {
    code =
        should_stop && should_stop() ? SQLITE_INTERRUPT : sqlite3_backup_step(job, pages_at_a_time);
  }
  sqlite3_backup_finish(job);
  if (code != SQLITE_DONE) throw SqlError(sqlite3_errstr(code));
}

// A file beside its destination, which is removed unless it gets there.
class PartialFile {
 public:
  explicit PartialFile(const fs::path& destination)
      : destination_(fs::absolute(destination)),
        path_(unused_file_name(destination_.string() + ".partial")) {
    const std::string obstacle = obstacle_in_folder(destination_.parent_path());
    if (!obstacle.empty()) throw SqlError(obstacle);
    // It holds seeds and hashes, like the original.
    const int descriptor = open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0640);
    if (descriptor < 0) throw SqlError(std::generic_category().message(errno));
    close(descriptor);
  }
  ~PartialFile() {
    std::error_code ignored;
    fs::remove(path_, ignored);
    fs::remove(path_ + "-journal", ignored);
  }
  PartialFile(const PartialFile&) = delete;
  PartialFile& operator=(const PartialFile&) = delete;

  const std::string& path() const { return path_; }

  void fill_from(const std::string& database, const std::function<bool()>& should_stop) const {
    if (!fs::exists(database)) throw SqlError("there is no such file");
    SqliteConnection source(database, SqliteConnection::Access::read_only);
    // Without one transaction throughout, every commit of the server's would restart the copy.
    source.run("BEGIN");
    if (schema_version_of(source) == 0) throw SqlError("it is empty");
    copy_pages(source, path_, should_stop);
    // So that reading the copy leaves no files beside it.
    SqliteConnection(path_, SqliteConnection::Access::read_write)
        .run_script("PRAGMA journal_mode = DELETE");
  }

  void complete() const {
    sync_to_disk(path_);
    fs::rename(path_, destination_);
    sync_to_disk(destination_.parent_path());
  }

 private:
  fs::path destination_;
  std::string path_;
};

void vet_and_sign(const std::string& path, const AuditEntry& entry) {
  SqliteConnection copy(path, SqliteConnection::Access::read_write);
  const std::string verdict = copy.list_texts("PRAGMA integrity_check(1)").front();
  if (verdict != "ok") throw SqlError("it is damaged: " + verdict);
  migrate(copy);
  write_audit(copy, entry);
}

// A server that ran as the old file's owner has to be able to write the new one.
void copy_owner(const fs::path& from, const std::string& to) {
  struct stat status{};
  if (geteuid() != 0 || stat(from.c_str(), &status) != 0) return;
  if (chown(to.c_str(), status.st_uid, status.st_gid) != 0)
    throw SqlError(std::generic_category().message(errno));
}

}  // namespace

std::string unused_file_name(const std::string& stem) {
  std::string name = stem;
  std::error_code ignored;
  for (int number = 2; fs::exists(name, ignored); ++number)
    name = stem + '-' + std::to_string(number);
  return name;
}

void back_up(const std::string& database, const std::string& destination,
             const std::function<bool()>& should_stop) {
  if (is_url(database)) throw std::runtime_error(how_to_back_up_postgres);
  try {
    if (fs::exists(fs::symlink_status(destination))) throw SqlError("that file exists already");
    const PartialFile copy(destination);
    copy.fill_from(database, should_stop);
    copy.complete();
  } catch (const std::runtime_error& error) {
    throw std::runtime_error("cannot back " + database + " up to " + destination + ": " +
                             error.what());
  }
}

std::string restore(const std::string& backup, const std::string& database,
                    const AuditEntry& entry) {
  if (is_url(database)) throw std::runtime_error(how_to_back_up_postgres);
  try {
    const fs::path file = fs::weakly_canonical(fs::absolute(database));
    const bool existed = fs::exists(file);
    const PartialFile copy(file);
    if (existed && fs::exists(backup) && fs::equivalent(backup, file))
      throw SqlError("they are the same file");
    copy.fill_from(backup, {});
    vet_and_sign(copy.path(), entry);
    copy_owner(existed ? file : file.parent_path(), copy.path());

    const FileLock lock(file);
    const std::string kept = unused_file_name(file.string() + ".replaced");
    if (existed) fs::create_hard_link(file, kept);
    // The old log would be played into the new file, and ruin it.
    if (const std::string log = file.string() + "-wal"; fs::exists(log))
      fs::rename(log, kept + "-wal");
    fs::remove(file.string() + "-shm");
    copy.complete();
    return existed ? kept : "";
  } catch (const std::runtime_error& error) {
    throw std::runtime_error("cannot restore " + backup + " as " + database + ": " + error.what());
  }
}

}  // namespace guandu::storage
