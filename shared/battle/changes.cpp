#include "shared/battle/changes.hpp"

#include <utility>

namespace guandu::battle {
namespace {

template <typename Part>
Part& remember(std::optional<Part>& before, Part& part) {
  if (!before) before = part;
  return part;
}

// A part that was touched but ended as it began is no change.
template <typename Part>
void record_if_changed(std::optional<Part>& before, const Part& now, std::optional<Part>& after) {
  if (before == now) before.reset();
  if (before) after = now;
}

template <typename Part>
void replace(Part& part, const std::optional<Part>& change) {
  if (change) part = *change;
}

}  // namespace

void apply(State& state, const Changes& changes) {
  for (const UnitChange& change : changes.units) {
    if (change.identity) state.units.push_back({.id = change.id, .identity = *change.identity});
    replace(state.unit(change.id).ability, change.ability);
    replace(state.unit(change.id).status, change.status);
  }
  replace(state.flow, changes.flow);
  replace(state.story, changes.story);
  replace(state.supplies, changes.supplies);
}

Status& Draft::status(UnitId id) { return remember(before(id).status, state_.unit(id).status); }
Ability& Draft::ability(UnitId id) { return remember(before(id).ability, state_.unit(id).ability); }
Flow& Draft::flow() { return remember(step_.before.flow, state_.flow); }
Story& Draft::story() { return remember(step_.before.story, state_.story); }
Inventory& Draft::inventory(Team team) {
  return remember(step_.before.supplies, state_.supplies)[index_of(team)];
}

UnitId Draft::add(Unit unit) {
  unit.id = static_cast<UnitId>(state_.units.size() + 1);
  before(unit.id);
  return state_.units.emplace_back(std::move(unit)).id;
}

UnitChange& Draft::before(UnitId id) {
  auto& units = step_.before.units;
  const auto place = std::ranges::lower_bound(units, id, {}, &UnitChange::id);
  return place != units.end() && place->id == id ? *place : *units.insert(place, {.id = id});
}

Step Draft::finish() && {
  for (UnitChange& old : step_.before.units) {
    const Unit& now = state_.unit(old.id);
    UnitChange change{.id = old.id};
    if (static_cast<std::size_t>(old.id) > units_at_start_) {
      old = change;
      change = {old.id, now.identity, now.ability, now.status};
    } else {
      record_if_changed(old.ability, now.ability, change.ability);
      record_if_changed(old.status, now.status, change.status);
    }
    if (change.ability || change.status) {
      step_.after.units.push_back(std::move(change));
    } else {
      old.id = UnitId::none;
    }
  }
  std::erase_if(step_.before.units, [](const UnitChange& old) { return old.id == UnitId::none; });
  record_if_changed(step_.before.flow, state_.flow, step_.after.flow);
  record_if_changed(step_.before.story, state_.story, step_.after.story);
  record_if_changed(step_.before.supplies, state_.supplies, step_.after.supplies);
  return std::move(step_);
}

}  // namespace guandu::battle
