#pragma once

#include <optional>
#include <vector>

#include "shared/battle/cues.hpp"
#include "shared/battle/state.hpp"

namespace guandu::battle {

// A unit that has just arrived has all three parts.
struct UnitChange {
  UnitId id = UnitId::none;
  std::optional<Identity> identity;
  std::optional<Ability> ability;
  std::optional<Status> status;
};

// Parts of a state, each of which replaces its namesake.
struct Changes {
  // By ascending id.
  std::vector<UnitChange> units;
  std::optional<Flow> flow;
  std::optional<Story> story;
  std::optional<Supplies> supplies;
};

// What one command did. `before.units` runs parallel to `after.units`, with empty entries for
// arrivals.
struct Step {
  Changes before;
  Changes after;
  std::vector<Cue> cues;
};

// Runs no rule, so it gives the same state whatever the rules have since become.
void apply(State& state, const Changes& changes);

// The only way that rules change a state, so that no change can go unrecorded.
class Draft {
 public:
  explicit Draft(State& state) : state_(state) {}

  const State& state() const { return state_; }
  const Unit& unit(UnitId id) const { return state_.unit(id); }

  Status& status(UnitId id);
  Ability& ability(UnitId id);
  Flow& flow();
  Story& story();
  Inventory& inventory(Team team);
  // Gives the unit its id. References to other units do not survive this.
  UnitId add(Unit unit);
  void cue(Cue cue) { step_.cues.push_back(std::move(cue)); }

  Step finish() &&;

 private:
  UnitChange& before(UnitId id);

  State& state_;
  Step step_;
  std::size_t units_at_start_ = state_.units.size();
};

}  // namespace guandu::battle
