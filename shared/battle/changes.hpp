#pragma once

#include <optional>
#include <vector>

#include "shared/battle/cues.hpp"
#include "shared/battle/state.hpp"

namespace guandu::battle {

// A unit that has just arrived has every part.
struct UnitChange {
  UnitId id = UnitId::none;
  std::optional<Identity> identity;
  std::optional<Ability> ability;
  std::optional<Status> status;
  std::optional<Mind> mind;
  std::optional<Exposure> exposure;
};

// Parts of a state, each of which replaces its namesake.
struct Changes {
  // By ascending id.
  std::vector<UnitChange> units;
  std::optional<Flow> flow;
  std::optional<Story> story;
  std::optional<Supplies> supplies;
  std::optional<Objects> objects;
  std::optional<Knowledge> knowledge;
};

// A cue, and those who may be shown it.
struct Witnessed {
  Cue cue;
  Vantages by;
};

// What one command did. `before.units` runs parallel to `after.units`, with empty entries for
// arrivals.
struct Step {
  Changes before;
  Changes after;
  std::vector<Witnessed> cues;
  // Those whose Outlook has changed.
  Vantages new_outlook;
};

// The cues for one vantage, with the steps of a walk joined up where it saw them all.
std::vector<Cue> cues_for(const Step& step, Vantage vantage);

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
  Mind& mind(UnitId id);
  Exposure& exposure(UnitId id);
  Objects& objects();
  Memory& memory(Vantage vantage);
  Flow& flow();
  Story& story();
  Inventory& inventory(Team team);
  // Gives the unit its id. References to other units do not survive this.
  UnitId add(Unit unit);
  void cue(Cue cue, Vantages witnesses);
  // For those who have the unit in view at this moment.
  void cue_about(UnitId id, Cue deed) { cue(std::move(deed), unit(id).exposure.in_view); }

  // `describe(unit, target)` is given none for either unit if a vantage does not have it in view.
  // It returns the cue for that vantage, if there is one.
  template <typename Describe>
  void cue_between(UnitId actor, UnitId target, Describe describe) {
    const Vantages on_actor = actor == UnitId::none ? Vantages{} : unit(actor).exposure.in_view;
    const Vantages on_target = unit(target).exposure.in_view;
    const auto tell = [&](Vantages witnesses, UnitId shown_actor, UnitId shown_target) {
      if (witnesses.none()) return;
      if (std::optional<Cue> told = describe(shown_actor, shown_target)) {
        cue(std::move(*told), witnesses);
      }
    };
    tell(on_actor & on_target, actor, target);
    tell(on_actor & ~on_target, actor, UnitId::none);
    tell(~on_actor & on_target, UnitId::none, target);
  }

  Step finish() &&;

 private:
  UnitChange& before(UnitId id);

  State& state_;
  Step step_;
  std::size_t units_at_start_ = state_.units.size();
};

}  // namespace guandu::battle
