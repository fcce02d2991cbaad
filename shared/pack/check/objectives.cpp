#include <fmt/core.h>

#include "shared/pack/check/checks.hpp"
#include "shared/pack/check/reach.hpp"
#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/values.hpp"

namespace guandu::pack {
namespace {

// The last turn that is played before `defeat` is sure to hold.
int last_turn_before(const Condition& defeat) {
  int last = limits::turn;
  if (!defeat.after_event.empty()) return last;
  if (defeat.kind == ConditionKind::turn_limit) return defeat.turn;
  if (defeat.kind == ConditionKind::turn_reached) {
    return defeat.units.team == Team::enemy ? defeat.turn : defeat.turn - 1;
  }
  if (defeat.kind == ConditionKind::any) {
    for (const Condition& part : defeat.parts) last = std::min(last, last_turn_before(part));
  }
  return last;
}

class ObjectiveCheck {
 public:
  explicit ObjectiveCheck(const ScenarioDraft& draft)
      : draft_(draft), reach_(draft), last_turn_(last_turn_before(draft.scenario.defeat)) {}

  void run() {
    const Scenario& scenario = draft_.scenario;
    for (std::size_t i = 0; i < scenario.events.size(); ++i) {
      const std::string why = why_never(scenario.events[i].when);
      if (why.empty()) continue;
      draft_.triggers[i].warn("this event can never fire: " + why);
      dead_events_.insert(scenario.events[i].id);
    }
    check_wait(scenario.defeat, draft_.defeat, false);
    check_wait(scenario.victory, draft_.victory, true);
    check_goal(scenario.victory, draft_.victory);
    if (holds_at_once(scenario.defeat)) {
      draft_.defeat.node.warn("the defeat condition holds from the start, so nobody can win");
    } else if (holds_at_once(scenario.victory)) {
      draft_.victory.node.warn(
          "the victory condition holds from the start; `after_event` can "
          "make it wait for reinforcements");
    }
  }

 private:
  std::string why_too_late(int turn) const {
    if (turn <= last_turn_) return {};
    return fmt::format("the battle is lost before turn {} begins", turn);
  }

  std::string why_unreachable(const UnitFilter& filter, Cell cell) const {
    const bool reached = std::ranges::any_of(reach_.matching(filter), [&](const auto* walker) {
      return reach_.can_enter(*walker, cell);
    });
    return reached ? ""
                   : fmt::format("none of its units can reach {} over this terrain", spelt(cell));
  }

  std::string why_never(const Trigger& when) const {
    if (when.kind == TriggerKind::turn_start) return why_too_late(when.turn.value_or(0));
    if (when.kind == TriggerKind::unit_reaches_tile) return why_unreachable(when.units, when.cell);
    return {};
  }

  std::string why_undefeated(const Condition& condition) {
    const auto targets = reach_.matching(condition.units);
    const Reach::Walker* safe = nullptr;
    for (const Reach::Walker* target : targets) {
      const bool struck = reach_.can_be_struck(*target);
      if (struck && condition.kind != ConditionKind::all_units_defeated) return {};
      if (!struck && safe == nullptr) safe = target;
    }
    if (safe == nullptr) return {};
    return fmt::format("no foe can reach {} at {} over this terrain",
                       ticked(safe->deployment->unit_id), spelt(safe->deployment->position));
  }

  std::string why_unmet(const Condition& condition) {
    switch (condition.kind) {
      case ConditionKind::all_units_defeated:
      case ConditionKind::any_officer_defeated:
      case ConditionKind::any_unit_defeated: return why_undefeated(condition);
      case ConditionKind::turn_reached: return why_too_late(condition.turn);
      case ConditionKind::turn_limit: return why_too_late(condition.turn + 1);
      case ConditionKind::unit_reaches_tile:
        return why_unreachable(condition.units, condition.cell);
      default: return {};
    }
  }

  void check_goal(const Condition& condition, const ConditionSource& source) {
    const std::string why = why_unmet(condition);
    if (!why.empty()) source.node.warn("this objective is unreachable: " + why);
    for (std::size_t i = 0; i < condition.parts.size(); ++i) {
      check_goal(condition.parts[i], source.parts[i]);
    }
  }

  // `needed`: the battle cannot be won without this condition.
  void check_wait(const Condition& condition, const ConditionSource& source, bool needed) const {
    const ScenarioEvent* event =
        find_where(draft_.scenario.events, &ScenarioEvent::id, condition.after_event);
    if (event != nullptr && dead_events_.contains(event->id)) {
      source.node.warn(
          fmt::format("this condition is unreachable: it waits for the event {}, "
                      "which can never fire",
                      ticked(event->id)));
    } else if (event != nullptr && needed && !event->when.campaign_flags.empty()) {
      source.node.warn(
          fmt::format("victory waits for the event {}, so it is unreachable in saves "
                      "that lack its `campaign_flags`",
                      ticked(event->id)));
    } else if (event != nullptr && !event->once) {
      source.node.warn(
          fmt::format("the event {} repeats; `after_event` waits only for its first "
                      "firing",
                      ticked(event->id)));
    }
    const bool parts_needed =
        needed && (condition.kind == ConditionKind::all || condition.parts.size() == 1);
    for (std::size_t i = 0; i < condition.parts.size(); ++i) {
      check_wait(condition.parts[i], source.parts[i], parts_needed);
    }
  }

  bool is_there_at_once(const Deployment* unit) const {
    return std::ranges::any_of(draft_.placements, [&](const Placement& placement) {
      if (&placement.deployment != unit) return false;
      if (!placement.event) return true;
      const Trigger& when = draft_.scenario.events[*placement.event].when;
      return when.kind == TriggerKind::battle_start || when.kind == TriggerKind::battle_begin;
    });
  }

  bool holds_at_once(const Condition& condition) const {
    if (!condition.after_event.empty()) return false;
    const auto part_holds = [&](const Condition& part) { return holds_at_once(part); };
    const auto is_there = [&](const auto* walker) { return is_there_at_once(walker->deployment); };
    const auto has_arrived = [&](const auto* walker) {
      return walker->deployment->position == condition.cell && is_there(walker);
    };
    switch (condition.kind) {
      case ConditionKind::all_units_defeated:
        return std::ranges::none_of(reach_.matching(condition.units), is_there);
      case ConditionKind::turn_reached:
        return condition.turn == 1 && condition.units.team != Team::enemy;
      case ConditionKind::unit_reaches_tile:
        return std::ranges::any_of(reach_.matching(condition.units), has_arrived);
      case ConditionKind::all:
        return !condition.parts.empty() && std::ranges::all_of(condition.parts, part_holds);
      case ConditionKind::any: return std::ranges::any_of(condition.parts, part_holds);
      default: return false;
    }
  }

  const ScenarioDraft& draft_;
  Reach reach_;
  int last_turn_;
  IdSet dead_events_;
};

}  // namespace

void check_objectives(const ScenarioDraft& draft) { ObjectiveCheck(draft).run(); }

}  // namespace guandu::pack
