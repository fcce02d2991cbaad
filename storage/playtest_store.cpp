#include "storage/ownership.hpp"
#include "storage/playtest_rows.hpp"
#include "storage/room_rows.hpp"
#include "storage/stores.hpp"

namespace guandu::storage {
namespace {

void erase_playtests(Transaction& in, const std::vector<std::string>& battle_ids) {
  for (const std::string& id : battle_ids) {
    const auto hash = in.database.find_text("SELECT pack_hash FROM battle WHERE id = ?", id);
    erase_room(in, id);
    in.database.run(
        "DELETE FROM pack WHERE hash = ?1 AND NOT EXISTS "
        "(SELECT 1 FROM battle WHERE pack_hash = ?1)",
        hash.value_or(""));
  }
}

}  // namespace

void erase_playtests_of(Transaction& in, const std::string& account_id, int kept) {
  erase_playtests(in, in.database.list_texts("SELECT battle_id FROM playtest WHERE account_id = ? "
                                             "ORDER BY number DESC LIMIT -1 OFFSET ?",
                                             account_id, kept));
}

void BattleStore::create_playtest(Founding founding, NewPlaytest playtest,
                                  Done<Founded> done) const {
  writer.submit(std::move(done), [founding = std::move(founding),
                                  playtest = std::move(playtest)](Transaction& in) {
    return found_once(in.database, founding, [&] {
      erase_playtests_of(in, founding.account_id, playtests_kept_per_account - 1);
      erase_playtests(in, in.database.list_texts("SELECT battle_id FROM playtest "
                                                 "ORDER BY number DESC LIMIT -1 OFFSET ?",
                                                 playtest.kept_in_all - 1));
      insert_pack(in.database, playtest.battle.pack_hash, playtest.content);
      insert_battle(in.database, playtest.battle);
      in.database.run("INSERT INTO playtest (battle_id, account_id) VALUES (?, ?)",
                      playtest.battle.id, founding.account_id);
    });
  });
}

}  // namespace guandu::storage
