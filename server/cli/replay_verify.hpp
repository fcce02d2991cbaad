#pragma once

#include <string>
#include <vector>

namespace guandu::cli {

struct ReplayVerifyOptions {
  std::string database;
  std::vector<std::string> battle_ids;
  bool json = false;
};

int run_replay_verify(const ReplayVerifyOptions& options);

}  // namespace guandu::cli
