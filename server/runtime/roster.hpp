#pragma once

#include <algorithm>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "storage/postgres/membership.hpp"

namespace guandu::server {

// The nodes that share the database, as of this one's last heartbeat. With SQLite there are none.
// Used from any thread.
class Roster {
 public:
  void update(std::string own_name, std::vector<storage::NodeEntry> nodes) {
    const std::scoped_lock lock(mutex_);
    own_name_ = std::move(own_name);
    nodes_ = std::move(nodes);
  }

  std::string own_name() const {
    const std::scoped_lock lock(mutex_);
    return own_name_;
  }

  // Those that take players.
  std::vector<storage::NodeEntry> others() const {
    const std::scoped_lock lock(mutex_);
    std::vector<storage::NodeEntry> others;
    for (const storage::NodeEntry& node : nodes_) {
      if (node.name != own_name_ && !node.draining) others.push_back(node);
    }
    return others;
  }

  std::optional<storage::NodeEntry> find_other(const std::string& name) const {
    const std::scoped_lock lock(mutex_);
    const auto node = std::ranges::find(nodes_, name, &storage::NodeEntry::name);
    return node == nodes_.end() || name == own_name_ ? std::nullopt : std::optional(*node);
  }

  // The oldest node does what is better done by one. For a moment two may, so that has to be safe.
  bool is_senior() const {
    const std::scoped_lock lock(mutex_);
    const auto oldest = std::ranges::find(nodes_, false, &storage::NodeEntry::draining);
    return own_name_.empty() || (oldest != nodes_.end() && oldest->name == own_name_);
  }

 private:
  mutable std::mutex mutex_;
  std::string own_name_;
  std::vector<storage::NodeEntry> nodes_;
};

}  // namespace guandu::server
