#include "server/admin/upkeep/backups.hpp"

#include <fmt/chrono.h>
#include <sys/stat.h>

#include <algorithm>

#include "storage/location.hpp"
#include "storage/sqlite/backup.hpp"
#include "storage/sqlite/file_access.hpp"

namespace guandu::admin {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view stamp_shape = "00000000T000000.000";
// Each kind is counted by itself, or a few taken during an incident would push out all from before.
constexpr const char* scheduled_ending = "Z.db";
constexpr const char* manual_ending = "Z-manual.db";

std::string stamp_of(server::Milliseconds unix_time) {
  return fmt::format("{:%Y%m%dT%H%M%S}.{:03}",
                     fmt::gmtime(static_cast<std::time_t>(unix_time.count() / 1000)),
                     unix_time.count() % 1000);
}

bool is_stamp(std::string_view text) {
  return std::ranges::equal(text, stamp_shape, [](char letter, char shape) {
    return shape == '0' ? letter >= '0' && letter <= '9' : letter == shape;
  });
}

Backup backup_at(const fs::path& file) {
  struct stat status{};
  stat(file.c_str(), &status);
  return {file, status.st_size,
          std::chrono::seconds(status.st_mtim.tv_sec) +
              server::Milliseconds(status.st_mtim.tv_nsec / 1'000'000)};
}

}  // namespace

Backups::Backups(std::string database, const BackupPlan& plan)
    : database_(std::move(database)),
      folder_(plan.folder.empty() ? fs::absolute(database_).parent_path() / "backups"
                                  : fs::absolute(plan.folder)),
      prefix_(fs::path(database_).stem().string() + '-'),
      keep_(plan.keep) {}

void Backups::make_folder() const {
  std::error_code error;
  fs::create_directories(folder_, error);
  const bool blocked_above = error && !fs::exists(folder_, error);
  const std::string obstacle =
      storage::obstacle_in_folder(blocked_above ? folder_.parent_path() : folder_);
  if (!obstacle.empty()) throw std::runtime_error("cannot use --backup-dir: " + obstacle);
}

std::vector<Backup> Backups::files_ending(const std::string& ending) const {
  std::vector<Backup> found;
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_, absent)) {
    const std::string name = entry.path().filename().string();
    if (name.size() == prefix_.size() + stamp_shape.size() + ending.size() &&
        name.starts_with(prefix_) && name.ends_with(ending) &&
        is_stamp(name.substr(prefix_.size(), stamp_shape.size()))) {
      found.push_back(backup_at(entry.path()));
    }
  }
  std::ranges::sort(found, std::greater(), &Backup::file);
  return found;
}

std::vector<Backup> Backups::list() const {
  if (storage::is_url(database_)) return {};
  std::vector<Backup> all = files_ending(scheduled_ending);
  std::ranges::copy(files_ending(manual_ending), std::back_inserter(all));
  std::ranges::sort(all, std::greater(), &Backup::file);
  return all;
}

Backup Backups::create(bool scheduled, server::Milliseconds unix_time,
                       const std::function<bool()>& should_stop) {
  const std::scoped_lock lock(creating_);
  make_folder();
  // A server that was killed in the middle of a backup leaves these.
  const std::string ending = scheduled ? scheduled_ending : manual_ending;
  for (const char* suffix : {".partial", ".partial-journal"}) {
    for (const Backup& partial : files_ending(ending + suffix)) fs::remove(partial.file);
  }
  const fs::path file = folder_ / (prefix_ + stamp_of(unix_time) + ending);
  storage::back_up(database_, file, should_stop);

  // Even if the clock has been set back, the new one is kept.
  std::size_t kept = 1;
  for (const Backup& old : files_ending(ending)) {
    if (old.file != file && ++kept > keep_) fs::remove(old.file);
  }
  return backup_at(file);
}

}  // namespace guandu::admin
