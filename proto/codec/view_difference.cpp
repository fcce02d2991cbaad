#include "proto/codec/view_difference.hpp"

#include <google/protobuf/util/message_differencer.h>

#include <algorithm>

namespace guandu::codec {
namespace {

void clear_unchanged_fields(const google::protobuf::Message& before,
                            google::protobuf::Message& after) {
  std::vector<const google::protobuf::FieldDescriptor*> fields;
  after.GetReflection()->ListFields(after, &fields);
  google::protobuf::util::MessageDifferencer differencer;
  for (const auto* field : fields) {
    if (!field->is_repeated() && differencer.CompareWithFields(before, after, {field}, {field})) {
      after.GetReflection()->ClearField(&after, field);
    }
  }
}

const v1::Unit* unit_in(const v1::BattleView& view, std::uint32_t id) {
  const auto found = std::find_if(view.units().begin(), view.units().end(),
                                  [&](const v1::Unit& unit) { return unit.id() == id; });
  return found == view.units().end() ? nullptr : &*found;
}

}  // namespace

v1::BattleView difference(const v1::BattleView& before, const v1::BattleView& after) {
  v1::BattleView diff = after;
  diff.clear_units();
  clear_unchanged_fields(before, diff);
  for (const v1::Unit& unit : before.units()) {
    if (unit_in(after, unit.id()) == nullptr) diff.add_removed_unit_ids(unit.id());
  }
  for (const v1::Unit& unit : after.units()) {
    const v1::Unit* old = unit_in(before, unit.id());
    if (old != nullptr && old->SerializeAsString() == unit.SerializeAsString()) continue;
    v1::Unit& patch = *diff.add_units() = unit;
    if (old != nullptr) clear_unchanged_fields(*old, patch);
    patch.set_id(unit.id());
  }
  return diff;
}

}  // namespace guandu::codec
