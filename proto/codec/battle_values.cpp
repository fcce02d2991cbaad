#include "proto/codec/battle_values.hpp"

namespace guandu::codec {

// The codec's tables are static. On the stack, g++ 12 -O2 can give two with equal bytes one slot,
// and read the second before it has written the first.
v1::Stage to_proto(battle::Stage stage) {
  static constexpr std::array stages{v1::STAGE_DEPLOYMENT, v1::STAGE_FIGHTING, v1::STAGE_FINISHED};
  return stages[static_cast<std::size_t>(stage)];
}

v1::Standing to_proto(battle::Standing standing) {
  static constexpr std::array standings{v1::STANDING_FIELDED, v1::STANDING_RESERVE,
                                        v1::STANDING_DEFEATED, v1::STANDING_ESCAPED};
  return standings[static_cast<std::size_t>(standing)];
}

v1::Awareness to_proto(battle::Awareness awareness) {
  static constexpr std::array states{v1::AWARENESS_UNSPECIFIED, v1::AWARENESS_LOST_TRACK,
                                     v1::AWARENESS_MAY_HAVE_HEARD, v1::AWARENESS_MAY_HAVE_SEEN,
                                     v1::AWARENESS_SEEN};
  return states[static_cast<std::size_t>(awareness)];
}

v1::UnitIdentity to_proto(const battle::Identity& identity) {
  v1::UnitIdentity out;
  out.set_name(identity.name);
  out.set_team(to_proto(identity.team));
  out.set_officer_id(identity.officer_id);
  out.set_controllable(identity.controllable);
  out.set_required(identity.required);
  out.set_invisible(identity.invisible);
  out.set_cost(identity.cost);
  out.set_initiative(identity.initiative);
  out.mutable_perception()->set_sight(identity.perception.sight);
  out.mutable_perception()->set_hearing(identity.perception.hearing);
  out.mutable_perception()->set_around(identity.perception.around);
  return out;
}

v1::StoryLine to_proto(const battle::StoryLine& line) {
  v1::StoryLine out;
  out.set_number(line.number);
  *out.mutable_line() = to_proto(line.line);
  out.set_dialogue(line.dialogue);
  return out;
}

v1::Story to_proto(const battle::Story& story) {
  v1::Story out;
  out.set_victory_objective(story.victory_objective);
  out.set_defeat_objective(story.defeat_objective);
  for (const battle::StoryLine& line : story.lines) *out.add_lines() = to_proto(line);
  return out;
}

v1::Record to_proto(const battle::Record& record) {
  v1::Record out;
  out.set_awareness(to_proto(record.awareness));
  *out.mutable_poi() = to_proto(record.poi);
  out.set_level(record.level);
  return out;
}

}  // namespace guandu::codec
