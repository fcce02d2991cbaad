#include "storage/calendar_rows.hpp"
#include "storage/room_rows.hpp"
#include "storage/save_rows.hpp"
#include "storage/stores.hpp"
#include "storage/writer.hpp"

namespace guandu::storage {

void SaveStore::create(Founding founding, StoredSave save, Done<Founded> done) const {
  writer.submit(std::move(done),
                [founding = std::move(founding), save = std::move(save)](Transaction& in) {
                  return found_once(in.database, founding,
                                    [&] { insert_save(in.database, founding.room_id, save); });
                });
}

void SaveStore::update(Lease lease, SaveChanges changes, Mail mail, Done<Committed> done) const {
  writer.submit(std::move(lease), std::move(done),
                [changes = std::move(changes), mail = std::move(mail)](Transaction& in,
                                                                       const std::string& id) {
                  update_save(in.database, id, changes);
                  exchange_mail(in.database, id, mail);
                  return Committed{};
                });
}

void SaveStore::read(std::string save_id, Done<StoredSave> done) const {
  writer.submit(std::move(done),
                [id = std::move(save_id)](Transaction& in) { return read_save(in.database, id); });
}

void SaveStore::read_events(std::string save_id, Done<std::vector<EventRow>> done) const {
  writer.submit(std::move(done), [id = std::move(save_id)](Transaction& in) {
    return storage::read_events(in.database, id);
  });
}

void SaveStore::read_history(std::string save_id, std::uint32_t before_id,
                             Done<HistoryPage> done) const {
  writer.submit(std::move(done), [id = std::move(save_id), before_id](Transaction& in) {
    return storage::read_history(in.database, id, before_id, history_page);
  });
}

}  // namespace guandu::storage
