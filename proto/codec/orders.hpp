#pragma once

#include <optional>

#include "guandu/v1/battle.pb.h"
#include "proto/codec/values.hpp"
#include "shared/battle/commands.hpp"

namespace guandu::codec {

v1::Equip to_proto(const battle::Equip& equip);
v1::BattleCommand encode_order(const battle::Order& order);
// Unset when the command is of no known kind, or lacks a part.
std::optional<battle::Order> decode_order(const v1::BattleCommand& command);

}  // namespace guandu::codec
