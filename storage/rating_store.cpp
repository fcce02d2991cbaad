#include <algorithm>
#include <cmath>
#include <limits>

#include "storage/account_rows.hpp"
#include "storage/community.hpp"
#include "storage/room_rows.hpp"
#include "storage/words.hpp"
#include "storage/writer.hpp"

namespace guandu::storage {
namespace {

constexpr int places_to_a_page = 50;
constexpr int matches_to_a_page = 20;
constexpr double highest_settled_deviation = 110;

int rounded(double value) { return static_cast<int>(std::lround(value)); }

// `time` is in seconds since the Unix epoch.
Contender contender_at(Database& database, const std::string& account_id, std::int64_t time) {
  return database
      .find(
          "SELECT rating, deviation, volatility, ? - unixepoch(rated_at) FROM rating "
          "WHERE account_id = ?",
          [](const Row& row) {
            return Contender{{row.real(0), row.real(1), row.real(2)},
                             std::max(0.0, row.real(3) / 86'400)};
          },
          time, account_id)
      .value_or(Contender{});
}

// A deleted account's game still counts for its opponent.
void write_strength(Database& database, const std::string& account_id, const Strength& strength,
                    double score, std::int64_t time) {
  database.run(
      "INSERT INTO rating (account_id, rating, deviation, volatility, wins, draws, losses, "
      "  rated_at) "
      "SELECT id, ?2, ?3, ?4, ?5, ?6, ?7, datetime(?8, 'unixepoch') FROM account "
      "WHERE id = ?1 AND NOT deleted /*pg FOR SHARE*/ "
      "ON CONFLICT (account_id) DO UPDATE SET rating = ?2, deviation = ?3, volatility = ?4, "
      "  wins = rating.wins + ?5, draws = rating.draws + ?6, losses = rating.losses + ?7, "
      "  rated_at = excluded.rated_at",
      account_id, Real{strength.rating}, Real{strength.deviation}, Real{strength.volatility},
      score == 1 ? 1 : 0, score == 0.5 ? 1 : 0, score == 0 ? 1 : 0, time);
}

// Ratings depend on the order of the games, so one node at a time works them out.
bool may_rate(Database& database) {
  return !database.node ||
         database.find_integer("SELECT pg_try_advisory_xact_lock(hashtext('guandu ratings'))") == 1;
}

v1::RatingChanges rate_battle(Database& database, const std::string& battle_id, const Rate& rate) {
  const auto [winner, time] =
      database
          .find(
              "SELECT winner, unixepoch(finished_at) FROM battle WHERE id = ?",
              [](const Row& row) { return std::pair(team_named(row.text(0)), row.integer(1)); },
              battle_id)
          .value();
  const auto seats = read_seats(database, battle_id);
  v1::RatingChanges changes;
  if (seats.size() != 2) return changes;
  const std::array contenders{contender_at(database, seats[0].account().id(), time),
                              contender_at(database, seats[1].account().id(), time)};
  for (const int own : {0, 1}) {
    const double score = winner == v1::TEAM_UNSPECIFIED ? 0.5 : winner == seats[own].team() ? 1 : 0;
    const Strength after = rate(contenders[own], contenders[1 - own], score);
    v1::RatingChange& change = *changes.add_changes();
    change.set_account_id(seats[own].account().id());
    change.set_before(rounded(contenders[own].strength.rating));
    change.set_after(rounded(after.rating));
    write_strength(database, change.account_id(), after, score, time);
    database.run(
        "INSERT INTO rating_change (battle_id, account_id, before, after) VALUES (?, ?, ?, ?)",
        battle_id, change.account_id(), change.before(), change.after());
  }
  return changes;
}

void put_strength(v1::Rating& out, double rating, double deviation) {
  out.set_rating(rounded(rating));
  out.set_deviation(rounded(deviation));
  out.set_provisional(deviation > highest_settled_deviation);
}

// From the rating, deviation, wins, draws and losses.
void put_standing(v1::Rating& out, const Row& row) {
  put_strength(out, row.real(0), row.real(1));
  out.set_wins(row.as<std::uint32_t>(2));
  out.set_draws(row.as<std::uint32_t>(3));
  out.set_losses(row.as<std::uint32_t>(4));
}

void add_matches(Database& database, v1::Profile& profile, const std::string& cursor, bool own) {
  const std::string& account_id = profile.rating().account().id();
  const std::int64_t skipped =
      cursor.empty()
          ? 0
          : std::clamp<std::int64_t>(row_before(cursor), 0, std::numeric_limits<int>::max());
  database.each(
      "SELECT battle.id, title, winner, ending, turn, unixepoch(finished_at), after IS NOT NULL, "
      "  before, after FROM seat JOIN battle ON battle.id = room_id "
      "LEFT JOIN rating_change ON battle_id = room_id AND rating_change.account_id = ?1 "
      "WHERE seat.account_id = ?1 AND ending != 'called_off' AND (listed OR ?2) "
      "ORDER BY finished_at DESC, battle.rowid DESC LIMIT ?3 OFFSET ?4",
      [&](const Row& row) {
        if (profile.matches_size() == matches_to_a_page) {
          profile.set_next(std::to_string(skipped + matches_to_a_page));
          return;
        }
        v1::Match& match = *profile.add_matches();
        match.set_room_id(row.text(0));
        match.set_title(row.text(1));
        match.set_winner(team_named(row.text(2)));
        match.set_ending(ending_named(row.text(3)));
        match.set_turns(row.as<int>(4));
        match.set_finished_unix_ms(row.integer(5) * 1000);
        if (!row.as<bool>(6)) return;
        match.mutable_rating_change()->set_account_id(account_id);
        match.mutable_rating_change()->set_before(row.as<int>(7));
        match.mutable_rating_change()->set_after(row.as<int>(8));
      },
      account_id, own, matches_to_a_page + 1, skipped);
  fill_in_seats(database, *profile.mutable_matches());
}

}  // namespace

void RatingStore::settle(Rate rate, Done<std::vector<std::string>> done) const {
  writer.submit(std::move(done), [rate = std::move(rate)](Transaction& in) {
    if (!may_rate(in.database)) return std::vector<std::string>();
    std::vector<std::string> due =
        in.database.list_texts("SELECT battle_id FROM rating_due ORDER BY rowid");
    for (const std::string& battle_id : due) {
      OutgoingLetter news{battle_id};
      *news.letter.mutable_rated() = rate_battle(in.database, battle_id, rate);
      exchange_mail(in.database, {.sent = {news}});
      in.database.run("DELETE FROM rating_due WHERE battle_id = ?", battle_id);
    }
    return due;
  });
}

void RatingStore::leaderboard(std::uint32_t offset, Done<v1::Leaderboard> done) const {
  writer.submit(std::move(done), [offset](Transaction& in) {
    v1::Leaderboard board;
    board.set_total(
        static_cast<std::uint32_t>(*in.database.find_integer("SELECT count(*) FROM rating")));
    in.database.each(
        "SELECT rating, deviation, wins, draws, losses, id, name, name_key IS NOT NULL FROM rating "
        "JOIN account ON id = account_id ORDER BY rating DESC, account_id LIMIT ? OFFSET ?",
        [&](const Row& row) {
          v1::Rating& place = *board.add_ratings();
          put_standing(place, row);
          *place.mutable_account() = account_in(row, 5);
          place.set_rank(offset + board.ratings_size());
        },
        places_to_a_page, offset);
    return board;
  });
}

void RatingStore::profile(v1::GetProfile request, bool own,
                          Done<std::optional<v1::Profile>> done) const {
  writer.submit(std::move(done), [request = std::move(request), own](Transaction& in) {
    std::optional<v1::Profile> profile;
    const auto account = find_account(in.database, request.account_id());
    if (!account) return profile;
    v1::Rating& rating = *profile.emplace().mutable_rating();
    *rating.mutable_account() = *account;
    put_strength(rating, Strength{}.rating, Strength{}.deviation);
    in.database.each(
        "SELECT rating, deviation, wins, draws, losses, (SELECT count(*) FROM rating AS other "
        "  WHERE other.rating >= own.rating "
        "  AND (other.rating > own.rating OR other.account_id <= own.account_id)) "
        "FROM rating AS own WHERE account_id = ?",
        [&](const Row& row) {
          put_standing(rating, row);
          rating.set_rank(row.as<std::uint32_t>(5));
        },
        account->id());
    add_matches(in.database, *profile, request.cursor(), own);
    return profile;
  });
}

}  // namespace guandu::storage
