#include "shared/ai/tactics/tactics.hpp"

#include "shared/ai/sneaking.hpp"
#include "shared/ai/tactics/scouting.hpp"
#include "shared/ai/tactics/stances.hpp"
#include "shared/ai/tactics/teamwork.hpp"

namespace guandu::ai {
namespace {

using battle::Duty;
using battle::Pile;
using battle::Unit;
using battle::View;

const Unit* nearest_foe(const View& view, const Unit& unit) {
  const Unit* nearest = nullptr;
  const auto gap = [&](const Unit& foe) { return distance(unit.position(), foe.position()); };
  for (const Unit& foe : view.units()) {
    if (!foe.fielded() || foe.team() == unit.team()) continue;
    if (nearest == nullptr || gap(foe) < gap(*nearest)) nearest = &foe;
  }
  return nearest;
}

// Where looking matters, a unit that has nothing to do watches the nearest foe or the way ahead.
battle::Order idle_order(const View& view, const Unit& unit, std::span<const Cell> bound_for) {
  if (!view.rules().has_sight()) return battle::Wait{unit.id};
  if (const Unit* foe = nearest_foe(view, unit)) {
    return battle::Wait{unit.id, facing_towards(unit.position(), foe->position())};
  }
  return battle::Wait{unit.id, Way(view.map(), unit, bound_for).onward_from(unit.position())};
}

// On the way to a foe the unit may lose sight of it, and should then look where it stood.
Duty duty_with_a_foe_in_view(const View& view, const Unit& unit, const Unit& foe) {
  Duty duty = unit.mind.duty;
  duty.heading = view.rules().fog ? std::optional(foe.position()) : std::nullopt;
  return duty;
}

Decision take(const View& view, const Unit& unit, Option option, Duty duty) {
  if (option.stop != unit.position()) return {battle::Move{unit.id, option.stop}, std::move(duty)};
  if (option.does_harm) duty.fought_in = view.flow().turn;
  return {std::move(option.order), std::move(duty)};
}

bool is_making_for_an_exit(const Situation& situation, const Unit& unit, Stance stance) {
  return situation.goals.must_escape && stance == Stance::free &&
         find_where(situation.goals.errands, &Errand::runner, unit.id) == nullptr;
}

Decision slip_away(const Situation& situation, const Unit& unit) {
  const View& view = situation.view;
  if (std::optional<battle::Order> order = getaway_order(view, unit)) {
    Duty duty = unit.mind.duty;
    duty.obstacles = standing_obstacles(view, unit);
    return {std::move(*order), duty};
  }
  // A blow would give the unit away.
  if (!view.rules().stealth || is_out_of_patience(view)) {
    const Ground ground(situation, unit, {Stance::hold}, std::nullopt);
    std::vector<Option> options = options_for(situation, unit, Stance::charge, ground);
    if (!options.empty()) return {std::move(options.front().order)};
  }
  return {idle_order(view, unit, view.map().exits)};
}

// What a unit does before it thinks of anything else.
std::optional<battle::Order> reflex_of(const Situation& situation, const Unit& unit,
                                       Stance stance) {
  const View& view = situation.view;
  const bool has_an_errand =
      find_where(situation.goals.errands, &Errand::runner, unit.id) != nullptr;
  if (stance == Stance::flee && !has_an_errand && contains(view.map().exits, unit.position())) {
    return battle::Escape{unit.id};
  }
  const Pile* underfoot = find_where(view.piles(), &Pile::cell, unit.position());
  if (underfoot == nullptr || !is_for_people(view.scenario(), unit.team())) return std::nullopt;
  return battle::PickUp{unit.id, underfoot->item.item_id};
}

bool has_a_foe_in_reach(const View& view, const Unit& unit) {
  const Unit* foe = nearest_foe(view, unit);
  return foe != nullptr && distance(unit.position(), foe->position()) <=
                               unit.sheet().move + reach_of(unit, view.defs());
}

}  // namespace

Decision lead(const Situation& situation, const Unit& unit) {
  const View& view = situation.view;
  const StandingOrder order = standing_order_of(view, unit);
  if (std::optional<battle::Order> reflex = reflex_of(situation, unit, order.stance))
    return {*reflex};
  if (is_making_for_an_exit(situation, unit, order.stance)) return slip_away(situation, unit);

  const Unit* foe = nearest_foe(view, unit);
  const bool roams = order.stance == Stance::free || order.stance == Stance::charge;
  const bool must_search = situation.goals.must_fight && foe == nullptr && roams;
  const auto heading = must_search ? std::optional(heading_for(view, unit)) : std::nullopt;
  Duty duty = foe == nullptr ? unit.mind.duty : duty_with_a_foe_in_view(view, unit, *foe);
  if (foe == nullptr) duty.heading = heading;

  const Ground ground(situation, unit, order, heading);
  std::vector<Option> options = options_for(situation, unit, order.stance, ground);
  const auto [stop, worth] = ground.best_march();
  const bool acts = !options.empty() && options.front().worth > worth;
  if (!roams || !ground.is_threatened()) {
    duty.goes_in_at = 0;
  } else if (duty.goes_in_at == 0) {
    duty.goes_in_at = situation.goes_in_at;
  }

  if (acts) return take(view, unit, std::move(options.front()), duty);
  if (stop != unit.position()) return {battle::Move{unit.id, stop, must_search}, duty};
  std::vector<Cell> bound_for;
  if (heading) bound_for.push_back(*heading);
  return {idle_order(view, unit, bound_for), duty};
}

std::optional<Decision> lead_the_attack(const Situation& situation,
                                        std::span<const Unit* const> units) {
  const View& view = situation.view;
  const Unit* leader = units.front()->status.moved ? units.front() : nullptr;
  std::vector<Striker> strikers;
  for (const Unit* unit : units) {
    const StandingOrder order = standing_order_of(view, *unit);
    const bool strikes = has_a_foe_in_reach(view, *unit) &&
                         !reflex_of(situation, *unit, order.stance) &&
                         !is_making_for_an_exit(situation, *unit, order.stance);
    if (strikes) {
      const Ground ground(situation, *unit, order, std::nullopt);
      strikers.push_back(
          {unit, options_for(situation, *unit, order.stance, ground), ground.stops()[0].worth});
    }
    // The others matter only if it has several things to choose from.
    if (unit == leader && (!strikes || strikers.back().options.size() < 2)) break;
  }
  std::optional<Opening> opening = first_blow(situation, strikers, leader);
  if (!opening) return std::nullopt;
  const Unit& unit = *opening->unit;
  return take(view, unit, std::move(opening->option),
              duty_with_a_foe_in_view(view, unit, *nearest_foe(view, unit)));
}

}  // namespace guandu::ai
