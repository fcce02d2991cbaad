#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "server/runtime/connection.hpp"

namespace guandu::net {

// Counts what each address holds at once. May be used from any thread.
class Quota {
 public:
  // Gives its place back when destroyed, which may be after the quota is.
  using Place = std::shared_ptr<void>;

  // Nothing if `peer` holds `limit` already. A limit of 0, or a local peer, is not counted.
  std::optional<Place> take(const server::Peer& peer, int limit);

 private:
  struct Counts {
    std::mutex mutex;
    std::map<std::string, int> by_address;
  };
  std::shared_ptr<Counts> counts_ = std::make_shared<Counts>();
};

}  // namespace guandu::net
