#include "shared/ai/tactics/situation.hpp"

namespace guandu::ai {

Situation::Situation(const battle::View& seen, Level level)
    : view(seen),
      temper(temper_of(level)),
      goals(goals_of(seen)),
      scales(seen, goals),
      threats(seen) {
  for (const battle::Unit& unit : view.units()) {
    if (unit.team() == view.side()) fought_in = std::max(fought_in, unit.mind.duty.fought_in);
  }
  // A side that has only to last can wait for ever.
  if (!goals.must_fight && goals.errands.empty()) return;
  for (const battle::Unit& unit : view.units()) {
    if (unit.team() != view.side() || unit.mind.duty.waiting_since <= fought_in) continue;
    turns_waited = std::max(turns_waited, view.flow().turn - unit.mind.duty.waiting_since);
  }
  if (is_late()) turns_waited += 2;
}

}  // namespace guandu::ai
