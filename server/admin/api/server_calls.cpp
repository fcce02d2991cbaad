#include <cmath>

#include "embedded/openapi.h"
#include "server/admin/api/handlers.hpp"
#include "server/admin/api/save_access.hpp"
#include "server/admin/upkeep/upkeep.hpp"
#include "storage/location.hpp"
#include "storage/sqlite/backup.hpp"

namespace guandu::admin {
namespace {

constexpr int most_samples = 720;

Json backup_json(const Backup& backup) {
  return {{"file", backup.file.string()},
          {"bytes", backup.bytes},
          {"unix_ms", backup.unix_time.count()}};
}

void require_a_file(const Call& call) {
  if (storage::is_url(call.context.database))
    throw Refused(409, "conflict", storage::how_to_back_up_postgres);
}

// To two decimal places; 0 where there is nothing to divide by.
double share(double amount, double among) {
  return among > 0 ? std::round(100 * amount / among) / 100 : 0;
}

}  // namespace

Json show_status(const Call& call) {
  const server::Services& services = call.services();
  const server::Metrics::Levels levels = call.upkeep().levels();
  const v1::Announcement announcement = services.noticeboard.read(services.workers.now());
  return {{"version", call.context.version},
          {"node", services.roster.own_name()},
          {"content_hash", services.library.current()->hash},
          {"uptime_seconds", call.upkeep().uptime() / std::chrono::seconds(1)},
          {"ready", levels.ready},
          {"connections", levels.connections},
          {"rooms", levels.rooms},
          {"database_bytes", levels.database_bytes},
          {"wal_bytes", levels.wal_bytes},
          {"announcement", announcement.text()},
          {"announcement_until_unix_ms", announcement.until_unix_ms()}};
}

// A rate or a mean is over the time since the sample before.
Json show_load(const Call& call) {
  const auto samples =
      call.upkeep().load().last(std::chrono::minutes(call.whole("minutes", 60)), most_samples + 1);
  Json shown = Json::array();
  for (std::size_t index = samples.size() > 1 ? 1 : 0; index < samples.size(); ++index) {
    const LoadHistory::Sample& sample = samples[index];
    const LoadHistory::Sample& earlier = samples[index == 0 ? 0 : index - 1];
    const auto rise = [&](double server::Metrics::Totals::* total) {
      return sample.totals.*total - earlier.totals.*total;
    };
    using Totals = server::Metrics::Totals;
    const double seconds =
        std::chrono::duration<double>(sample.unix_time - earlier.unix_time).count();
    shown.push_back(
        {{"unix_ms", sample.unix_time.count()},
         {"connections", sample.connections},
         {"rooms", sample.rooms},
         {"commands_per_second", share(rise(&Totals::commands), seconds)},
         {"rejections_per_second", share(rise(&Totals::rejections), seconds)},
         {"command_ms", share(1000 * rise(&Totals::command_seconds), rise(&Totals::commands))},
         {"commit_ms", share(1000 * rise(&Totals::commit_seconds), rise(&Totals::commits))},
         {"wal_bytes", sample.wal_bytes}});
  }
  return {{"samples", shown}};
}

Json show_description(const Call&) { return Json::parse(embedded::openapi().at("admin.json")); }

Json reload_content(const Call& call) {
  const Upkeep::Reload reload = call.upkeep().reload(call.actor);
  if (!reload.adopted)
    throw Refused(422, "invalid", "The content was not reloaded, and the old content stays.",
                  reload.findings);
  return {{"content_hash", call.services().library.current()->hash},
          {"changed", reload.changed},
          {"warnings", reload.findings}};
}

Json list_backups(const Call& call) {
  require_a_file(call);
  const Backups& backups = call.upkeep().backups();
  Json shown = Json::array();
  for (const Backup& backup : backups.list()) shown.push_back(backup_json(backup));
  return {{"folder", backups.folder().string()}, {"backups", shown}};
}

Json create_backup(const Call& call) {
  require_a_file(call);
  return backup_json(call.upkeep().back_up(call.actor));
}

Json prune_now(const Call& call) {
  const PruningTally tally = call.upkeep().prune_now(call.actor);
  return {{"battles", tally.battles},
          {"guests", tally.guests},
          {"tokens", tally.tokens},
          {"packs", tally.packs}};
}

Json end_room(const Call& call) {
  intervene(call, {.entry = call.audit_entry("room")});
  return done_answer();
}

}  // namespace guandu::admin
