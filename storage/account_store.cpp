#include "storage/account_rows.hpp"
#include "storage/community.hpp"
#include "storage/writer.hpp"

namespace guandu::storage {
namespace {

std::int64_t seconds_of(Moment moment) { return moment.count() / 1000; }

Member member_of(Database& database, const std::string& account_id, std::string device_id) {
  Member member{find_account(database, account_id).value(), std::move(device_id)};
  database.each(
      "SELECT other_id, true FROM regard WHERE account_id = ?1 UNION ALL "
      "SELECT account_id, false FROM regard WHERE other_id = ?1 AND kind = 'blocked'",
      [&](const Row& row) {
        (row.as<bool>(1) ? member.unheard : member.blocked_by).insert(row.text(0));
      },
      account_id);
  member.ban = database.find(
      "SELECT reason, until FROM ban WHERE account_id = ? AND (until IS NULL OR until > "
      "datetime())",
      [](const Row& row) { return Ban{row.text(0), row.text(1)}; }, account_id);
  return member;
}

// Beyond a hundred devices, the one longest unused is signed out.
Member issue(Database& database, const std::string& account_id, const NewToken& token) {
  database.run(
      "DELETE FROM token WHERE hash IN (SELECT hash FROM token WHERE account_id = ? "
      "ORDER BY last_used_at DESC, rowid DESC LIMIT -1 OFFSET 99)",
      account_id);
  database.run(
      "INSERT INTO token (hash, device_id, account_id, created_at, last_used_at) "
      "VALUES (?1, ?2, ?3, datetime(?4, 'unixepoch'), datetime(?4, 'unixepoch'))",
      token.hash, token.device_id, account_id, seconds_of(token.issued));
  return member_of(database, account_id, token.device_id);
}

bool is_taken(Database& database, const Name& name, const std::string& by_other_than) {
  return database
      .find_integer("SELECT 1 FROM account WHERE name_key = ? AND id != ?", name.key, by_other_than)
      .has_value();
}

bool still_holds(Database& database, const Password& password) {
  return database.find_text(
             "SELECT password_hash FROM account WHERE id = ? /*pg FOR NO KEY UPDATE*/",
             password.account_id) == password.hash;
}

Password password_in(const Row& row) { return {row.text(0), row.text(1)}; }

}  // namespace

void AccountStore::create_guest(std::string id, Name name, NewToken token,
                                Done<std::optional<Member>> done) const {
  writer.submit(std::move(done), [id = std::move(id), name = std::move(name),
                                  token = std::move(token)](Transaction& in) {
    if (is_taken(in.database, name, id)) return std::optional<Member>();
    in.database.run("INSERT INTO account (id, name) VALUES (?, ?)", id, name.shown);
    return std::optional(issue(in.database, id, token));
  });
}

void AccountStore::find(std::string token_hash, Moment now, Moment oldest_use,
                        Done<std::optional<Member>> done) const {
  writer.submit(std::move(done), [hash = std::move(token_hash), now, oldest_use](Transaction& in) {
    const auto ids = in.database.find(
        "SELECT account_id, device_id FROM token WHERE hash = ? AND unixepoch(last_used_at) >= ?",
        [](const Row& row) { return std::pair(row.text(0), row.text(1)); }, hash,
        seconds_of(oldest_use));
    if (!ids) return std::optional<Member>();
    // Only once an hour, so that connecting seldom has to wait for the disk.
    in.database.run(
        "UPDATE token SET last_used_at = datetime(?2, 'unixepoch') "
        "WHERE hash = ?1 AND unixepoch(last_used_at) <= ?2 - 3600",
        hash, seconds_of(now));
    return std::optional(member_of(in.database, ids->first, ids->second));
  });
}

void AccountStore::find_password_by_name(std::string name_key,
                                         Done<std::optional<Password>> done) const {
  writer.submit(std::move(done), [key = std::move(name_key)](Transaction& in) {
    return in.database.find("SELECT id, password_hash FROM account WHERE name_key = ?", password_in,
                            key);
  });
}

void AccountStore::find_password(std::string account_id, Done<std::optional<Password>> done) const {
  writer.submit(std::move(done), [id = std::move(account_id)](Transaction& in) {
    return in.database.find(
        "SELECT id, password_hash FROM account WHERE id = ? AND password_hash IS NOT NULL",
        password_in, id);
  });
}

void AccountStore::sign_in(Password verified, NewToken token,
                           Done<std::optional<Member>> done) const {
  writer.submit(std::move(done),
                [verified = std::move(verified), token = std::move(token)](Transaction& in) {
                  if (!still_holds(in.database, verified)) return std::optional<Member>();
                  return std::optional(issue(in.database, verified.account_id, token));
                });
}

void AccountStore::change_password(Password verified, std::string new_hash,
                                   std::string device_to_keep, Done<bool> done) const {
  writer.submit(std::move(done), [verified = std::move(verified), hash = std::move(new_hash),
                                  kept = std::move(device_to_keep)](Transaction& in) {
    if (!still_holds(in.database, verified)) return false;
    const std::string& id = verified.account_id;
    in.database.run("UPDATE account SET password_hash = ? WHERE id = ?", hash, id);
    in.database.run("DELETE FROM token WHERE account_id = ? AND device_id != ?", id, kept);
    return true;
  });
}

void AccountStore::rename(std::string account_id, Name name, Done<Naming> done) const {
  writer.submit(
      std::move(done), [id = std::move(account_id), name = std::move(name)](Transaction& in) {
        if (is_taken(in.database, name, id)) return Naming::name_taken;
        in.database.run(
            "UPDATE account SET name = ?, "
            "name_key = CASE WHEN name_key IS NOT NULL THEN ? END WHERE id = ? AND NOT deleted",
            name.shown, name.key, id);
        return Naming::done;
      });
}

void AccountStore::enrol(std::string account_id, Name name, std::string password_hash,
                         Done<Naming> done) const {
  writer.submit(std::move(done), [id = std::move(account_id), name = std::move(name),
                                  hash = std::move(password_hash)](Transaction& in) {
    if (is_taken(in.database, name, id)) return Naming::name_taken;
    const auto changed = in.database.find_integer(
        "UPDATE account SET name = ?, name_key = ?, password_hash = ? "
        "WHERE id = ? AND name_key IS NULL AND NOT deleted RETURNING 1",
        name.shown, name.key, hash, id);
    return changed ? Naming::done : Naming::already_registered;
  });
}

void AccountStore::list_devices(std::string account_id, Moment oldest_use,
                                Done<v1::Devices> done) const {
  writer.submit(std::move(done), [id = std::move(account_id), oldest_use](Transaction& in) {
    v1::Devices devices;
    in.database.each(
        "SELECT device_id, unixepoch(created_at), unixepoch(last_used_at) FROM token "
        "WHERE account_id = ? AND unixepoch(last_used_at) >= ? "
        "ORDER BY last_used_at DESC, rowid DESC",
        [&](const Row& row) {
          v1::Device& device = *devices.add_devices();
          device.set_id(row.text(0));
          device.set_signed_in_unix_ms(row.integer(1) * 1000);
          device.set_last_used_unix_ms(row.integer(2) * 1000);
        },
        id, seconds_of(oldest_use));
    return devices;
  });
}

void AccountStore::revoke(std::string account_id, std::string device_id,
                          Done<Committed> done) const {
  writer.submit(std::move(done), [id = std::move(account_id),
                                  device = std::move(device_id)](Transaction& in) {
    in.database.run("DELETE FROM token WHERE account_id = ? AND device_id = ?", id, device);
    return Committed{};
  });
}

}  // namespace guandu::storage
