#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <mutex>
#include <string>
#include <vector>

#include "server/admin/upkeep/settings.hpp"
#include "server/runtime/executor.hpp"

namespace guandu::admin {

struct Backup {
  std::filesystem::path file;
  std::int64_t bytes = 0;
  server::Milliseconds unix_time{};
};

// One database's backups in one folder. It touches no file that it would not have named itself.
class Backups {
 public:
  Backups(std::string database, const BackupPlan& plan);

  const std::filesystem::path& folder() const { return folder_; }
  // These two throw std::runtime_error, naming the cause.
  void make_folder() const;
  // Deletes the oldest of its kind, and only once the new one is on disk.
  Backup create(bool scheduled, server::Milliseconds unix_time,
                const std::function<bool()>& should_stop);
  // Newest first.
  std::vector<Backup> list() const;

 private:
  std::vector<Backup> files_ending(const std::string& ending) const;

  std::string database_;
  std::filesystem::path folder_;
  std::string prefix_;
  std::size_t keep_;
  std::mutex creating_;
};

}  // namespace guandu::admin
