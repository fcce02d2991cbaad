#include "shared/battle/forecast.hpp"

#include "shared/battle/movement.hpp"
#include "shared/battle/skills.hpp"
#include "shared/battle/turns/allowance.hpp"
#include "shared/grid/paths.hpp"

namespace guandu::battle {
namespace {

// A foe is taken to have its whole move: how much it has left may be a secret.
Verdict check_way_to(const View& view, const Unit& unit, Cell cell) {
  if (cell == unit.position()) return allowed;
  if (unit.team() == view.side() && has_the_turn(view.flow(), view.rules(), unit)) {
    return check(view, unit, Move{unit.id, cell});
  }
  return check_walk(view, unit, cell, unit.sheet().move);
}

std::optional<Earshot> earshot_of(const View& view, const Unit& maker, const Sound& sound) {
  if (sound.loudness == 0 || !view.rules().has_sight()) return std::nullopt;
  const Map& map = view.map();
  Earshot earshot{sound.points_at,
                  cells_around(sound.source, {0, sound.loudness + Perception{}.hearing},
                               map.cells.width(), map.cells.height())};
  std::erase_if(earshot.cells, [&](Cell cell) { return !map.has(cell); });
  for (const Unit& foe : view.units()) {
    if (foe.team() != maker.team() && hears(foe, sound)) earshot.listeners.push_back(foe.id);
  }
  return earshot;
}

Result<Forecast, Rejection> forecast_attack(const View& view, const Unit& unit, Cell from,
                                            const Aim& aim) {
  const UnitId* target_id = std::get_if<UnitId>(&aim);
  if (target_id == nullptr) return Rejection::wrong_aim;
  const Unit* target = view.find_fielded(*target_id);
  if (target == nullptr) return Rejection::unknown_target;
  if (const Verdict refusal = check_attack_from(view, unit, from, *target)) return *refusal;
  const Exchange exchange = attack_exchange(view, unit, from, *target);
  return Forecast{
      .exchange = exchange,
      .outcomes = outcomes_of(exchange, unit, *target),
      .area = {target->position()},
      .hits = {{target->id, exchange.blow}},
      .earshot = earshot_of(view, unit, attack_sound(view.defs(), unit, from, *target))};
}

Forecast forecast_casting(const View& view, const Casting& casting) {
  Coverage coverage = coverage_of(view, casting);
  Forecast forecast{.area = std::move(coverage.cells)};
  // Arming a trap is silent.
  if (casting.skill.kind == SkillKind::trap) return forecast;
  forecast.earshot = earshot_of(view, casting.user, casting.sound());
  if (casting.skill.kind == SkillKind::shout) return forecast;
  for (const UnitId id : coverage.units) {
    forecast.hits.push_back({id, skill_blow(view, casting, *view.find_unit(id))});
  }
  if (casting.skill.shape == Shape::single && !forecast.hits.empty()) {
    const Hit& hit = forecast.hits.front();
    forecast.exchange = {hit.blow};
    forecast.outcomes = outcomes_of(forecast.exchange, casting.user, *view.find_unit(hit.unit));
  }
  return forecast;
}

}  // namespace

Result<Forecast, Rejection> forecast(const View& view, UnitId unit_id, const Aim& aim,
                                     const std::string& skill_id, std::optional<Cell> from) {
  const Unit* unit = view.find_fielded(unit_id);
  if (unit == nullptr) return Rejection::unknown_unit;
  const Cell cell = from.value_or(unit->position());
  if (const Verdict refusal = check_way_to(view, *unit, cell)) return *refusal;
  if (skill_id.empty()) return forecast_attack(view, *unit, cell, aim);
  if (const Verdict refusal = check_skill_from(view, *unit, cell, skill_id, aim)) return *refusal;
  return forecast_casting(view,
                          casting_of(view, *unit, cell, view.defs().skills.at(skill_id), aim));
}

}  // namespace guandu::battle
