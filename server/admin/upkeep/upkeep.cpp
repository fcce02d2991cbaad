#include "server/admin/upkeep/upkeep.hpp"

#include <nlohmann/json.hpp>
#include <spdlog/spdlog.h>

#include <algorithm>

#include "server/admin/await.hpp"
#include "server/admin/upkeep/stored_content.hpp"
#include "server/runtime/news.hpp"
#include "server/runtime/text.hpp"
#include "storage/location.hpp"

namespace guandu::admin {
namespace {

using server::Milliseconds;

constexpr Milliseconds first_pruning = std::chrono::minutes(1);
constexpr Milliseconds between_prunings = std::chrono::hours(1);
constexpr Milliseconds after_a_failed_backup = std::chrono::minutes(5);
constexpr Milliseconds between_looks_at_the_log = std::chrono::seconds(1);
constexpr Milliseconds between_looks_for_an_outage = std::chrono::seconds(1);
constexpr Milliseconds before_following_again = std::chrono::seconds(1);

// SQLite keeps the log beside the file that a link leads to.
std::int64_t size_of(const std::string& database, const char* suffix) {
  if (storage::is_url(database)) return 0;
  std::error_code error;
  const auto bytes = std::filesystem::file_size(
      std::filesystem::canonical(database, error).string() + suffix, error);
  return error ? 0 : static_cast<std::int64_t>(bytes);
}

std::string detail_of(const char* key, const std::string& value) {
  return nlohmann::json{{key, server::printable(value)}}.dump();
}

}  // namespace

Upkeep::Upkeep(Surroundings surroundings, const UpkeepSettings& settings)
    : around_(std::move(surroundings)),
      settings_(settings),
      backups_(around_.database, settings.backups),
      started_(around_.thread.uptime()) {
  around_.services.stores.admin.watch_commits([this](const storage::CommitReport& commit) {
    // A full disk still lets a batch of reads through.
    if (commit.failed || commit.wrote) can_commit_ = !commit.failed;
    if (commit.failed) outage_unrecorded_ = true;
    around_.services.metrics.count_commit(commit);
  });
}

void Upkeep::start(pack::Loaded content) {
  const server::Services& services = around_.services;
  const Milliseconds every = settings_.backups.every;
  if (every.count() > 0) backups_.make_folder();
  take_first_content(std::move(content));
  services.noticeboard.pin(await_store<v1::Announcement>(
      [&](const auto& done) { services.stores.admin.read_announcement(done); }));

  const std::vector<Backup> earlier = backups_.list();
  const Milliseconds last = earlier.empty() ? Milliseconds() : earlier.front().unix_time;
  services.metrics.note_backup(last);
  if (every.count() > 0)
    back_up_after(std::clamp(last + every - around_.thread.now(), Milliseconds(), every));
  prune_after(first_pruning);
  keep_sampling();
  keep_watching_the_log();
  keep_recording_outages();
}

server::Metrics::Levels Upkeep::levels() const {
  server::Metrics::Levels levels{.rooms = around_.rooms.loaded(),
                                 .database_bytes = size_of(around_.database, ""),
                                 .wal_bytes = size_of(around_.database, "-wal"),
                                 .queues = {{"writer", around_.services.stores.admin.backlog()}}};
  around_.measure(levels);
  levels.ready = levels.ready && can_commit_;
  return levels;
}

void Upkeep::adopt(pack::Loaded content, std::optional<storage::AuditEntry> entry) {
  const server::Services& services = around_.services;
  const std::string hash = content.pack->hash;
  // Noted before it takes effect, so that no save can pin content that the log does not know of.
  await_store([&](const auto& done) { services.stores.packs.keep(hash, content.canonical, done); });
  await_store(
      [&](const auto& done) { services.stores.admin.note_content(hash, std::move(entry), done); });
  await_store([&](const auto& done) { services.library.adopt(std::move(content), done); });
  around_.rooms.wake_loaded();
}

// A node that comes back with old files must not undo a reload that was made on another.
void Upkeep::take_first_content(pack::Loaded content) {
  const server::Services& services = around_.services;
  const std::scoped_lock lock(reloading_);
  const std::string hash = content.pack->hash;
  const bool defers = !services.roster.others().empty() && await_store<bool>([&](const auto& done) {
    services.stores.admin.was_content(hash, done);
  });
  if (!defers) {
    adopt(std::move(content), std::nullopt);
    return;
  }
  await_store([&](const auto& done) { services.library.adopt(std::move(content), done); });
  if (adopt_stored_content())
    spdlog::info("the other nodes have newer content than this one's files, and it stays");
}

// Gives whether that changed anything.
bool Upkeep::adopt_stored_content() {
  const server::Services& services = around_.services;
  const std::optional<std::string> hash = stored_content_hash(services.stores);
  const std::shared_ptr<const Pack> current = services.library.current();
  if (!hash || !current || current->hash == hash) return false;
  pack::Loaded content = stored_content(services.stores, *hash);
  if (!content.pack) {
    services.metrics.count_failed_reload();
    spdlog::error("this version cannot read another node's content, and keeps its own: {}",
                  server::printable(pack::describe(content.problems.front())));
    return false;
  }
  await_store([&](const auto& done) { services.library.adopt(std::move(content), done); });
  around_.rooms.wake_loaded();
  return true;
}

void Upkeep::follow_content() {
  try {
    const std::scoped_lock lock(reloading_);
    if (adopt_stored_content()) spdlog::info("content reloaded, as on another node");
  } catch (const Unavailable&) {
    around_.thread.after(before_following_again, [this] { follow_content(); });
  }
}

void Upkeep::follow_announcement() {
  const server::Services& services = around_.services;
  services.stores.admin.read_announcement([this, &services](auto announcement) {
    if (!announcement) {
      around_.thread.after(before_following_again, [this] { follow_announcement(); });
    } else if (services.noticeboard.pin(std::move(*announcement))) {
      services.news.ring(server::news::announcement);
    }
  });
}

Upkeep::Reload Upkeep::reload(const std::string& actor) {
  const std::scoped_lock lock(reloading_);
  Reload outcome;
  try {
    Content content = around_.read_content();
    outcome.findings = std::move(content.findings);
    if (!content.loaded.pack) throw std::runtime_error("the content pack has errors");
    const std::string hash = content.loaded.pack->hash;
    outcome.changed = hash != around_.services.library.current()->hash;
    adopt(std::move(content.loaded),
          storage::AuditEntry{actor, "reload", "", detail_of("content_hash", hash)});
    outcome.adopted = true;
    spdlog::info("content reloaded");
  } catch (const std::runtime_error& error) {
    around_.services.metrics.count_failed_reload();
    if (outcome.findings.empty()) outcome.findings.emplace_back(error.what());
    spdlog::error("content not reloaded, and the old content stays: {}",
                  server::printable(error.what()));
  }
  return outcome;
}

Backup Upkeep::back_up(const std::string& actor) {
  const server::Services& services = around_.services;
  try {
    Backup backup = backups_.create(actor == "schedule", around_.thread.now(),
                                    [this] { return is_stopping(); });
    services.metrics.note_backup(backup.unix_time);
    // The backup stands even if the database can take no entry just now.
    const auto noted = await<Result<storage::Committed, storage::Failure>>([&](const auto& done) {
      services.stores.admin.record({actor, "backups create", "", detail_of("file", backup.file)},
                                   done);
    });
    if (!noted) spdlog::warn("the backup is not in the audit log: {}", noted.error().message);
    spdlog::info("backed up to {}", server::printable(backup.file.string()));
    return backup;
  } catch (const std::runtime_error& error) {
    services.metrics.count_failed_backup();
    spdlog::error("no backup was made: {}", server::printable(error.what()));
    throw;
  }
}

PruningTally Upkeep::prune_now(const std::string& actor) {
  const std::scoped_lock lock(pruning_);
  return prune(around_.services, around_.rooms, settings_.battle_days, actor,
               [this] { return is_stopping(); });
}

void Upkeep::back_up_after(Milliseconds delay) {
  around_.thread.after(delay, [this] {
    if (stopping_) return;
    Milliseconds next = settings_.backups.every;
    try {
      back_up("schedule");
    } catch (const std::runtime_error&) {
      next = std::min(next, after_a_failed_backup);
    }
    back_up_after(next);
  });
}

void Upkeep::prune_after(Milliseconds delay) {
  around_.thread.after(delay, [this] {
    prune_after(between_prunings);
    if (around_.services.roster.is_senior()) prune_now("schedule");
  });
}

// These three run among the chores, which never take as long as a backup may.
void Upkeep::keep_sampling() {
  const server::Metrics::Levels now = levels();
  load_.add({around_.thread.now(), around_.services.metrics.totals(), now.connections, now.rooms,
             now.wal_bytes});
  around_.services.chores.after(LoadHistory::interval, [this] { keep_sampling(); });
}

// Nobody is sent to a server that is not ready, so it takes a write of its own to find that the
// disk is back.
void Upkeep::keep_recording_outages() {
  const auto again = [this] {
    around_.services.chores.after(between_looks_for_an_outage,
                                  [this] { keep_recording_outages(); });
  };
  if (!outage_unrecorded_) {
    again();
    return;
  }
  around_.services.stores.admin.record({"schedule", "outage ended", ""},
                                       [this, again](const auto& recorded) {
                                         if (recorded) {
                                           outage_unrecorded_ = false;
                                           spdlog::info("the database takes commits again");
                                         }
                                         again();
                                       });
}

// SQLite starts its log over only at a moment when nobody reads, and never makes the file small.
void Upkeep::keep_watching_the_log() {
  const auto again = [this] {
    around_.services.chores.after(between_looks_at_the_log, [this] { keep_watching_the_log(); });
  };
  const std::int64_t bytes = size_of(around_.database, "-wal");
  if (bytes < settings_.max_wal_bytes) {
    again();
    return;
  }
  around_.services.stores.admin.shrink_log([this, again, bytes](bool shrunk) {
    const bool warned = std::exchange(warned_of_the_log_, !shrunk);
    if (shrunk && warned) spdlog::info("the write-ahead log has been emptied");
    if (!shrunk && !warned) {
      spdlog::warn(
          "the write-ahead log has {} MiB, and grows for as long as a reader keeps its transaction "
          "open or the database file cannot be written",
          bytes >> 20);
    }
    again();
  });
}

}  // namespace guandu::admin
