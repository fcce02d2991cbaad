#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "shared/base/lookup.hpp"

namespace guandu {

using FlagValue = std::variant<bool, int, std::string>;
using Flags = ById<FlagValue>;

// Whether every wanted flag has its wanted value. `true` equals 1; `false`, 0 and unset are equal.
bool flags_match(const Flags& wanted, const Flags& held);

// Whether the flag holds anything but `false` or 0.
bool flag_is_set(const std::string& flag, const Flags& held);

// `true` reads as 1, and any text too; `false` and unset as 0.
int flag_number(std::string_view flag, const Flags& held);

// ASCII letters, digits and `_`, at most 200.
bool is_flag_name(std::string_view name);

}  // namespace guandu
