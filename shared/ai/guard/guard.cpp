#include "shared/ai/guard/guard.hpp"

#include "shared/ai/guard/conduct.hpp"
#include "shared/ai/guard/patrol.hpp"
#include "shared/ai/guard/pickers.hpp"
#include "shared/ai/way.hpp"

namespace guandu::ai {
namespace {

using battle::Awareness;
using battle::Duty;
using battle::Record;
using battle::Unit;
using battle::View;

Duty roused(Duty duty) {
  duty.route.reset();
  duty.roused = true;
  return duty;
}

// Without stealth there are no records, and a guard fights whoever comes within reach.
bool has_seen_a_foe(const View& view, const Unit& guard) {
  return !view.rules().stealth ||
         find_where(guard.mind.records, &Record::awareness, Awareness::seen) != nullptr;
}

std::optional<Decision> fight(const View& view, const Unit& guard) {
  if (!has_seen_a_foe(view, guard) || battle::check_may_act(view, guard)) return std::nullopt;
  const std::vector<Mark> marks = located_foes(view, guard);
  const std::optional<Pick> pick = choose_pick(view, guard, marks);
  if (!pick) return std::nullopt;

  Duty duty = roused(lasting_duty(guard));
  if (pick->deed.from == guard.position()) {
    duty.last_picks = pick->last_picks;
    return Decision{pick->deed.order, duty};
  }
  duty.set_off_from = guard.position();
  for (const Mark& mark : marks) duty.marks.push_back(mark.cell);
  return Decision{battle::Move{guard.id, pick->deed.from, true}, duty};
}

Decision investigate(const View& view, const Unit& guard) {
  const Cell here = guard.position();
  const Cell poi = std::ranges::min(guard.mind.records, {}, [&](const Record& record) {
                     return std::tuple(-static_cast<int>(record.awareness),
                                       distance(here, record.poi), record.poi);
                   }).poi;
  const Duty duty = roused(lasting_duty(guard));
  if (has_its_move(view, guard)) {
    const Cell stop = stop_towards(view, guard, poi);
    if (stop != here) return {battle::Move{guard.id, stop, true}, duty};
  }
  const auto facing = poi == here ? std::nullopt : std::optional(facing_towards(here, poi));
  return {battle::Wait{guard.id, facing}, duty};
}

}  // namespace

bool is_guard(const View& view, const Unit& unit) {
  return (view.rules().stealth && !is_for_people(view.scenario(), unit.team())) ||
         conduct_of(view, unit).has_value();
}

Decision lead_guard(const View& view, const Unit& guard) {
  if (guard.status.acted) return {battle::Wait{guard.id}};
  if (std::optional<Decision> decision = fight(view, guard)) return std::move(*decision);
  if (!guard.mind.records.empty()) return investigate(view, guard);
  return view.flow().in_emergency() ? Decision{battle::Wait{guard.id}} : keep_watch(view, guard);
}

}  // namespace guandu::ai
