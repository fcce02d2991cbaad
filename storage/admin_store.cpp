#include "storage/admin_store.hpp"

#include "storage/checkpoint_rows.hpp"
#include "storage/ownership.hpp"
#include "storage/room_rows.hpp"
#include "storage/save_rows.hpp"
#include "storage/writer.hpp"

namespace guandu::storage {
namespace {

// Runs `work`, and writes the entry if its result says that it did something.
template <typename Value, typename Work>
void submit_audited(Writer& writer, AuditEntry entry, Done<Value> done, Work work) {
  writer.submit(std::move(done),
                [entry = std::move(entry), work = std::move(work)](Transaction& in) {
                  Value value = work(in);
                  if (value) write_audit(in.database, entry);
                  return value;
                });
}

std::optional<std::string> latest_content(Database& database) {
  return database.find_text("SELECT pack_hash FROM adoption ORDER BY id DESC LIMIT 1");
}

}  // namespace

void AdminStore::record(AuditEntry entry, Done<Committed> done) const {
  writer.submit(std::move(done), [entry = std::move(entry)](Transaction& in) {
    write_audit(in.database, entry);
    return Committed{};
  });
}

void AdminStore::import_save(std::string id, std::string invitation, StoredSave save,
                             AuditEntry entry, Done<bool> done) const {
  submit_audited(
      writer, std::move(entry), std::move(done),
      [id = std::move(id), code = std::move(invitation), save = std::move(save)](Transaction& in) {
        if (!in.database.find_integer("SELECT 1 FROM account WHERE id = ? AND NOT deleted",
                                      save.seating.taken(0).account().id())) {
          return false;
        }
        insert_save(in.database, id, save);
        in.database.run("INSERT INTO invitation (code, room_id) VALUES (?, ?)", code, id);
        return true;
      });
}

void AdminStore::erase_save(std::string id, AuditEntry entry,
                            Done<std::vector<std::string>> done) const {
  writer.submit(std::move(done), [id = std::move(id), entry = std::move(entry)](Transaction& in) {
    std::vector<std::string> rooms = in.database.list_texts(
        "SELECT id FROM save WHERE id = ?1 UNION ALL SELECT id FROM battle WHERE save_id = ?1", id);
    if (rooms.empty()) return rooms;
    storage::erase_save(in, id);
    write_audit(in.database, entry);
    return rooms;
  });
}

void AdminStore::checkpoint(std::string save_id, std::string label, AuditEntry entry,
                            Done<std::optional<std::int64_t>> done) const {
  submit_audited(writer, std::move(entry), std::move(done),
                 [id = std::move(save_id), label = std::move(label)](Transaction& in) {
                   hold_still(in.database, id);
                   return take_checkpoint(in.database, id, "manual", label);
                 });
}

void AdminStore::roll_back(std::string save_id, std::int64_t checkpoint, AuditEntry entry,
                           Done<std::optional<Rollback>> done) const {
  submit_audited(writer, std::move(entry), std::move(done),
                 [id = std::move(save_id), checkpoint](Transaction& in) {
                   return return_to_checkpoint(in, id, checkpoint);
                 });
}

void AdminStore::ban(std::string account_id, std::string reason, int hours, AuditEntry entry,
                     Done<bool> done) const {
  submit_audited(writer, std::move(entry), std::move(done),
                 [id = std::move(account_id), reason = std::move(reason), hours](Transaction& in) {
                   return in.database
                       .find_integer(
                           "INSERT INTO ban (account_id, reason, until) SELECT id, ?2, "
                           "  datetime(unixepoch() + 3600 * nullif(?3, 0), 'unixepoch') "
                           "FROM account WHERE id = ?1 AND NOT deleted ON CONFLICT (account_id) "
                           "DO UPDATE SET reason = ?2, until = excluded.until RETURNING 1",
                           id, reason, hours)
                       .has_value();
                 });
}

void AdminStore::unban(std::string account_id, AuditEntry entry, Done<bool> done) const {
  submit_audited(
      writer, std::move(entry), std::move(done), [id = std::move(account_id)](Transaction& in) {
        return in.database.find_integer("DELETE FROM ban WHERE account_id = ? RETURNING 1", id)
            .has_value();
      });
}

void AdminStore::reset_password(std::string account_id, std::string hash, AuditEntry entry,
                                Done<bool> done) const {
  submit_audited(writer, std::move(entry), std::move(done),
                 [id = std::move(account_id), hash = std::move(hash)](Transaction& in) {
                   const auto changed = in.database.find_integer(
                       "UPDATE account SET password_hash = ? WHERE id = ? AND name_key IS NOT NULL "
                       "RETURNING 1",
                       hash, id);
                   if (changed) in.database.run("DELETE FROM token WHERE account_id = ?", id);
                   return changed.has_value();
                 });
}

void AdminStore::resolve_report(std::string line_id, AuditEntry entry, Done<bool> done) const {
  submit_audited(writer, std::move(entry), std::move(done),
                 [id = std::move(line_id)](Transaction& in) {
                   return in.database
                       .find_integer(
                           "INSERT INTO resolution (line_id) "
                           "SELECT line_id FROM report WHERE line_id = ? LIMIT 1 "
                           "ON CONFLICT (line_id) DO UPDATE SET at = datetime() RETURNING 1",
                           id)
                       .has_value();
                 });
}

void AdminStore::announce(v1::Announcement announcement, AuditEntry entry,
                          Done<Committed> done) const {
  writer.submit(std::move(done),
                [line = std::move(announcement), entry = std::move(entry)](Transaction& in) {
                  in.database.run(
                      "INSERT INTO announcement VALUES (1, ?1, ?2) "
                      "ON CONFLICT (id) DO UPDATE SET text = ?1, until_unix_ms = ?2",
                      line.text(), line.until_unix_ms());
                  write_audit(in.database, entry);
                  return Committed{};
                });
}

void AdminStore::read_announcement(Done<v1::Announcement> done) const {
  writer.submit(std::move(done), [](Transaction& in) {
    v1::Announcement announcement;
    in.database.each("SELECT text, until_unix_ms FROM announcement", [&](const Row& row) {
      announcement.set_text(row.text(0));
      announcement.set_until_unix_ms(row.integer(1));
    });
    return announcement;
  });
}

void AdminStore::note_content(std::string hash, std::optional<AuditEntry> entry,
                              Done<Committed> done) const {
  writer.submit(std::move(done),
                [hash = std::move(hash), entry = std::move(entry)](Transaction& in) {
                  // So that the highest id is also the last to be committed.
                  if (in.database.node) in.database.run("LOCK adoption IN EXCLUSIVE MODE");
                  if (latest_content(in.database) != hash)
                    in.database.run("INSERT INTO adoption (pack_hash) VALUES (?)", hash);
                  if (entry) write_audit(in.database, *entry);
                  return Committed{};
                });
}

void AdminStore::find_content(Done<std::optional<std::string>> done) const {
  writer.submit(std::move(done), [](Transaction& in) { return latest_content(in.database); });
}

void AdminStore::was_content(std::string hash, Done<bool> done) const {
  writer.submit(std::move(done), [hash = std::move(hash)](Transaction& in) {
    return in.database.find_integer("SELECT 1 FROM adoption WHERE pack_hash = ? LIMIT 1", hash)
        .has_value();
  });
}

void AdminStore::shrink_log(std::function<void(bool)> done) const {
  writer.shrink_log(std::move(done));
}

void AdminStore::watch_commits(std::function<void(const CommitReport&)> watcher) const {
  writer.watch(std::move(watcher));
}

std::size_t AdminStore::backlog() const { return writer.backlog(); }

}  // namespace guandu::storage
