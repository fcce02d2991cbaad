#include "storage/room_rows.hpp"
#include "storage/stores.hpp"
#include "storage/writer.hpp"

namespace guandu::storage {

void BattleStore::create(Founding founding, NewBattle battle, Done<v1::RoomFound> done) const {
  writer.submit(std::move(done),
                [founding = std::move(founding), battle = std::move(battle)](Transaction& in) {
                  if (auto earlier = find_founded(in.database, founding)) return *earlier;
                  insert_battle(in.database, battle);
                  return record_founding(in.database, founding);
                });
}

void BattleStore::append(Lease lease, std::vector<v1::JournalEntry> entries, Mail mail,
                         Done<Committed> done) const {
  writer.submit(std::move(done), [lease = std::move(lease), entries = std::move(entries),
                                  mail = std::move(mail)](Transaction& in) {
    check_lease(in.database, lease);
    for (const v1::JournalEntry& entry : entries) {
      in.journal.append(lease.room_id, entry.SerializeAsString());
      const v1::BattleRecord& changes = entry.changes();
      if (changes.has_seating()) write_seats(in.database, lease.room_id, changes.seating());
      if (changes.flow().stage() == v1::STAGE_FINISHED) in.journal.fold(lease.room_id);
    }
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

}  // namespace guandu::storage
