#include "proto/codec/cues.hpp"

namespace guandu::codec {
namespace {

void put(v1::Cue& cue, const battle::Walked& walked) {
  cue.mutable_walked()->set_unit_id(to_proto(walked.unit));
  add_all(cue.mutable_walked()->mutable_path(), walked.path);
}

void put(v1::Cue& cue, const battle::Struck& struck) {
  v1::Struck& out = *cue.mutable_struck();
  out.set_unit_id(to_proto(struck.unit));
  out.set_target_id(to_proto(struck.target));
  out.set_counter(struck.counter);
  out.set_hit(struck.hit);
  out.set_damage(struck.damage);
}

void put(v1::Cue& cue, const battle::Affected& affected) {
  v1::Affected& out = *cue.mutable_affected();
  out.set_unit_id(to_proto(affected.unit));
  out.set_target_id(to_proto(affected.target));
  out.set_cause(affected.cause);
  out.set_hp_change(affected.hp_change);
  out.set_mp_change(affected.mp_change);
}

void put(v1::Cue& cue, const battle::Defeated& defeated) {
  cue.mutable_defeated()->set_unit_id(to_proto(defeated.unit));
}

void put(v1::Cue& cue, const battle::Arrived& arrived) {
  cue.mutable_arrived()->set_unit_id(to_proto(arrived.unit));
}

void put(v1::Cue& cue, const battle::GainedExp& gained) {
  cue.mutable_gained_exp()->set_unit_id(to_proto(gained.unit));
  cue.mutable_gained_exp()->set_amount(gained.amount);
}

void put(v1::Cue& cue, const battle::Advanced& advanced) {
  cue.mutable_advanced()->set_unit_id(to_proto(advanced.unit));
  *cue.mutable_advanced()->mutable_advancement() = to_proto(advanced.advancement);
}

void put(v1::Cue& cue, const battle::GearBroke& broke) {
  cue.mutable_gear_broke()->set_unit_id(to_proto(broke.unit));
  cue.mutable_gear_broke()->set_item_name(broke.item_name);
}

void put(v1::Cue& cue, const battle::StoryLine& line) { *cue.mutable_said() = to_proto(line); }

void put(v1::Cue& cue, const battle::PhaseBegan& phase) {
  cue.mutable_phase_began()->set_turn(phase.turn);
  cue.mutable_phase_began()->set_team(to_proto(phase.team));
}

}  // namespace

v1::StoryLine to_proto(const battle::StoryLine& line) {
  v1::StoryLine out;
  out.set_number(line.number);
  *out.mutable_line() = to_proto(line.line);
  out.set_dialogue(line.dialogue);
  return out;
}

v1::Cue encode_cue(const battle::Cue& cue) {
  v1::Cue out;
  std::visit([&](const auto& kind) { put(out, kind); }, cue);
  return out;
}

}  // namespace guandu::codec
