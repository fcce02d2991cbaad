#include "server/rooms/table/bookkeeping.hpp"

#include "proto/codec/values.hpp"
#include "shared/battle/turns/seats.hpp"

namespace guandu::server {
namespace {

constexpr std::int64_t second = 1000;
constexpr std::int64_t day = 86'400 * second;

void start_fighting(Proceedings& game) {
  v1::Table& table = game.edit_table();
  table.clear_start_at_ms();
  // Those who are still away get the grace of a fight, which is shorter.
  table.clear_absences();
  if (table.settings().clock_case() == v1::TableSettings::CLOCK_NOT_SET) return;
  for (const Team team : both_teams) {
    v1::Clock& clock = *table.add_clocks();
    clock.set_team(codec::to_proto(team));
    clock.set_left_ms(table.settings().bank().seconds() * second);
  }
}

void follow_clock(Proceedings& game, Team team) {
  const int side = static_cast<int>(index_of(team));
  const battle::View view(game.state(), team);
  const bool to_play =
      game.stage() == battle::Stage::fighting && battle::team_to_play(view) == team;
  const bool new_turn = to_play && view.decision() != game.record().wound_for(side);
  const bool running = game.table().clocks(side).has_runs_out_at_ms();
  if (to_play == running && !new_turn) return;

  const v1::TableSettings& settings = game.table().settings();
  v1::Clock& clock = *game.edit_table().mutable_clocks(side);
  const std::int64_t now = game.now();
  std::int64_t left =
      running ? std::max<std::int64_t>(0, clock.runs_out_at_ms() - now) : clock.left_ms();
  if (new_turn) {
    game.edit_record().set_wound_for(side, view.decision());
    left = settings.has_bank() ? left + (settings.bank().increment_seconds() * second)
                               : time_for_a_turn(settings);
  }
  if (to_play) {
    clock.set_runs_out_at_ms(now + std::max<std::int64_t>(1, left));
  } else {
    clock.set_left_ms(left);
  }
}

void close_table(Proceedings& game) {
  v1::Table& table = game.edit_table();
  table.clear_start_at_ms();
  table.clear_absences();
  table.clear_draw_offered_by();
  if (table.ending() != v1::ENDING_UNSPECIFIED) return;
  table.set_ending(game.state().flow.resigned ? v1::ENDING_RESIGNED : v1::ENDING_FOUGHT);
}

}  // namespace

std::int64_t time_for_a_turn(const v1::TableSettings& settings) {
  return (settings.seconds_per_turn() * second) + (settings.days_per_turn() * day);
}

void follow_play(Proceedings& game, battle::Stage stage_before) {
  const battle::Flow& flow = game.state().flow;
  if (stage_before == battle::Stage::deployment && flow.stage == battle::Stage::fighting) {
    start_fighting(game);
  }
  if (game.table().clocks_size() == 2) {
    for (const Team team : both_teams) follow_clock(game, team);
  }
  if (game.table().draw_offered_by() != v1::TEAM_UNSPECIFIED &&
      flow.turn >= game.record().draw_offered_in_turn() + 2) {
    game.edit_table().clear_draw_offered_by();
  }
  if (flow.stage == battle::Stage::finished) close_table(game);
}

}  // namespace guandu::server
