#pragma once

#include <optional>

#include "guandu/v1/conquest.pb.h"
#include "shared/world/orders/order.hpp"

namespace guandu::codec {

v1::WorldOrder encode_world_order(const world::Order& order);
// Unset if it is incomplete.
std::optional<world::Order> decode_world_order(const v1::WorldOrder& order);

}  // namespace guandu::codec
