#include "storage/room_rows.hpp"
#include "storage/stores.hpp"
#include "storage/writer.hpp"

namespace guandu::storage {
namespace {

void write_entry(Transaction& in, const std::string& battle_id, const PackedEntry& entry) {
  in.journal.append(battle_id, entry);
  if (entry.seating) write_battle_seats(in.database, battle_id, *entry.seating);
  if (entry.deadline_set_at_ms) advance_service_clock(in.database, *entry.deadline_set_at_ms);
}

void close_battle(Transaction& in, const std::string& battle_id, std::int64_t unix_ms) {
  in.journal.fold(battle_id);
  in.database.run("UPDATE battle SET finished_at = datetime(?, 'unixepoch') WHERE id = ?",
                  unix_ms / 1000, battle_id);
  in.database.run(
      "INSERT INTO rating_due (battle_id) "
      "SELECT id FROM battle WHERE id = ? AND rated AND ending != 'called_off'",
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
  auto work = [changes = std::move(changes), mail = std::move(mail)](Transaction& in,
                                                                     const std::string& id) {
    for (const PackedEntry& entry : changes.entries) write_entry(in, id, entry);
    if (changes.snapshot) in.journal.fold_with(id, *changes.snapshot);
    for (const PackedEntry& entry : changes.entries) {
      if (entry.finished_at_ms) close_battle(in, id, *entry.finished_at_ms);
    }
    if (changes.rematch) insert_battle(in.database, *changes.rematch);
    exchange_mail(in.database, id, mail);
    return Committed{};
  };
  writer.submit(std::move(lease), std::move(done), std::move(work));
}

void BattleStore::fold(Lease lease, Done<Committed> done) const {
  writer.submit(std::move(lease), std::move(done), [](Transaction& in, const std::string& id) {
    in.journal.fold(id);
    return Committed{};
  });
}

void BattleStore::read_history(std::string battle_id, Done<BattleHistory> done) const {
  writer.submit(std::move(done),
                [id = std::move(battle_id)](Transaction& in) { return in.journal.history_of(id); });
}

}  // namespace guandu::storage
