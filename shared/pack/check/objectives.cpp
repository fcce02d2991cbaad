#include <fmt/core.h>

#include "shared/pack/check/checks.hpp"
#include "shared/pack/check/reach.hpp"
#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/values.hpp"

namespace guandu::pack {
namespace {

// The last turn that is played before `defeat` is sure to hold.
int last_turn_before(const Condition& defeat, const ConditionSource& source) {
  int last = limits::turn;
  if (!defeat.after_event.empty()) return last;
  if (defeat.kind == ConditionKind::any) {
    for (std::size_t i = 0; i < defeat.parts.size(); ++i) {
      last = std::min(last, last_turn_before(defeat.parts[i], source.parts[i]));
    }
  }
  if (!source.is_sound()) return last;
  if (defeat.kind == ConditionKind::turn_limit) return defeat.turn;
  if (defeat.kind == ConditionKind::turn_reached) {
    return defeat.units.team == Team::enemy ? defeat.turn : defeat.turn - 1;
  }
  return last;
}

// What a condition is to the battle.
enum class Stake : std::uint8_t { defeat, one_way_to_win, needed_to_win };

class ObjectiveCheck {
 public:
  explicit ObjectiveCheck(const ScenarioDraft& draft)
      : draft_(draft), last_turn_(last_turn_before(draft.scenario.defeat, draft.defeat)) {
    if (draft.map_sized && draft.all_units_read) reach_.emplace(draft);
  }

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
    const bool reached = std::ranges::any_of(
        walkers, [&](const auto* walker) { return reach_->can_enter(*walker, cell); });
    return reached || walkers.empty()
               ? ""
               : fmt::format("none of its units can reach {} over this terrain", spelt(cell));
  }

  std::string why_never(const Trigger& when) const {
    if (when.kind == TriggerKind::turn_start) return why_too_late(when.turn.value_or(0));
    if (when.kind == TriggerKind::unit_reaches_tile) return why_unreachable(when.units, when.cell);
    return {};
  }

  std::string why_undefeated(const Condition& condition) {
    if (!reach_) return {};
    const Placement* safe = nullptr;
    for (const Reach::Walker* target : reach_->matching(condition.units)) {
      const bool struck = reach_->can_be_struck(*target);
      if (struck && condition.kind != ConditionKind::all_units_defeated) return {};
      if (!struck && safe == nullptr) safe = target->placement;
    }
    if (safe == nullptr) return {};
    return fmt::format("no foe can reach {} at {} over this terrain",
                       ticked(safe->deployment.unit_id), spelt(*safe->cell));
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
        return condition.turn == 1 && condition.units.team != Team::enemy;
      case ConditionKind::unit_reaches_tile: return std::ranges::any_of(units, has_arrived);
      case ConditionKind::all: return parts_holding > 0 && parts_holding == condition.parts.size();
      default: return false;
    }
  }

  const ScenarioDraft& draft_;
  // Unset if the map or some unit could not be read.
  std::optional<Reach> reach_;
  int last_turn_;
  IdSet dead_events_;
};

}  // namespace

void check_objectives(const ScenarioDraft& draft) { ObjectiveCheck(draft).run(); }

}  // namespace guandu::pack
