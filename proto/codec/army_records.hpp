// Careers and inventories as they are stored, and a battle's result as it is sent to its save.
#pragma once

#include "guandu/v1/records.pb.h"
#include "proto/codec/values.hpp"
#include "shared/campaign/story.hpp"

namespace guandu::codec {

v1::GearRecord to_record(const Gear& gear);
v1::CareerRecord to_record(const Career& career);
v1::InventoryRecord to_record(const Inventory& inventory);
v1::RosterEntry to_record(const std::string& key, const Career& career);
v1::BattleResult to_record(const campaign::BattleResult& result);

void add_flags(google::protobuf::RepeatedPtrField<v1::FlagRecord>& records, const Flags& flags);
Flags flags_in(const google::protobuf::RepeatedPtrField<v1::FlagRecord>& records);

Gear from_record(const v1::GearRecord& record);
Career from_record(const v1::CareerRecord& record);
Inventory from_record(const v1::InventoryRecord& record);
campaign::BattleResult from_record(const v1::BattleResult& record);

}  // namespace guandu::codec
