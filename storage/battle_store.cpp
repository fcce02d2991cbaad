#include "storage/room_rows.hpp"
#include "storage/stores.hpp"
#include "storage/writer.hpp"

namespace guandu::storage {
namespace {

void write_entry(Transaction& in, const std::string& battle_id, const PackedEntry& entry) {
  in.journal.append(battle_id, entry.bytes);
  if (entry.seating) write_battle_seats(in.database, battle_id, *entry.seating);
  if (entry.deadline_set_at_ms) advance_service_clock(in.database, *entry.deadline_set_at_ms);
}

void close_battle(Transaction& in, const std::string& battle_id, std::int64_t unix_ms) {
  in.journal.fold(battle_id);
  in.database.run("UPDATE battle SET finished_at = datetime(?, 'unixepoch') WHERE id = ?",
                  unix_ms / 1000, battle_id);
  in.database.run(
      "INSERT INTO rating_due SELECT id FROM battle WHERE id = ? AND rated AND ending != "
      "'called_off'",
      battle_id);
}

}  // namespace

void BattleStore::create(Founding founding, NewBattle battle, Done<Founded> done) const {
  writer.submit(std::move(done), [founding = std::move(founding),
                                  battle = std::move(battle)](Transaction& in) {
    return found_once(in.database, founding, [&] { insert_battle(in.database, battle); });
  });
}

void BattleStore::append(Lease lease, BattleChanges changes, Mail mail,
                         Done<Committed> done) const {
  writer.submit(std::move(done), [lease = std::move(lease), changes = std::move(changes),
                                  mail = std::move(mail)](Transaction& in) {
    in.leases.check(lease);
    for (const PackedEntry& entry : changes.entries) write_entry(in, lease.room_id, entry);
    if (changes.snapshot) in.journal.fold_with(lease.room_id, *changes.snapshot);
    for (const PackedEntry& entry : changes.entries) {
      if (entry.finished_at_ms) close_battle(in, lease.room_id, *entry.finished_at_ms);
    }
    if (changes.rematch) insert_battle(in.database, *changes.rematch);
    exchange_mail(in.database, mail);
    return Committed{};
  });
}

void BattleStore::fold(std::string battle_id, Done<Committed> done) const {
  writer.submit(std::move(done), [id = std::move(battle_id)](Transaction& in) {
    in.journal.fold(id);
    return Committed{};
  });
}

void BattleStore::read_history(std::string battle_id, Done<BattleHistory> done) const {
  writer.submit(std::move(done),
                [id = std::move(battle_id)](Transaction& in) { return in.journal.history_of(id); });
}

}  // namespace guandu::storage
