#include "storage/room_rows.hpp"
#include "storage/stores.hpp"
#include "storage/writer.hpp"

namespace guandu::storage {

void PackStore::keep(std::string hash, std::string content, Done<Committed> done) const {
  writer.submit(std::move(done),
                [hash = std::move(hash), content = std::move(content)](Transaction& in) {
                  insert_pack(in.database, hash, content);
                  // The stored copy may have been damaged.
                  in.database.run("UPDATE pack SET content = ?2 WHERE hash = ?1 AND content != ?2",
                                  hash, content);
                  return Committed{};
                });
}

void PackStore::fetch(std::string hash, Done<std::string> done) const {
  writer.submit(std::move(done),
                [hash = std::move(hash)](Transaction& in) { return read_pack(in.database, hash); });
}

}  // namespace guandu::storage
