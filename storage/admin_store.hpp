// What admins and the server's own upkeep change. Calls work as in stores.hpp, and each writes its
// audit entry in the same transaction, unless it finds nothing to change.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "guandu/v1/wire.pb.h"
#include "storage/records.hpp"

namespace guandu::storage {

class Writer;

struct Rollback {
  // Of the save as it was just before.
  std::int64_t undo_checkpoint = 0;
  std::vector<std::string> erased_battles;
};

struct PruningRules {
  // 0 for ever.
  int battle_days = 0;
  int token_days = 0;
};

// One batch. More may be due unless it is empty.
struct Pruned {
  std::vector<std::string> battles;
  // Still to be erased like any account: they have no password and no token left.
  std::vector<std::string> abandoned_guests;
  std::int64_t tokens = 0;
  std::int64_t packs = 0;
};

struct CommitReport {
  std::chrono::steady_clock::duration took{};
  bool failed = false;
  // False for a batch of reads.
  bool wrote = false;
};

struct AdminStore {
  void record(AuditEntry entry, Done<Committed> done) const;

  // False if there is no such account.
  void import_save(std::string id, std::string invitation, StoredSave save, AuditEntry entry,
                   Done<bool> done) const;
  // Gives the rooms that are gone; none if there is no such save.
  void erase_save(std::string id, AuditEntry entry, Done<std::vector<std::string>> done) const;
  // Gives its id; unset if there is no such save.
  void checkpoint(std::string save_id, std::string label, AuditEntry entry,
                  Done<std::optional<std::int64_t>> done) const;
  // Ends the room's lease. Unset if there is no such checkpoint.
  void roll_back(std::string save_id, std::int64_t checkpoint, AuditEntry entry,
                 Done<std::optional<Rollback>> done) const;

  // These four give false if there is no such account, ban, registered account or report.
  // 0 hours is for good.
  void ban(std::string account_id, std::string reason, int hours, AuditEntry entry,
           Done<bool> done) const;
  void unban(std::string account_id, AuditEntry entry, Done<bool> done) const;
  void reset_password(std::string account_id, std::string hash, AuditEntry entry,
                      Done<bool> done) const;
  void resolve_report(std::string line_id, AuditEntry entry, Done<bool> done) const;

  void announce(v1::Announcement announcement, AuditEntry entry, Done<Committed> done) const;
  void read_announcement(Done<v1::Announcement> done) const;

  // Notes the pack, which has been kept, as the server's content.
  void note_content(std::string hash, std::optional<AuditEntry> entry, Done<Committed> done) const;
  // The hash last noted.
  void find_content(Done<std::optional<std::string>> done) const;
  // Whether it has ever been noted.
  void was_content(std::string hash, Done<bool> done) const;

  void prune(PruningRules rules, Done<Pruned> done) const;
  // Empties the write-ahead log, without waiting. False if a reader is in the way.
  void shrink_log(std::function<void(bool)> done) const;

  // Set it before the first call to any store. It is called on the writer's thread.
  void watch_commits(std::function<void(const CommitReport&)> watcher) const;
  // How many calls are waiting for the next transaction.
  std::size_t backlog() const;

  Writer& writer;
};

}  // namespace guandu::storage
