#pragma once

#include <cstdint>
#include <string>

namespace guandu::cli {

struct SimOptions {
  // One of these two.
  std::string scenario_id;
  std::string campaign_id;
  std::string data;
  int games = 1;
  std::uint64_t seed = 1;
  bool json = false;
};

int run_sim(const SimOptions& options);

}  // namespace guandu::cli
