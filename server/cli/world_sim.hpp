#pragma once

#include <cstdint>
#include <string>

namespace guandu::cli {

struct WorldSimOptions {
  // A world file whose rows and start year replace the world's own.
  std::string events;
  std::string data;
  std::string world_id;
  int months = 720;
  std::uint64_t seed = 1;
  bool json = false;
};

int run_world_sim(const WorldSimOptions& options);

}  // namespace guandu::cli
