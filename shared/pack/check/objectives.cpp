#include <fmt/core.h>

#include "shared/pack/check/checks.hpp"
#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/values.hpp"

namespace guandu::pack {
namespace {

// The last turn that is played before `defeat` is sure to hold.
int last_turn_before(const Condition& defeat, const ConditionSource& source,
                     const ScenarioDraft& draft) {
  int last = limits::turn;
  if (!defeat.after_event.empty()) return last;
  if (defeat.kind == ConditionKind::any) {
    for (std::size_t i = 0; i < defeat.parts.size(); ++i) {
      last = std::min(last, last_turn_before(defeat.parts[i], source.parts[i], draft));
    }
  }
  if (!source.is_sound()) return last;
  if (defeat.kind == ConditionKind::turn_limit) return defeat.turn;
  if (defeat.kind == ConditionKind::turn_reached) {
    return draft.plays_second(defeat.units.team) ? defeat.turn : defeat.turn - 1;
  }
  return last;
}

// What a condition is to the battle.
enum class Stake : std::uint8_t { defeat, one_way_to_win, needed_to_win };

class ObjectiveCheck {
 public:
  ObjectiveCheck(const ScenarioDraft& draft, Reach* reach)
      : draft_(draft),
        reach_(reach),
        last_turn_(last_turn_before(draft.scenario.defeat, draft.defeat, draft)) {}

  void run() {
    const Scenario& scenario = draft_.scenario;
    for (std::size_t i = 0; i < scenario.events.size(); ++i) {
      const std::string why =
          draft_.triggers[i].is_sound() ? why_never(scenario.events[i].when) : "";
      if (why.empty()) continue;
      draft_.triggers[i].warn("this event can never fire: " + why);
      dead_events_.insert(scenario.events[i].id);
    }
    check(scenario.defeat, draft_.defeat, Stake::defeat);
    check(scenario.victory, draft_.victory, Stake::needed_to_win);
    if (holds_at_once(scenario.defeat, draft_.defeat)) {
      draft_.defeat.node.warn("the defeat condition holds from the start, so nobody can win");
    } else if (holds_at_once(scenario.victory, draft_.victory)) {
      draft_.victory.node.warn(
          "the victory condition holds from the start; `after_event` can "
          "make it wait for reinforcements");
    }
  }

 private:
  std::vector<const Placement*> matching(const UnitFilter& filter) const {
    std::vector<const Placement*> found;
    for (const Placement& placement : draft_.placements) {
      if (placement.may_match(filter)) found.push_back(&placement);
    }
    return found;
  }

  std::string why_too_late(int turn) const {
    if (turn <= last_turn_) return {};
    return fmt::format("the battle is lost before turn {} begins", turn);
  }

  std::string why_nobody_walks(const UnitFilter& filter, Cell cell) const {
    const auto units = matching(filter);
    const bool all_stay = std::ranges::all_of(units, [&](const Placement* unit) {
      return !unit->deployment.controllable && unit->cell != cell;
    });
    if (units.empty() || !all_stay || !draft_.all_units_read) return {};
    return fmt::format("{} has `controllable` set to false, so it never moves",
                       ticked(units.front()->deployment.unit_id));
  }

  std::string why_unreachable(const UnitFilter& filter, Cell cell) const {
    if (std::string why = why_nobody_walks(filter, cell); !why.empty() || !reach_) return why;
    const auto walkers = reach_->matching(filter);
    return reach_->any_can_enter(walkers, cell) || walkers.empty()
               ? ""
               : fmt::format("none of its units can reach {} on this map", spelt(cell));
  }

  std::string why_never(const Trigger& when) const {
    if (when.kind == TriggerKind::turn_start) return why_too_late(when.turn.value_or(0));
    if (when.kind == TriggerKind::unit_reaches_tile) return why_unreachable(when.units, when.cell);
    return {};
  }

  std::string why_undefeated(const Condition& condition) {
    if (!reach_) return {};
    const Reach::Walker* safe = nullptr;
    for (const Reach::Walker* target : reach_->matching(condition.units)) {
      const bool struck = reach_->can_be_struck(*target);
      if (struck && condition.kind != ConditionKind::all_units_defeated) return {};
      if (!struck && safe == nullptr) safe = target;
    }
    if (safe == nullptr) return {};
    return fmt::format("no foe can reach {} at {} on this map",
                       ticked(safe->placement->deployment.unit_id), spelt(safe->start));
  }

  std::string why_shut_in(const Condition& condition) const {
    if (!reach_) return {};
    const std::vector<Cell>& exits = draft_.scenario.map.exits;
    const Placement* shut_in = nullptr;
    bool anybody_leaves = false;
    for (const Reach::Walker* walker : reach_->matching(condition.units)) {
      if (!walker->placement->deployment.controllable) continue;
      if (!draft_.all_exits_read ||
          std::ranges::any_of(exits, [&](Cell exit) { return reach_->can_enter(*walker, exit); })) {
        anybody_leaves = true;
      } else if (shut_in == nullptr) {
        shut_in = walker->placement;
      }
    }
    if (anybody_leaves && (condition.survivors || shut_in == nullptr)) return {};
    if (shut_in == nullptr) return "the team has no controllable unit";
    return fmt::format("{} cannot reach any of the map's `exits`",
                       ticked(shut_in->deployment.unit_id));
  }

  std::string why_unmet(const Condition& condition) {
    switch (condition.kind) {
      case ConditionKind::all_units_defeated:
      case ConditionKind::any_officer_defeated:
      case ConditionKind::any_unit_defeated: return why_undefeated(condition);
      case ConditionKind::all_units_escaped: return why_shut_in(condition);
      case ConditionKind::turn_reached: return why_too_late(condition.turn);
      case ConditionKind::turn_limit: return why_too_late(condition.turn + 1);
      case ConditionKind::unit_reaches_tile:
        return why_unreachable(condition.units, condition.cell);
      default: return {};
    }
  }

