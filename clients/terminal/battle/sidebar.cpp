#include "clients/terminal/battle/sidebar.hpp"

#include <fmt/core.h>

#include "clients/terminal/battle/journal.hpp"
#include "clients/terminal/battle/units.hpp"
#include "clients/terminal/ui/text.hpp"
#include "clients/terminal/words.hpp"

namespace guandu::terminal {
namespace {

std::string health_text(const v1::Unit& unit) {
  return fmt::format("HP {}/{}", unit.hp(), unit.sheet().stats().hp());
}

Prose unit_heading(const v1::BattleView& view, const v1::Unit& unit) {
  const bool red = unit.identity().team() == v1::TEAM_ENEMY;
  Prose prose{
      {unit.identity().name(), {.ink = red ? 1 : 6, .bold = true}},
      {fmt::format("{} {}, level {}", side_name(unit.identity().team()), unit.sheet().class_name(),
                   unit.sheet().level())},
      {fmt::format("{}  MP {}/{}", health_text(unit), unit.mp(), unit.sheet().stats().mp())}};
  if (has_sight(view)) {
    prose.push_back(
        {join({"Facing " + facing_name(unit.facing()), unit.crouching() ? "crouching" : ""})});
  }
  for (const v1::Record& record : unit.records().held()) {
    prose.push_back({fmt::format("It {} ({},{})", awareness_text(record.awareness()),
                                 record.poi().x(), record.poi().y())});
  }
  return prose;
}

std::string blow_text(const v1::Blow& blow) {
  if (blow.healing() > 0) return fmt::format("Heals {}", blow.healing());
  return fmt::format("{} damage, {}% to hit", blow.damage(), blow.hit_percent());
}

void add_odds(Prose& prose, const v1::Forecast& forecast) {
  int wins = 0;
  int falls = 0;
  for (const v1::Outcome& outcome : forecast.outcomes()) {
    wins += outcome.target_hp() == 0 ? outcome.chance() : 0;
    falls += outcome.unit_hp() == 0 ? outcome.chance() : 0;
  }
  if (wins > 0) prose.push_back({fmt::format("Defeats it: {:g}%", wins / 100.0), style::strong});
  if (falls > 0) prose.push_back({fmt::format("You fall: {:g}%", falls / 100.0), style::alarm});
}

Prose forecast_card(const v1::BattleView& view, const Plan& plan) {
  const v1::Forecast& forecast = plan.forecast;
  Prose prose{{"Forecast", style::heading}};
  const auto add_unit = [&](std::uint32_t id) {
    const v1::Unit* unit = unit_with(view, id);
    if (unit) prose.push_back({unit->identity().name() + ", " + health_text(*unit), style::strong});
  };
  if (forecast.has_blow()) {
    add_unit(plan.target.query.target_id());
    prose.push_back({blow_text(forecast.blow())});
    if (forecast.has_counter()) {
      prose.push_back({"Counter against", style::faint});
      add_unit(plan.target.query.unit_id());
      prose.push_back({blow_text(forecast.counter())});
    } else if (forecast.blow().healing() == 0) {
      prose.push_back({"No counter", style::faint});
    }
    add_odds(prose, forecast);
  } else {
    for (const v1::Hit& hit : forecast.hits()) {
      add_unit(hit.unit_id());
      prose.push_back({blow_text(hit.blow())});
    }
    if (forecast.hits().empty()) prose.push_back({"Hits nobody in view"});
  }
  if (forecast.has_earshot()) {
    prose.push_back(
        {fmt::format("Foes in view who hear: {}", forecast.earshot().listener_ids_size())});
  }
  return prose;
}

Prose ground_card(const v1::BattleView& view, Spot spot) {
  const v1::Board& board = view.board();
  const std::string place = fmt::format(" ({},{})", spot.x, spot.y);
  if (covers(board.void_cells(), spot)) return {{"Nothing" + place, style::faint}};
  const v1::Terrain& terrain = terrain_at(board, spot);
  Prose prose{{terrain.name() + place, style::strong}};
  const std::string traits = join(
      {terrain.defense() != 0 ? fmt::format("Def {:+}", terrain.defense()) : "",
       terrain.avoid() != 0 ? fmt::format("avoid {:+}%", terrain.avoid()) : "",
       terrain.move_costs().empty() ? "impassable" : "",
       terrain.blocks_sight() ? "blocks sight" : "", covers(board.exits(), spot) ? "an exit" : "",
       covers(board.objective_cells(), spot) ? "the goal" : ""});
  if (!traits.empty()) prose.push_back({traits});
  for (const v1::GroundItem& item : view.objects().items()) {
    if (spot_of(item.cell()) != spot) continue;
    prose.push_back({fmt::format("{} x{}", item.item().name(), item.count())});
  }
  for (const v1::Trap& trap : view.objects().traps()) {
    if (spot_of(trap.cell()) == spot) prose.push_back({"Your " + trap.skill().name()});
  }
  return prose;
}

Prose players(const Visit& visit) {
  const v1::BattleView& view = visit.view().battle();
  const bool deploying = view.flow().stage() == v1::STAGE_DEPLOYMENT;
  Prose prose;
  for (const v1::Seat& seat : view.seating().taken()) {
    const bool ready = deploying && holds(view.flow().ended_seats(), seat.number());
    prose.push_back(
        {side_name(seat.team()) + ": " +
         join({seat_name(seat), ready ? "ready" : "", visit.is_present(seat) ? "" : "away"})});
  }
  return prose;
}

Prose table_card(const Visit& visit) {
  const v1::BattleView& view = visit.view().battle();
  if (view.has_table() && view.flow().stage() == v1::STAGE_DEPLOYMENT) return players(visit);
  const std::int64_t now = visit.service_time_ms();
  Prose prose;
  std::vector<std::string> clocks;
  for (const v1::Clock& clock : view.table().clocks()) {
    const bool running = clock.has_runs_out_at_ms();
    if (!running && !view.table().settings().has_bank()) continue;
    clocks.push_back((running ? "▶" : "") + side_name(clock.team()) + " " +
                     duration_text(running ? clock.runs_out_at_ms() - now : clock.left_ms()));
  }
  if (!clocks.empty()) prose.push_back({join(clocks, "  "), style::heading});
  for (const v1::Absence& absence : view.table().absences()) {
    for (const v1::Seat& seat : view.seating().taken()) {
      if (seat.number() != absence.seat()) continue;
      prose.push_back({seat_name(seat) + " is away: " + duration_text(absence.gone_at_ms() - now)});
    }
  }
  if (view.table().draw_offered_by() != v1::TEAM_UNSPECIFIED) {
    prose.push_back(
        {side_name(view.table().draw_offered_by()) + " offers a draw (g)", style::heading});
  }
  return prose;
}

Prose queue_card(const v1::BattleView& view) {
  Prose prose;
  for (const v1::Counter& counter : view.flow().queue()) {
    const v1::Unit* unit = unit_with(view, counter.unit_id());
    if (!unit) continue;
    if (prose.empty()) prose.push_back({"Next to act, by counter", style::faint});
    prose.push_back({fmt::format("{} {}", counter.ctr(), unit->identity().name())});
  }
  return prose;
}

}  // namespace

Prose sidebar(const Visit& visit, const Draft& draft) {
  const v1::BattleView& view = visit.view().battle();
  const v1::Unit* unit = unit_at(view, draft.cursor);
  if (!unit) unit = unit_with(view, draft.unit_id);
  Prose card;
  if (draft.plan && (!draft.aim || draft.aim->kind != Aim::Kind::item)) {
    card = forecast_card(view, *draft.plan);
  } else if (unit) {
    card = unit_heading(view, *unit);
    Prose sheet = describe(unit->sheet());
    sheet.resize(2);
    append(card, sheet);
  }
  Prose prose;
  for (const Prose& part :
       {table_card(visit), card, ground_card(view, draft.cursor), queue_card(view)}) {
    append(prose, part);
    if (!part.empty()) prose.emplace_back();
  }
  return prose;
}

Prose inspection(const v1::BattleView& view, const v1::Unit& unit) {
  Prose prose = unit_heading(view, unit);
  append(prose, describe(unit.sheet()));
  return prose;
}

Prose overview(const Visit& visit) {
  const v1::BattleView& view = visit.view().battle();
  const std::string whose = view.info().viewer() == v1::TEAM_PLAYER ? "" : " for Blue";
  Prose prose{{"Victory" + whose + ": " + view.story().victory_objective(), style::strong},
              {"Defeat" + whose + ": " + view.story().defeat_objective()},
              {}};
  if (view.has_table()) prose.push_back({settings_text(view.table().settings())});
  append(prose, players(visit));
  for (const bool friendly : {true, false}) {
    prose.emplace_back();
    for (const v1::Unit& unit : view.units()) {
      if (!is_fielded(unit) || is_friend(view, unit) != friendly) continue;
      prose.push_back({fmt::format("{} {} {} {},{}", fit(side_name(unit.identity().team()), 4),
                                   fit(unit.identity().name(), 24), fit(health_text(unit), 10),
                                   unit.position().x(), unit.position().y())});
    }
  }
  return prose;
}

}  // namespace guandu::terminal
