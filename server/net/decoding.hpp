#pragma once

#include <cstdint>
#include <string_view>

#include "guandu/v1/wire.pb.h"

namespace guandu::net {

enum class Decoded : std::uint8_t { message, garbage, not_utf8 };

// Reads what a client sent, in either form. Nothing about it reaches the log.
Decoded decode(std::string_view bytes, bool json, v1::ClientMessage& message);

}  // namespace guandu::net
