#include "storage/community.hpp"
#include "storage/ownership.hpp"
#include "storage/playtest_rows.hpp"
#include "storage/room_rows.hpp"
#include "storage/save_rows.hpp"
#include "storage/writer.hpp"

namespace guandu::storage {

void AccountStore::erase(std::string account_id, Moment now,
                         Done<std::vector<std::string>> done) const {
  writer.submit(std::move(done), [id = std::move(account_id), now](Transaction& in) {
    Database& database = in.database;
    // Nobody may join a save between its being found deserted and its being erased.
    for (const std::string& save_id : database.list_texts(
             "SELECT room_id FROM seat JOIN save ON save.id = room_id WHERE account_id = ?", id)) {
      hold_still(database, save_id);
    }
    for (const std::string& save_id : database.list_texts(
             "SELECT room_id FROM seat AS own JOIN save ON save.id = room_id WHERE account_id = ? "
             "AND (SELECT count(*) FROM seat WHERE room_id = own.room_id) = 1",
             id)) {
      erase_save(in, save_id);
    }
    erase_playtests_of(in, id, 0);
    // A save's battle hears of it from its save. A room that has been quiet for a day is
    // unlikely to be loaded, and looks the name and the chat up anew when it is.
    std::vector<std::string> rooms = database.list_texts(
        "SELECT room_id FROM seat LEFT JOIN battle ON battle.id = room_id WHERE account_id = ?1 "
        "AND save_id IS NULL AND (finished_at IS NULL OR unixepoch(finished_at) * 1000 > ?2) "
        "UNION SELECT room_id FROM chat WHERE account_id = ?1 AND unix_ms > ?2",
        id, (now - std::chrono::days(1)).count());
    database.run(
        "UPDATE account SET name = ?, name_key = NULL, password_hash = NULL, deleted = true "
        "WHERE id = ?",
        deleted_name, id);
    database.run("DELETE FROM token WHERE account_id = ?", id);
    database.run("DELETE FROM regard WHERE account_id = ?1 OR other_id = ?1", id);
    database.run("DELETE FROM chat WHERE account_id = ?", id);
    database.run("DELETE FROM ticket WHERE account_id = ?", id);
    database.run("DELETE FROM rating WHERE account_id = ?", id);

    Mail mail;
    for (const std::string& room_id : rooms) {
      mail.sent.emplace_back(OutgoingLetter{room_id}).letter.set_deleted_account_id(id);
    }
    exchange_mail(database, mail);
    return rooms;
  });
}

}  // namespace guandu::storage
