#include "server/cli/worlds.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>

#include "server/cli/known.hpp"
#include "shared/pack/load.hpp"

namespace guandu::cli {

const WorldScenario& conquest_world(const Pack& pack, const std::string& id) {
  if (!id.empty()) return known(pack.worlds, "world", id);
  for (const auto& entry : pack.worlds) {
    if (entry.second.conquest) return entry.second;
  }
  throw std::runtime_error("the pack has no conquest world");
}

// It may be a pipe. One byte past the limit is enough for the reader to refuse it by name.
pack::LoadedTimeline load_timeline(const std::string& file, const Pack& pack,
                                   const WorldScenario& scenario) {
  std::ifstream stream(file, std::ios::binary);
  std::string bytes(pack::max_file_bytes + 1, '\0');
  stream.read(bytes.data(), std::ssize(bytes));
  if (!stream.is_open() || stream.bad()) {
    return {.problems = {{.file = file,
                          .message = "cannot be read: " + std::generic_category().message(errno)}}};
  }
  bytes.resize(stream.gcount());
  return pack::read_timeline(file, bytes, pack.defs, pack.maps.at(scenario.map_id));
}

}  // namespace guandu::cli
