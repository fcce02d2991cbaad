#include "clients/terminal/battle/journal.hpp"

#include <fmt/core.h>

#include <utility>

#include "clients/terminal/battle/units.hpp"
#include "clients/terminal/ui/text.hpp"
#include "clients/terminal/words.hpp"

namespace guandu::terminal {

std::string awareness_text(v1::Awareness awareness) {
  switch (awareness) {
    case v1::AWARENESS_LOST_TRACK: return "has lost the trail";
    case v1::AWARENESS_MAY_HAVE_HEARD: return "has heard something";
    case v1::AWARENESS_MAY_HAVE_SEEN: return "is suspicious";
    case v1::AWARENESS_SEEN: return "has seen a foe";
    default: return "suspects nothing";
  }
}

std::string acting_text(const v1::BattleView& view, v1::Team team, std::uint32_t unit_id) {
  if (const v1::Unit* unit = unit_with(view, unit_id)) {
    return unit->identity().name() + (view.flow().emergency() ? "'s emergency turn" : "'s turn");
  }
  if (team == v1::TEAM_UNSPECIFIED || view.info().rules().counter_turns()) return "";
  if (view.info().viewer() == v1::TEAM_UNSPECIFIED) return side_name(team) + " phase";
  return team == view.info().viewer() ? "Your phase" : "Enemy phase";
}

void Journal::add(Paragraph line) {
  constexpr std::size_t longest = 500;
  if (line.text.empty()) return;
  if (log_.size() == longest) log_.erase(log_.begin());
  log_.push_back(std::move(line));
}

void Journal::tell(const v1::StoryLine& line) {
  if (line.number() <= last_line_) return;
  last_line_ = line.number();
  add({line_text(line.line()), style::strong});
  if (line.dialogue()) unread_.push_back(line.line());
}

void Journal::learn_names(const v1::BattleView& view) {
  for (const v1::Unit& unit : view.units()) names_[unit.id()] = unit.identity().name();
}

void Journal::catch_up(const v1::BattleView& view) {
  names_.clear();
  learn_names(view);
  const bool first = !std::exchange(joined_, true);
  if (first) {
    for (const v1::Line& line : view.info().briefing()) add({line_text(line)});
  }
  for (const v1::StoryLine& line : view.story().lines()) tell(line);
  // What was said before coming back to a battle is in the log.
  if (first && view.flow().stage() != v1::STAGE_DEPLOYMENT) skip_dialogue();
}

void Journal::record(const v1::BattleView& view, const v1::Diff& diff) {
  learn_names(view);
  for (const v1::Cue& cue : diff.cues()) {
    if (cue.has_sighted()) names_[cue.sighted().id()] = cue.sighted().identity().name();
    if (cue.has_said()) tell(cue.said());
    if (cue.has_phase_began()) {
      const v1::PhaseBegan& phase = cue.phase_began();
      add({join({fmt::format("Turn {}", phase.turn()), acting_text(view, phase.team())}),
           style::heading});
    }
    add({narrate(cue)});
  }
  for (const v1::StoryLine& line : view.story().lines()) tell(line);
}

std::string Journal::name(std::uint32_t id) const {
  const auto found = names_.find(id);
  return found == names_.end() ? "Someone unseen" : found->second;
}

std::string Journal::narrate(const v1::Struck& blow) const {
  const std::string deed = name(blow.unit_id()) + (blow.counter() ? " counters" : " attacks");
  if (blow.target_id() == 0) return deed + " someone unseen.";
  return fmt::format("{} {}: {}.", deed, name(blow.target_id()),
                     blow.hit() ? fmt::format("{} damage", blow.damage()) : "a miss");
}

std::string Journal::narrate(const v1::Affected& effect) const {
  v1::Stats change;
  change.set_hp(effect.hp_change());
  change.set_mp(effect.mp_change());
  const std::string user = effect.unit_id() == 0 ? "" : name(effect.unit_id()) + "'s ";
  if (effect.target_id() == 0) return user + effect.cause() + " reaches someone unseen.";
  const std::string outcome = bonus_text(change);
  return fmt::format("{}{} on {}: {}.", user, effect.cause(), name(effect.target_id()),
                     outcome.empty() ? "no effect" : outcome);
}

std::string Journal::narrate(const v1::Cue& cue) const {
  switch (cue.kind_case()) {
    case v1::Cue::kStruck: return narrate(cue.struck());
    case v1::Cue::kAffected: return narrate(cue.affected());
    case v1::Cue::kDefeated: return name(cue.defeated().unit_id()) + " is defeated.";
    case v1::Cue::kArrived: return name(cue.arrived().unit_id()) + " enters the field.";
    case v1::Cue::kAdvanced: return advancement_text(cue.advanced().advancement());
    case v1::Cue::kGearBroke:
      return name(cue.gear_broke().unit_id()) + "'s " + cue.gear_broke().item_name() + " breaks.";
    case v1::Cue::kTurnBegan:
      if (!cue.turn_began().emergency()) return "";
      return name(cue.turn_began().unit_id()) + " is spotted, and has an emergency turn.";
    case v1::Cue::kSighted: return name(cue.sighted().id()) + " comes into view.";
    case v1::Cue::kVanished: return name(cue.vanished().unit_id()) + " is out of sight.";
    case v1::Cue::kCrouched:
      return name(cue.crouched().unit_id()) +
             (cue.crouched().crouching() ? " crouches." : " stands up.");
    case v1::Cue::kNoticed:
      return name(cue.noticed().unit_id()) + " " + awareness_text(cue.noticed().awareness()) + ".";
    case v1::Cue::kUnleashed:
      return name(cue.unleashed().unit_id()) + " uses " + cue.unleashed().skill_name() + ".";
    case v1::Cue::kNoise:
      return fmt::format("A noise at {},{}.", cue.noise().cell().x(), cue.noise().cell().y());
    case v1::Cue::kTrapSprung: return "A trap springs: " + cue.trap_sprung().skill_name() + ".";
    case v1::Cue::kBumped: return name(cue.bumped().unit_id()) + " bumps into a foe.";
    case v1::Cue::kHandled:
      return name(cue.handled().unit_id()) +
             (cue.handled().picked_up() ? " picks up " : " drops ") + cue.handled().item_name() +
             ".";
    case v1::Cue::kEscaped: return name(cue.escaped().unit_id()) + " escapes.";
    default: return "";
  }
}

}  // namespace guandu::terminal
