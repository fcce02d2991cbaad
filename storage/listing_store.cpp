#include <spdlog/spdlog.h>

#include "storage/account_rows.hpp"
#include "storage/stores.hpp"
#include "storage/words.hpp"
#include "storage/writer.hpp"

namespace guandu::storage {
namespace {

constexpr int games_listed = 200;
constexpr int rooms_to_a_page = 20;

v1::Game game_in(const Row& row) {
  v1::Game game;
  game.set_room_id(row.text(0));
  game.set_kind(room_kind_named(row.text(1)));
  game.set_title(row.text(2));
  game.set_finished(row.as<bool>(3));
  game.set_your_turn(row.as<bool>(7));
  if (game.kind() != v1::ROOM_KIND_BATTLE) {
    game.mutable_date()->set_year(row.as<int>(4));
    game.mutable_date()->set_month(row.as<int>(5));
    game.set_imported(row.as<bool>(6));
  } else {
    game.set_turn(row.as<int>(8));
    game.set_playtest(row.as<bool>(10));
  }
  return game;
}

v1::Listing listing_in(const Row& row) {
  v1::Listing listing;
  listing.set_room_id(row.text(1));
  listing.set_title(row.text(2));
  read_json(row.text(3), *listing.mutable_settings(), "its settings");
  listing.set_rated(row.as<bool>(4));
  listing.set_free_seats(row.as<std::uint32_t>(5));
  return listing;
}

// With SQLite, whose turn it is reaches the readable columns only with a fold.
void fold_live_battles(Transaction& in, const std::string& account_id) {
  if (!in.journal.is_ahead_of_summaries()) return;
  for (const std::string& battle_id :
       in.database.list_texts("SELECT id FROM seat JOIN battle ON id = room_id WHERE account_id = "
                              "? AND stage != 'finished'",
                              account_id)) {
    in.journal.fold_unless_damaged(battle_id);
  }
}

}  // namespace

// The limit keeps saves first and finished skirmishes last.
void RoomStore::list_games(std::string account_id, Done<v1::Games> done) const {
  writer.submit(std::move(done), [id = std::move(account_id)](Transaction& in) {
    fold_live_battles(in, id);
    v1::Games games;
    in.database.each(
        "SELECT * FROM ("
        "  SELECT room.id, room.kind, coalesce(save.name, battle.title), "
        "    coalesce(save.finished, battle.stage = 'finished') AS ended, year, month, imported, "
        "    (coalesce(save.awaited_seats, battle.awaited_seats) >> number) & 1 = 1 OR EXISTS ("
        "      SELECT 1 FROM battle AS own JOIN seat AS held ON held.room_id = own.id "
        "      WHERE own.save_id = save.id AND held.account_id = ?1 "
        "        AND (own.awaited_seats >> held.number) & 1 = 1), "
        "    CASE WHEN battle.stage = 'deployment' THEN 0 ELSE battle.turn END, room.rowid AS age, "
        "    EXISTS (SELECT 1 FROM playtest WHERE playtest.battle_id = room.id) "
        "  FROM seat JOIN room ON room.id = seat.room_id LEFT JOIN save ON save.id = room.id "
        "  LEFT JOIN battle ON battle.id = room.id "
        "  WHERE account_id = ?1 AND battle.save_id IS NULL AND coalesce(ending, '') != "
        "'called_off' "
        "  ORDER BY save.id IS NULL, ended, age DESC LIMIT ?2"
        ") AS game ORDER BY age DESC",
        [&](const Row& row) { *games.add_games() = game_in(row); }, id, games_listed);
    fill_in_seats(in.database, *games.mutable_games());
    for (v1::Game& game : *games.mutable_games()) {
      if (game.kind() != v1::ROOM_KIND_BATTLE) game.clear_seats();
    }
    return games;
  });
}

void RoomStore::list_rooms(v1::ListRooms request, Done<v1::Listings> done) const {
  writer.submit(std::move(done), [request = std::move(request)](Transaction& in) {
    v1::Listings page;
    page.set_fighting(request.fighting());
    std::int64_t last_row = 0;
    in.database.each(
        "SELECT rowid, id, title, settings, rated, free_seats FROM battle "
        "WHERE listed AND stage != 'finished' AND stage = ?1 AND (?1 = 'fighting' OR NOT rated) "
        "AND rowid < ?2 ORDER BY rowid DESC LIMIT ?3",
        [&](const Row& row) {
          if (page.rooms_size() == rooms_to_a_page) {
            page.set_next(std::to_string(last_row));
            return;
          }
          last_row = row.integer(0);
          try {
            v1::Listing listing = listing_in(row);
            *page.add_rooms() = std::move(listing);
          } catch (const Damage& damage) {
            spdlog::error("room {} cannot be listed: {}", row.text(1), damage.what());
          }
        },
        name_of(request.fighting() ? v1::STAGE_FIGHTING : v1::STAGE_DEPLOYMENT),
        row_before(request.cursor()), rooms_to_a_page + 1);
    fill_in_seats(in.database, *page.mutable_rooms());
    return page;
  });
}

}  // namespace guandu::storage
