#include <map>

#include "storage/account_rows.hpp"
#include "storage/chat_rows.hpp"
#include "storage/community.hpp"
#include "storage/words.hpp"
#include "storage/writer.hpp"

namespace guandu::storage {

std::vector<v1::ChatLine> read_chat(Database& database, const std::string& room_id) {
  if (!database.find_integer("SELECT 1 FROM chat WHERE room_id = ? LIMIT 1", room_id)) return {};
  std::map<std::int64_t, v1::ChatLine> in_order;
  for (const std::string_view channel : {"room", "player", "enemy", "onlookers"}) {
    database.each(
        "SELECT chat.rowid, chat.id, account.id, name, name_key IS NOT NULL, side, text, unix_ms "
        "FROM chat JOIN account ON account.id = account_id WHERE room_id = ? AND channel = ? "
        "ORDER BY chat.rowid DESC LIMIT ?",
        [&](const Row& row) {
          v1::ChatLine& line = in_order[row.integer(0)];
          line.set_id(row.text(1));
          *line.mutable_author() = account_in(row, 2);
          line.set_side(team_named(row.text(5)));
          line.set_team(channel != "room");
          line.set_text(row.text(6));
          line.set_unix_ms(row.integer(7));
        },
        room_id, channel, chat_lines_kept);
  }
  std::vector<v1::ChatLine> lines;
  lines.reserve(in_order.size());
  for (auto& numbered : in_order) lines.push_back(std::move(numbered.second));
  return lines;
}

void ChatStore::keep(Lease lease, std::string request_key, v1::ChatLine line,
                     Done<bool> done) const {
  auto work = [key = std::move(request_key), line = std::move(line)](Transaction& in,
                                                                     const std::string& room_id) {
    const std::string_view side =
        line.side() == v1::TEAM_UNSPECIFIED ? "onlookers" : name_of(line.side());
    return in.database
        .find_integer(
            "INSERT INTO chat (id, room_id, account_id, request_key, side, channel, text, unix_ms) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING 1",
            line.id(), room_id, line.author().id(), key, side, line.team() ? side : "room",
            line.text(), line.unix_ms())
        .has_value();
  };
  writer.submit(std::move(lease), std::move(done), std::move(work));
}

void ChatStore::report(std::string reporter_id, std::string room_id, v1::ChatLine line,
                       std::string reason, Done<Committed> done) const {
  writer.submit(std::move(done),
                [reporter = std::move(reporter_id), room_id = std::move(room_id),
                 line = std::move(line), reason = std::move(reason)](Transaction& in) {
                  in.database.run(
                      "INSERT INTO report (reporter_id, line_id, author_id, room_id, text, reason) "
                      "VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                      reporter, line.id(), line.author().id(), room_id, line.text(), reason);
                  return Committed{};
                });
}

}  // namespace guandu::storage
