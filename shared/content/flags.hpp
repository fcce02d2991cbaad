#pragma once

#include <string>
#include <variant>

#include "shared/base/lookup.hpp"

namespace guandu {

using FlagValue = std::variant<bool, int, std::string>;
using Flags = ById<FlagValue>;

// Whether every wanted flag has its wanted value. `true` equals 1; `false`, 0 and unset are equal.
bool flags_match(const Flags& wanted, const Flags& held);

// Whether the flag holds anything but `false` or 0.
bool flag_is_set(const std::string& flag, const Flags& held);

}  // namespace guandu
