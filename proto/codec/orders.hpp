#pragma once

#include <optional>

#include "guandu/v1/battle.pb.h"
#include "proto/codec/values.hpp"
#include "shared/battle/commands.hpp"
#include "shared/battle/view.hpp"

namespace guandu::codec {

// For the journal, where units go by their true ids. A Tick or Draw gives an empty command.
void put_order(v1::BattleCommand& out, const battle::Order& order);
v1::BattleCommand encode_order(const battle::Order& order);
// Unset when the command is of no known kind, or lacks a part.
std::optional<battle::Order> decode_order(const v1::BattleCommand& command);

// In these two, units go by the view's aliases.
v1::BattleCommand encode_order(const battle::View& view, battle::Order order);
std::optional<battle::Order> decode_order(const battle::View& view,
                                          const v1::BattleCommand& command);

// Of a UseSkill or a ForecastQuery. A unit's number is taken as it stands.
template <typename Message>
std::optional<battle::Aim> decode_aim(const Message& message) {
  if (message.has_cell()) return from_proto(message.cell());
  if (!message.has_direction()) return UnitId{message.target_id()};
  if (const auto direction = from_proto(message.direction())) return *direction;
  return std::nullopt;
}

}  // namespace guandu::codec
