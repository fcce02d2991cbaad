#include "storage/postgres/membership.hpp"

#include "storage/postgres/connection.hpp"

namespace guandu::storage {
namespace {

constexpr std::chrono::seconds longest_wait_for_a_beat{10};
// Twice the longest lease: a node that has missed more has been given up, and reads all anew.
constexpr std::chrono::milliseconds life_of_a_bulletin = std::chrono::minutes(2);

// A node that is stuck in the middle of a commit still has its rooms' rows locked.
void end_sessions_of(Database& database, std::int64_t node) {
  database.run(
      "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() "
      "AND usename = session_user AND application_name = ? || ? AND pid != pg_backend_pid()",
      node_session_prefix, node);
}

}  // namespace

Membership::Membership(const std::string& url)
    : connection_(std::make_unique<PostgresConnection>(
          url, PostgresConnection::Manner{.patience = longest_wait_for_a_beat,
                                          .setup = "SET lock_timeout = '500ms'; LISTEN guandu"})),
      read_until_(connection_->find_text("SELECT pg_current_snapshot()").value()) {}

Membership::~Membership() = default;

PostgresConnection& Membership::connected() {
  if (!connection_->is_connected()) {
    connection_->connect();
    if (id_ != 0) name_session(*connection_, id_);
  }
  return *connection_;
}

std::optional<std::int64_t> Membership::join(const NodeCard& card) {
  PostgresConnection& database = connected();
  // A node that has been killed and started again need not wait for its own old lease.
  database.run(
      "DELETE FROM node WHERE name = ? AND NOT EXISTS (SELECT 1 FROM pg_stat_activity "
      "  WHERE datname = current_database() AND application_name = ? || node.id)",
      card.name, node_session_prefix);
  std::string host = card.host;
  if (host.empty())
    host = *database.find_text("SELECT coalesce(host(inet_client_addr()), '127.0.0.1')");
  if (host.find(':') != std::string::npos) host = '[' + host + ']';
  const auto id = database.find_integer(
      "INSERT INTO node (name, address, relay_key, version, seen_ms, lease_ms, draining) "
      "SELECT ?, ?, ?, ?, ms, ?, ? FROM service_clock ON CONFLICT (name) DO NOTHING "
      "RETURNING id, set_config('application_name', ? || id, false)",
      card.name, host + ':' + std::to_string(card.port), card.relay_key, card.version,
      card.lease.count(), card.draining, node_session_prefix);
  id_ = id.value_or(0);
  return id;
}

Pulse Membership::beat(std::int64_t rooms, std::int64_t connections) {
  PostgresConnection& database = connected();
  // If another node is at it just now, that will do.
  database.run(
      "UPDATE service_clock SET (ms, ticked_unix_ms) = ("
      "  SELECT ms + least(?, greatest(0, unix_ms - ticked_unix_ms)), unix_ms "
      "  FROM (SELECT (1000 * extract(epoch FROM clock_timestamp()))::bigint) AS now (unix_ms)) "
      "WHERE EXISTS (SELECT FROM service_clock FOR UPDATE SKIP LOCKED)",
      longest_tick.count());
  Pulse pulse{std::chrono::milliseconds(*database.find_integer("SELECT ms FROM service_clock"))};
  database.run("UPDATE node SET seen_ms = ?, rooms = ?, connections = ? WHERE id = ?",
               pulse.service_time.count(), rooms, connections, id_);
  database.each("SELECT id, name, address, relay_key, draining FROM node ORDER BY id",
                [&](const Row& row) {
                  pulse.nodes.push_back(
                      {row.integer(0), row.text(1), row.text(2), row.text(3), row.as<bool>(4)});
                });
  return pulse;
}

std::vector<std::string> Membership::retire_the_silent() {
  PostgresConnection& database = connected();
  std::vector<std::int64_t> silent;
  database.each(
      "SELECT id FROM node, service_clock WHERE seen_ms + lease_ms < ms AND id != ?",
      [&](const Row& row) { silent.push_back(row.integer(0)); }, id_);
  std::vector<std::string> names;
  for (const std::int64_t id : silent) {
    end_sessions_of(database, id);
    if (auto name = database.find_text(
            "DELETE FROM node WHERE id = (SELECT id FROM node WHERE id = ? "
            "  AND seen_ms + lease_ms < (SELECT ms FROM service_clock) FOR UPDATE SKIP LOCKED) "
            "RETURNING name",
            id)) {
      names.push_back(std::move(*name));
    }
  }
  return names;
}

void Membership::give_up(std::chrono::milliseconds last_served) {
  end_sessions_of(connected(), id_);
  connected().run("UPDATE node SET seen_ms = ? WHERE id = ?", last_served.count(), id_);
  leave();
}

void Membership::leave() {
  connected().run("DELETE FROM node WHERE id = ?", id_);
  id_ = 0;
}

bool Membership::await_bulletins(std::chrono::milliseconds time) {
  return connected().await_notification(time);
}

// Transactions do not commit in the order of their numbers, so no count would do.
std::set<Bulletin> Membership::read_bulletins() {
  std::set<Bulletin> bulletins;
  connected().each(
      "SELECT pg_current_snapshot(), NULL, NULL "
      "UNION ALL SELECT NULL, kind, subject FROM bulletin WHERE sender_id IS DISTINCT FROM ?2 AND ("
      "  posted_in >= pg_snapshot_xmax(?1::pg_snapshot) "
      "    AND posted_in < pg_snapshot_xmax(pg_current_snapshot()) "
      "  OR posted_in = ANY (ARRAY(SELECT pg_snapshot_xip(?1::pg_snapshot))))",
      [&](const Row& row) {
        if (row.kind(0) == Row::Kind::null) {
          bulletins.insert({row.text(1), row.text(2)});
        } else {
          read_until_ = row.text(0);
        }
      },
      read_until_, id_);
  return bulletins;
}

void Membership::post(const Bulletin& bulletin) {
  connected().run("SELECT post(?, ?, ?)", bulletin.kind, bulletin.subject, id_);
}

void Membership::forget_old_bulletins() {
  for (const char* sql :
       {"DELETE FROM bulletin WHERE posted_ms < (SELECT ms - ? FROM service_clock)",
        "DELETE FROM census WHERE posted_ms < (SELECT ms - ? FROM service_clock)"})
    connected().run(sql, life_of_a_bulletin.count());
}

std::int64_t Membership::database_bytes() {
  return *connected().find_integer("SELECT pg_database_size(current_database())");
}

}  // namespace guandu::storage
