#pragma once

#include <string>

namespace guandu::cli {

struct MigrateOptions {
  std::string file;
  std::string url;
  bool json = false;
};

int run_admin_migrate(const MigrateOptions& options);

}  // namespace guandu::cli
