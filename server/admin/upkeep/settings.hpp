#pragma once

#include <cstdint>
#include <string>

#include "server/runtime/executor.hpp"

namespace guandu::admin {

struct BackupPlan {
  // Empty for `backups` beside the database.
  std::string folder;
  // 0 for none but those asked for.
  server::Milliseconds every{};
  int keep = 7;
};

struct UpkeepSettings {
  BackupPlan backups;
  // 0 for ever.
  int battle_days = 365;
  std::int64_t max_wal_bytes = std::int64_t{64} * 1024 * 1024;
};

}  // namespace guandu::admin
