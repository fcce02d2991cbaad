#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <string>
#include <vector>

#include "server/admin/upkeep/backups.hpp"
#include "server/admin/upkeep/load_history.hpp"
#include "server/admin/upkeep/pruning.hpp"
#include "server/admin/upkeep/settings.hpp"

namespace guandu::admin {

struct Content {
  pack::Loaded loaded;
  // Its problems, a line each.
  std::vector<std::string> findings;
};

// What a running server does for its operator, on a schedule or when asked.
class Upkeep {
 public:
  struct Surroundings {
    const server::Services& services;
    server::Rooms& rooms;
    // For backups and pruning, which block it.
    server::Executor& thread;
    std::string database;
    // Throws std::runtime_error if the files cannot be read.
    std::function<Content()> read_content;
    // Fills in connections and queues, and whether the listener and the node are ready.
    std::function<void(server::Metrics::Levels&)> measure;
  };

  struct Reload {
    bool adopted = false;
    bool changed = false;
    std::vector<std::string> findings;
  };

  Upkeep(Surroundings surroundings, const UpkeepSettings& settings);

  // Blocks until the server has its content. Throws std::runtime_error.
  void start(pack::Loaded content);
  // Long work gives up soon after this.
  void stop() { stopping_ = true; }
  bool is_stopping() const { return stopping_; }

  // False from a failed commit until the next that writes something.
  bool can_commit() const { return can_commit_; }
  server::Metrics::Levels levels() const;
  server::Milliseconds uptime() const { return around_.thread.uptime() - started_; }
  const LoadHistory& load() const { return load_; }
  const Backups& backups() const { return backups_; }

  // These two take up what another node has changed. The first blocks; both try again on failure.
  void follow_content();
  void follow_announcement();

  // These three block. `actor` is for the audit log.
  Reload reload(const std::string& actor);
  Backup back_up(const std::string& actor);
  PruningTally prune_now(const std::string& actor);

 private:
  void adopt(pack::Loaded content, std::optional<storage::AuditEntry> entry);
  void take_first_content(pack::Loaded content);
  bool adopt_stored_content();
  void back_up_after(server::Milliseconds delay);
  void prune_after(server::Milliseconds delay);
  void keep_sampling();
  void keep_recording_outages();
  void keep_watching_the_log();

  Surroundings around_;
  UpkeepSettings settings_;
  Backups backups_;
  LoadHistory load_;
  server::Milliseconds started_;
  std::mutex reloading_;
  std::mutex pruning_;
  std::atomic<bool> stopping_ = false;
  std::atomic<bool> can_commit_ = true;
  std::atomic<bool> outage_unrecorded_ = false;
  // Used on the writer's thread.
  bool warned_of_the_log_ = false;
};

}  // namespace guandu::admin
