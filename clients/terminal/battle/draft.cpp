#include "clients/terminal/battle/draft.hpp"

#include "clients/terminal/battle/units.hpp"

namespace guandu::terminal {
namespace {

Spot step_from(Spot spot, v1::Facing facing) {
  return {spot.x + (facing == v1::FACING_EAST) - (facing == v1::FACING_WEST),
          spot.y + (facing == v1::FACING_SOUTH) - (facing == v1::FACING_NORTH)};
}

// From where the unit stands if it can, or else after the shortest walk; the former come first.
std::vector<Target> attack_targets(const v1::BattleView& view, const v1::Options& options) {
  std::vector<Target> targets;
  for (const v1::Unit& foe : view.units()) {
    Target target{spot_of(foe.position())};
    target.query.set_unit_id(options.unit_id());
    target.query.set_target_id(foe.id());
    if (!holds(options.attack_target_ids(), foe.id())) {
      const v1::Destination* nearest = nullptr;
      for (const v1::Destination& move : options.moves()) {
        const bool nearer = !nearest || move.cost() < nearest->cost();
        if (nearer && holds(move.attack_target_ids(), foe.id())) nearest = &move;
      }
      if (!nearest) continue;
      *target.query.mutable_from() = nearest->cell();
    }
    targets.push_back(target);
  }
  std::ranges::stable_partition(targets,
                                [](const Target& target) { return !target.query.has_from(); });
  return targets;
}

std::vector<Target> listed_targets(const v1::BattleView& view, const v1::Unit& user,
                                   const v1::Targets& listed) {
  std::vector<Target> targets;
  const auto add = [&](Spot spot) -> v1::ForecastQuery& {
    v1::ForecastQuery& query = targets.emplace_back(Target{spot}).query;
    query.set_unit_id(user.id());
    query.set_skill_id(listed.id());
    return query;
  };
  for (const std::uint32_t id : listed.target_ids()) {
    if (const v1::Unit* unit = unit_with(view, id))
      add(spot_of(unit->position())).set_target_id(id);
  }
  for (const v1::Cell& cell : listed.cells()) {
    const bool taken = std::ranges::count(targets, spot_of(cell), &Target::spot) > 0;
    if (!taken) *add(spot_of(cell)).mutable_cell() = cell;
  }
  for (const int direction : listed.directions()) {
    const auto facing = static_cast<v1::Facing>(direction);
    add(step_from(spot_of(user.position()), facing)).set_direction(facing);
  }
  return targets;
}

}  // namespace

std::vector<Target> targets_of(const v1::BattleView& view, const Draft& draft) {
  const v1::Unit* user = unit_with(view, draft.unit_id);
  if (!user) return {};
  const Aim aim = draft.aim.value_or(Aim{});
  if (aim.kind == Aim::Kind::attack) return attack_targets(view, draft.options);
  for (const v1::Targets& listed :
       aim.kind == Aim::Kind::skill ? draft.options.skills() : draft.options.items()) {
    if (listed.id() == aim.id) return listed_targets(view, *user, listed);
  }
  return {};
}

const v1::Destination* move_to(const Draft& draft, Spot spot) {
  for (const v1::Destination& move : draft.options.moves()) {
    if (spot_of(move.cell()) == spot) return &move;
  }
  return nullptr;
}

const v1::Destination* pending_move(const Draft& draft) {
  if (draft.plan && draft.plan->target.query.has_from()) {
    return move_to(draft, spot_of(draft.plan->target.query.from()));
  }
  return draft.aim ? nullptr : move_to(draft, draft.cursor);
}

}  // namespace guandu::terminal
