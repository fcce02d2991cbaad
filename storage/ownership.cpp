#include "storage/ownership.hpp"

namespace guandu::storage {
namespace {

// For each look, so that a dead node's rooms spread over those that are left.
constexpr int most_rooms_taken_up = 100;

Title title_in(const Row& row) { return {row.integer(0), row.integer_if_any(1)}; }

// An idle room would not find out for itself, and its viewers would wait for ever. This node's own
// are told by whoever has made the call, who can also say why.
void warn_other_owner(Database& database, const std::string& room_id) {
  if (!database.node) return;
  database.run("SELECT post('room', id) FROM room WHERE id = ? AND node_id != ?", room_id,
               *database.node);
}

}  // namespace

std::optional<Title> take_title(Transaction& in, const std::string& room_id, Claiming how) {
  Database& database = in.database;
  in.leases.forget(room_id);
  if (!database.node) {
    return database.find(
        "UPDATE room SET epoch = epoch + 1 WHERE id = ? RETURNING epoch, unserved_since", title_in,
        room_id);
  }
  if (database.node == 0) return std::nullopt;
  if (how == Claiming::by_force) {
    hold_still(database, room_id);
    warn_other_owner(database, room_id);
    return database.find(
        "UPDATE room SET epoch = epoch + 1, node_id = ?2, unserved_since = coalesce("
        "  unserved_since, (SELECT seen_ms FROM node WHERE node.id = node_id AND node.id != ?2)) "
        "WHERE id = ?1 RETURNING epoch, unserved_since",
        title_in, room_id, *database.node);
  }
  // Two nodes that each waited for the other's claims would deadlock whenever a crowd came back.
  return database.find(
      "UPDATE room SET epoch = epoch + 1, node_id = ?2 WHERE id = (SELECT id FROM room "
      "  WHERE id = ?1 AND coalesce(node_id, ?2) = ?2 FOR NO KEY UPDATE SKIP LOCKED) "
      "RETURNING epoch, unserved_since",
      title_in, room_id, *database.node);
}

std::optional<std::string> route_to(Database& database, const std::string& room_id) {
  if (!database.node) return std::nullopt;
  return database.find_text(
      "SELECT (SELECT name FROM node WHERE node.id = node_id AND node.id != ?2 AND NOT draining) "
      "FROM room WHERE id = ?1",
      room_id, *database.node);
}

std::vector<std::string> own_share_of(Database& database, std::vector<std::string> room_ids) {
  if (!database.node || room_ids.empty()) return room_ids;
  if (database.node == 0) return {};
  const std::vector<std::string_view> ids(room_ids.begin(), room_ids.end());
  database.run(
      "UPDATE room SET node_id = ?2 WHERE id = ANY (ARRAY(SELECT id FROM room "
      "  WHERE id = ANY(?1) AND node_id IS NULL LIMIT ?3 FOR NO KEY UPDATE SKIP LOCKED))",
      List{ids}, *database.node, most_rooms_taken_up);
  return database.list_texts("SELECT id FROM room WHERE id = ANY(?) AND node_id = ?", List{ids},
                             *database.node);
}

void hold_still(Database& database, const std::string& room_id) {
  if (database.node) database.run("SELECT 1 FROM room WHERE id = ? FOR NO KEY UPDATE", room_id);
}

void end_lease(Transaction& in, const std::string& room_id) {
  in.leases.forget(room_id);
  in.database.run("UPDATE room SET epoch = epoch + 1 WHERE id = ?", room_id);
  warn_other_owner(in.database, room_id);
}

void erase_room(Transaction& in, const std::string& room_id) {
  in.leases.forget(room_id);
  hold_still(in.database, room_id);
  warn_other_owner(in.database, room_id);
  in.journal.erase(room_id);
  in.database.run("DELETE FROM room WHERE id = ?", room_id);
}

}  // namespace guandu::storage
