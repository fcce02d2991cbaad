#pragma once

#include "shared/battle/turns/allowance.hpp"

namespace guandu::ai {

// The unit's `ai` entry, if it has one.
inline const std::optional<Conduct>& conduct_of(const battle::View& view,
                                                const battle::Unit& unit) {
  return all_deployments(view.scenario()).at(unit.identity.deployment)->conduct;
}

// A guard moves once a turn, even where its counter would allow twice.
inline bool has_its_move(const battle::View& view, const battle::Unit& guard) {
  return !battle::check_may_move(view, guard) && (!guard.status.moved || guard.status.stride > 0);
}

// Its notes, less those that serve only between setting off and striking.
inline battle::Duty lasting_duty(const battle::Unit& guard) {
  battle::Duty duty = guard.mind.duty;
  duty.marks.clear();
  duty.set_off_from.reset();
  return duty;
}

}  // namespace guandu::ai
