#include "shared/content/flags.hpp"

namespace guandu {
namespace {

FlagValue comparable(const FlagValue* value) {
  if (value == nullptr) return 0;
  if (const bool* truth = std::get_if<bool>(value)) return *truth ? 1 : 0;
  return *value;
}

}  // namespace

bool flags_match(const Flags& wanted, const Flags& held) {
  return std::ranges::all_of(wanted, [&](const auto& flag) {
    return comparable(&flag.second) == comparable(find_by_id(held, flag.first));
  });
}

bool flag_is_set(const std::string& flag, const Flags& held) {
  return !flags_match({{flag, false}}, held);
}

int flag_number(std::string_view flag, const Flags& held) {
  const FlagValue value = comparable(find_by_id(held, flag));
  const int* number = std::get_if<int>(&value);
  return number == nullptr ? 1 : *number;
}

bool is_flag_name(std::string_view name) {
  const auto fits = [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
  };
  return !name.empty() && name.size() <= 200 && std::ranges::all_of(name, fits);
}

}  // namespace guandu
