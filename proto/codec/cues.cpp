#include "proto/codec/cues.hpp"

#include "proto/codec/battle_values.hpp"
#include "proto/codec/unit_view.hpp"

namespace guandu::codec {
namespace {

class CueWriter {
 public:
  CueWriter(const battle::View& view, v1::Cue& out) : view_(view), out_(out) {}

  void operator()(const battle::Walked& walked) {
    add_all(about(walked, out_.mutable_walked()).mutable_path(), walked.path);
  }
  void operator()(const battle::Struck& struck) {
    v1::Struck& out = about(struck, out_.mutable_struck());
    out.set_target_id(view_.alias_of(struck.target));
    out.set_counter(struck.counter);
    out.set_hit(struck.hit);
    out.set_damage(struck.damage);
  }
  void operator()(const battle::Affected& affected) {
    v1::Affected& out = about(affected, out_.mutable_affected());
    out.set_target_id(view_.alias_of(affected.target));
    out.set_cause(affected.cause);
    out.set_hp_change(affected.hp_change);
    out.set_mp_change(affected.mp_change);
  }
  void operator()(const battle::Defeated& defeated) { about(defeated, out_.mutable_defeated()); }
  void operator()(const battle::Arrived& arrived) { about(arrived, out_.mutable_arrived()); }
  void operator()(const battle::Vanished& vanished) { about(vanished, out_.mutable_vanished()); }
  void operator()(const battle::Escaped& escaped) { about(escaped, out_.mutable_escaped()); }
  void operator()(const battle::GainedExp& gained) {
    about(gained, out_.mutable_gained_exp()).set_amount(gained.amount);
  }
  void operator()(const battle::Advanced& advanced) {
    *about(advanced, out_.mutable_advanced()).mutable_advancement() =
        to_proto(advanced.advancement);
  }
  void operator()(const battle::GearBroke& broke) {
    about(broke, out_.mutable_gear_broke()).set_item_name(broke.item_name);
  }
  void operator()(const battle::StoryLine& line) { *out_.mutable_said() = to_proto(line); }
  void operator()(const battle::PhaseBegan& phase) {
    out_.mutable_phase_began()->set_turn(phase.turn);
    if (!view_.rules().has_counters()) out_.mutable_phase_began()->set_team(to_proto(phase.team));
  }
  void operator()(const battle::TurnBegan& turn) {
    about(turn, out_.mutable_turn_began()).set_emergency(turn.emergency);
  }
  void operator()(const battle::Sighted& sighted) {
    *out_.mutable_sighted() = outline_unit(view_, view_.once_sighted(sighted.unit), sighted.status);
  }
  void operator()(const battle::Turned& turned) {
    about(turned, out_.mutable_turned()).set_facing(to_proto(turned.facing));
  }
  void operator()(const battle::Crouched& crouched) {
    about(crouched, out_.mutable_crouched()).set_crouching(crouched.crouching);
  }
  void operator()(const battle::Noticed& noticed) {
    about(noticed, out_.mutable_noticed()).set_awareness(to_proto(noticed.awareness));
  }
  void operator()(const battle::Unleashed& unleashed) {
    v1::Unleashed& out = about(unleashed, out_.mutable_unleashed());
    out.set_skill_name(unleashed.skill_name);
    out.set_kind(to_proto(unleashed.kind));
    add_all(out.mutable_cells(), unleashed.cells);
  }
  void operator()(const battle::Noise& noise) {
    *out_.mutable_noise()->mutable_cell() = to_proto(noise.cell);
  }
  void operator()(const battle::TrapSprung& sprung) {
    *out_.mutable_trap_sprung()->mutable_cell() = to_proto(sprung.cell);
    out_.mutable_trap_sprung()->set_skill_name(sprung.skill_name);
  }
  void operator()(const battle::Bumped& bumped) {
    *about(bumped, out_.mutable_bumped()).mutable_at() = to_proto(bumped.at);
  }
  void operator()(const battle::Handled& handled) {
    v1::Handled& out = about(handled, out_.mutable_handled());
    out.set_item_name(handled.item_name);
    out.set_picked_up(handled.picked_up);
  }

 private:
  template <typename Kind, typename Message>
  Message& about(const Kind& cue, Message* message) const {
    message->set_unit_id(view_.alias_of(cue.unit));
    return *message;
  }

  const battle::View& view_;
  v1::Cue& out_;
};

}  // namespace

void put_cues(v1::Diff& diff, const battle::View& view, const battle::Step& step) {
  for (const battle::Cue& cue : battle::cues_for(step, view.vantage())) {
    std::visit(CueWriter(view, *diff.add_cues()), cue);
  }
}

// Beside its witnesses, only the ids in a cue and a status under fog depend on the view.
bool have_the_same_cues(const battle::State& state, const battle::Step& step, battle::Vantage one,
                        battle::Vantage other) {
  const auto seen_alike = [&](const battle::Witnessed& cue) {
    return cue.by[bit_of(one)] == cue.by[bit_of(other)];
  };
  const auto named_alike = [&](const battle::Unit& unit) {
    return unit.exposure.aliases[bit_of(one)] == unit.exposure.aliases[bit_of(other)];
  };
  return !state.rules().fog && std::ranges::all_of(step.cues, seen_alike) &&
         std::ranges::all_of(state.units, named_alike);
}

}  // namespace guandu::codec
