#include "tests/sim/core/oracles/ratings.hpp"

#include <cmath>

#include "proto/codec/values.hpp"
#include "tests/sim/core/oracles/seats.hpp"

namespace guandu::sim {
namespace {

struct Standing {
  int rating = 1500;
  int wins = 0;
  int draws = 0;
  int losses = 0;

  bool operator==(const Standing&) const = default;
};

// False if the rating moves the wrong way for the result, or from the wrong place.
bool move_standing(Standing& standing, const TrueBattle& battle, const v1::RatingChange& change) {
  const v1::Team team = team_held_by(battle.record().seating(), change.account_id());
  const v1::Team winner = codec::to_proto(battle.state().flow.winner);
  const bool follows_on = std::exchange(standing.rating, change.after()) == change.before();
  if (winner == v1::TEAM_UNSPECIFIED) {
    ++standing.draws;
    return follows_on;
  }
  ++(winner == team ? standing.wins : standing.losses);
  return follows_on && team != v1::TEAM_UNSPECIFIED &&
         (winner == team ? change.after() > change.before() : change.after() < change.before());
}

}  // namespace

bool moves_ratings(const TrueBattle& battle) {
  return battle.table().rated() && battle.is_finished() &&
         battle.table().ending() != v1::ENDING_CALLED_OFF;
}

int audit_ratings(storage::Database& database, const ById<TrueBattle>& battles, Report& report) {
  ById<Standing> expected;
  ById<int> halves;
  int changes = 0;
  database.each(
      "SELECT battle_id, account_id, before, after FROM rating_change ORDER BY rowid",
      [&](const storage::Row& row) {
        const TrueBattle& battle = battles.at(row.text(0));
        v1::RatingChange change;
        change.set_account_id(row.text(1));
        change.set_before(row.as<int>(2));
        change.set_after(row.as<int>(3));
        const auto* shown = find_where(battle.table().rating_changes(),
                                       &v1::RatingChange::account_id, change.account_id());
        if (!move_standing(expected[change.account_id()], battle, change) ||
            (shown != nullptr && shown->SerializeAsString() != change.SerializeAsString())) {
          report.fail(Promise::adds_up, "{} has the wrong {}", battle.id(),
                      change.ShortDebugString());
        }
        ++halves[battle.id()];
        ++changes;
      });
  for (const std::string& id : database.list_texts("SELECT battle_id FROM rating_due"))
    halves[id] += 2;
  for (const auto& [id, battle] : battles) {
    if (halves[id] != (moves_ratings(battle) ? 2 : 0))
      report.fail(Promise::adds_up, "{} counts for {} ratings", id, halves[id]);
  }

  ById<Standing> stored;
  database.each("SELECT account_id, rating, wins, draws, losses FROM rating",
                [&](const storage::Row& row) {
                  stored[row.text(0)] = {static_cast<int>(std::lround(row.real(1))), row.as<int>(2),
                                         row.as<int>(3), row.as<int>(4)};
                });
  if (stored != expected) report.fail(Promise::adds_up, "the ratings are not those of the results");
  return changes / 2;
}

}  // namespace guandu::sim
