#include "shared/ai/tactics/situation.hpp"

namespace guandu::ai {
namespace {

constexpr std::uint32_t whim_of_patience = 0x7fff'0001;

// A campaign's foes come on, unless their stances say otherwise.
int turns_to_wait(const Situation& situation) {
  const battle::View& view = situation.view;
  auto [least, most] = situation.temper.patience;
  if (!is_for_people(view.scenario(), *view.side())) most = least;
  if (situation.goals.last_turn) most = std::min(most, least + 1);
  const auto units = view.units();
  const auto first = std::ranges::find(units, view.side(), &battle::Unit::team);
  return first == units.end() ? 0
                              : least + view.whim_of(*first, whim_of_patience, most - least + 1);
}

}  // namespace

Situation::Situation(const battle::View& seen, Level level)
    : view(seen),
      temper(temper_of(level)),
      goals(goals_of(seen)),
      scales(seen, goals),
      threats(seen) {
  if (goals.only_has_to_last()) return;
  const int turn = view.flow().turn;
  std::optional<int> noted;
  int fought_in = 0;
  for (const battle::Unit& unit : view.units()) {
    if (unit.team() != view.side()) continue;
    const battle::Duty& duty = unit.mind.duty;
    fought_in = std::max(fought_in, duty.fought_in);
    if (unit.fielded() && duty.goes_in_at > 0) {
      noted = std::min(duty.goes_in_at, noted.value_or(duty.goes_in_at));
    }
  }
  goes_in_at = noted ? *noted : turn + turns_to_wait(*this);
  // Once the fighting is on, or time is short, there is no more waiting.
  if (is_late() || (fought_in > 0 && fought_in + 1 >= turn))
    goes_in_at = std::min(goes_in_at, turn);
  turns_engaged = std::max(0, turn - goes_in_at);
  turns_idle = std::min(turns_engaged, turn - fought_in) + (is_late() ? 1 : 0);
}

}  // namespace guandu::ai