  // Says so if the units that a victory is about may all fail to arrive.
  std::string why_absent(const Condition& condition, const ConditionSource& source,
                         Stake stake) const {
    const bool rout = condition.kind == ConditionKind::all_units_defeated;
    const bool about_units = rout || condition.kind == ConditionKind::any_unit_defeated ||
                             condition.kind == ConditionKind::any_officer_defeated ||
                             condition.kind == ConditionKind::unit_reaches_tile;
    if (!about_units || !draft_.all_units_read || holds_at_once(condition, source)) return {};
    const auto units = matching(condition.units);
    // The flags that every event that can bring one of them asks for.
    std::optional<Flags> wanted;
    for (const Placement* unit : units) {
      const Trigger* when = draft_.trigger_of(*unit);
      if (when == nullptr) return {};
      if (dead_events_.contains(draft_.scenario.events[*unit->event].id)) continue;
      if (!wanted) wanted = when->campaign_flags;
      std::erase_if(*wanted, [&](const auto& flag) {
        return !when->campaign_flags.contains(flag.first) ||
               !flags_match({flag}, when->campaign_flags);
      });
    }
    if (units.empty()) return {};
    const std::string unit = ticked(units.front()->deployment.unit_id);
    if (!wanted) return fmt::format("{} comes only with an event that can never fire", unit);
    if (wanted->empty() || (!rout && stake != Stake::needed_to_win)) return {};
    return fmt::format("{} comes only with an event that depends on the flag {}, so some saves {}",
                       unit, ticked(wanted->begin()->first),
                       rout ? "meet this objective without a fight" : "cannot be won");
  }

  std::string why_waiting(const ScenarioEvent& event, Stake stake) const {
    if (dead_events_.contains(event.id)) {
      return fmt::format(
          "this condition is unreachable: it waits for the event {}, which can never fire",
          ticked(event.id));
    }
    if (stake == Stake::needed_to_win && !event.when.campaign_flags.empty()) {
      return fmt::format(
          "victory waits for the event {}, so it is unreachable in saves that lack its "
          "`campaign_flags`",
          ticked(event.id));
    }
    if (event.once) return {};
    return fmt::format("the event {} repeats; `after_event` waits only for its first firing",
                       ticked(event.id));
  }

  void check(const Condition& condition, const ConditionSource& source, Stake stake) {
    const auto warn = [&](std::string_view opening, const std::string& why) {
      if (!why.empty()) source.node.warn(std::string(opening) + why);
    };
    const ScenarioEvent* event =
        find_where(draft_.scenario.events, &ScenarioEvent::id, condition.after_event);
    if (event != nullptr) warn("", why_waiting(*event, stake));
    if (source.is_sound() && stake != Stake::defeat) {
      warn("this objective is unreachable: ", why_unmet(condition));
      // Waiting for a branch's own event is how a condition is kept to that branch.
      if (event == nullptr ||
          (event->when.campaign_flags.empty() && !dead_events_.contains(event->id))) {
        warn("", why_absent(condition, source, stake));
      }
    } else if (source.is_sound() && condition.kind == ConditionKind::unit_reaches_tile) {
      warn("this condition is unreachable: ", why_nobody_walks(condition.units, condition.cell));
    } else if (source.is_sound() && condition.kind == ConditionKind::all_units_escaped) {
      warn("this condition is unreachable: ", why_shut_in(condition));
    }
    const bool has_choice = condition.kind == ConditionKind::any && condition.parts.size() > 1;
    if (has_choice && stake == Stake::needed_to_win) stake = Stake::one_way_to_win;
    for (std::size_t i = 0; i < condition.parts.size(); ++i) {
      check(condition.parts[i], source.parts[i], stake);
    }
  }

  bool holds_at_once(const Condition& condition, const ConditionSource& source) const {
    if (!condition.after_event.empty()) return false;
    std::size_t parts_holding = 0;
    for (std::size_t i = 0; i < condition.parts.size(); ++i) {
      if (holds_at_once(condition.parts[i], source.parts[i])) ++parts_holding;
    }
    if (condition.kind == ConditionKind::any) return parts_holding > 0;
    if (!source.is_sound()) return false;
    const auto is_there = [&](const Placement* unit) {
      return draft_.trigger_of(*unit) == nullptr || draft_.comes_at_opening(*unit);
    };
    const auto has_arrived = [&](const Placement* unit) {
      return unit->cell == condition.cell && is_there(unit);
    };
    const auto units = matching(condition.units);
    switch (condition.kind) {
      // A side without any unit has been reported.
      case ConditionKind::all_units_defeated:
        return draft_.all_units_read && !units.empty() && std::ranges::none_of(units, is_there);
      case ConditionKind::turn_reached:
        return condition.turn == 1 && !draft_.plays_second(condition.units.team);
      case ConditionKind::unit_reaches_tile: return std::ranges::any_of(units, has_arrived);
      case ConditionKind::all: return parts_holding > 0 && parts_holding == condition.parts.size();
      default: return false;
    }
  }

  const ScenarioDraft& draft_;
  Reach* reach_;
  int last_turn_;
  IdSet dead_events_;
};

}  // namespace

void check_objectives(const ScenarioDraft& draft, Reach* reach) {
  ObjectiveCheck(draft, reach).run();
  if (reach == nullptr) return;
  const auto everybody = reach->matching({});
  for (const Spot& object : draft.objects) {
    if (everybody.empty() || reach->any_can_enter(everybody, object.cell)) continue;
    object.node.warn(fmt::format("no unit can reach {} on this map", spelt(object.cell)));
  }
}

}  // namespace guandu::pack
