#include <fmt/core.h>

#include "shared/army/career.hpp"
#include "shared/pack/check/checks.hpp"
#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/values.hpp"

namespace guandu::pack {
namespace {

// Whether no save can have the flags of both events.
bool are_on_other_branches(const Trigger& one, const Trigger& other) {
  return std::ranges::any_of(one.campaign_flags, [&](const auto& flag) {
    return other.campaign_flags.contains(flag.first) && !flags_match({flag}, other.campaign_flags);
  });
}

class ArrivalCheck {
 public:
  explicit ArrivalCheck(const ScenarioDraft& draft) : draft_(draft) {}

  void run() {
    for (const Placement& placement : draft_.placements) {
      if (placement.event) {
        if (placement.has_career()) check_career(placement);
        if (placement.cell && placement.position.is_sound()) check_cell(placement, *placement.cell);
      }
      if (placement.has_career()) remember(by_career_[roster_key(placement.deployment)], placement);
      if (placement.cell && (!placement.event || draft_.comes_at_opening(placement))) {
        remember(early_by_cell_[*placement.cell], placement);
      }
    }
  }

 private:
  using Earlier = std::vector<const Placement*>;

  // Any number of events may bring the same unit, and each is compared with these.
  static void remember(Earlier& earlier, const Placement& placement) {
    if (earlier.size() < max_units_in_battle) earlier.push_back(&placement);
  }

  // Another unit, from another wave, that can be in the same battle.
  const Placement* rival_among(const Earlier& earlier, const Placement& spawn) const {
    const Trigger* when = draft_.trigger_of(spawn);
    for (const Placement* other : earlier) {
      if (other->event == spawn.event || other->deployment.unit_id == spawn.deployment.unit_id)
        continue;
      const Trigger* other_when = draft_.trigger_of(*other);
      if (!other->event ||
          (when != nullptr && other_when != nullptr && !are_on_other_branches(*when, *other_when)))
        return other;
    }
    return nullptr;
  }

  void check_career(const Placement& spawn) {
    const std::string& key = roster_key(spawn.deployment);
    const Placement* twin = rival_among(by_career_[key], spawn);
    if (twin == nullptr) return;
    const bool sure =
        !twin->event && (!twin->deployment.requires_joined || spawn.deployment.requires_joined);
    spawn.node.report(
        sure ? Finding::mistake : Finding::warning,
        fmt::format(
            "{} {} in the battle already as {} (line {}), and then this one never arrives; {}",
            ticked(key), sure ? "is" : "may be", ticked(twin->deployment.unit_id),
            twin->node.line(),
            sure ? "for a double, set `persist_progression` to false"
                 : "if that is meant, give both the same `unit_id`"));
  }

  void check_cell(const Placement& spawn, Cell cell) {
    const Trigger* when = draft_.trigger_of(spawn);
    if (when == nullptr) return;
    const std::string unit = ticked(spawn.deployment.unit_id);
    if (when->kind == TriggerKind::unit_reaches_tile && when->cell == cell) {
      spawn.position.warn(
          fmt::format("{} is this event's own tile, so {} does not arrive if the unit that sets it "
                      "off stops there",
                      spelt(cell), unit));
    }
    if (!draft_.comes_at_opening(spawn)) return;
    const std::vector<Cell>& formation = draft_.scenario.formation;
    if (const Placement* other = rival_among(early_by_cell_[cell], spawn)) {
      spawn.position.warn(fmt::format(
          "{} (line {}) starts on {}, so {} does not arrive while it is there",
          ticked(other->deployment.unit_id), other->position.line(), spelt(cell), unit));
    } else if (contains(formation, cell) && when->kind != TriggerKind::battle_start) {
      spawn.position.warn(fmt::format(
          "{} is a formation cell, so {} does not arrive if the player puts a unit there",
          spelt(cell), unit));
    } else if (contains(formation, cell) &&
               (formation.size() == 1 || !spawn.may_lead(Team::player))) {
      spawn.position.warn(
          fmt::format("{} takes the formation cell {} from the player", unit, spelt(cell)));
    }
  }

  const ScenarioDraft& draft_;
  ById<Earlier> by_career_;
  // Those who are there before anybody can move.
  std::map<Cell, Earlier> early_by_cell_;
};

}  // namespace

void check_arrivals(const ScenarioDraft& draft) { ArrivalCheck(draft).run(); }

}  // namespace guandu::pack
