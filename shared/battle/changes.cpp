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
    replace(state.unit(change.id).mind, change.mind);
    replace(state.unit(change.id).exposure, change.exposure);
  }
  replace(state.flow, changes.flow);
  replace(state.story, changes.story);
  replace(state.supplies, changes.supplies);
  replace(state.objects, changes.objects);
  replace(state.knowledge, changes.knowledge);
}

std::vector<Cue> cues_for(const Step& step, Vantage vantage) {
  std::vector<Cue> cues;
  for (const auto& [cue, witnesses] : step.cues) {
    if (!witnesses[bit_of(vantage)]) continue;
    const auto* further = std::get_if<Walked>(&cue);
    auto* so_far = cues.empty() ? nullptr : std::get_if<Walked>(&cues.back());
    if (further != nullptr && so_far != nullptr && so_far->unit == further->unit) {
      so_far->path.insert(so_far->path.end(), further->path.begin() + 1, further->path.end());
    } else if (further != nullptr) {
      auto& walk = std::get<Walked>(cues.emplace_back(Walked{.unit = further->unit}));
      walk.path.reserve(step.cues.size() + 1);
      walk.path = further->path;
    } else {
      cues.push_back(cue);
    }
  }
  return cues;
}

Status& Draft::status(UnitId id) { return remember(before(id).status, state_.unit(id).status); }
Ability& Draft::ability(UnitId id) { return remember(before(id).ability, state_.unit(id).ability); }
Mind& Draft::mind(UnitId id) { return remember(before(id).mind, state_.unit(id).mind); }
Exposure& Draft::exposure(UnitId id) {
  return remember(before(id).exposure, state_.unit(id).exposure);
}
Objects& Draft::objects() { return remember(step_.before.objects, state_.objects); }
Memory& Draft::memory(Vantage vantage) {
  return remember(step_.before.knowledge, state_.knowledge)[bit_of(vantage)];
}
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

void Draft::cue(Cue cue, Vantages witnesses) {
  if (witnesses.none()) return;
  // Enough for most steps.
  step_.cues.reserve(6);
  step_.cues.push_back({std::move(cue), witnesses});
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
      change = {old.id, now.identity, now.ability, now.status, now.mind, now.exposure};
    } else {
      record_if_changed(old.ability, now.ability, change.ability);
      record_if_changed(old.status, now.status, change.status);
      record_if_changed(old.mind, now.mind, change.mind);
      record_if_changed(old.exposure, now.exposure, change.exposure);
    }
    if (change.ability || change.status || change.mind || change.exposure) {
      step_.after.units.push_back(std::move(change));
    } else {
      old.id = UnitId::none;
    }
  }
  std::erase_if(step_.before.units, [](const UnitChange& old) { return old.id == UnitId::none; });
  record_if_changed(step_.before.flow, state_.flow, step_.after.flow);
  record_if_changed(step_.before.story, state_.story, step_.after.story);
  record_if_changed(step_.before.supplies, state_.supplies, step_.after.supplies);
  record_if_changed(step_.before.objects, state_.objects, step_.after.objects);
  record_if_changed(step_.before.knowledge, state_.knowledge, step_.after.knowledge);
  return std::move(step_);
}

}  // namespace guandu::battle
