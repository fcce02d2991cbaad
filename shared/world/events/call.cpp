#include <fmt/core.h>

#include <limits>

#include "shared/world/events/syntax.hpp"

namespace guandu::world {

std::optional<Fixed> decimal_in(const Json& json) {
  return json.is_number() ? Fixed::parse(json.dump()) : std::nullopt;
}

Call::Call(const Json& call, std::string_view what, std::vector<Mention>& mentions)
    : call_(call), mentions_(mentions) {
  if (!call.is_array() || call.empty() || !call[0].is_string()) {
    throw BadCall({.message = fmt::format("{} a list that starts with a name", what)});
  }
}

const Json& Call::any(std::string_view parameter) {
  if (!has_more()) refuse(fmt::format("`{}` is missing", parameter));
  return call_[next_++];
}

const Json& Call::any_or_null() {
  static const Json null;
  return has_more() ? call_[next_++] : null;
}

int Call::whole(std::string_view parameter) { return as_whole(any(parameter), parameter); }

int Call::whole(std::string_view parameter, int fallback) {
  const Json& value = any_or_null();
  return value.is_null() ? fallback : as_whole(value, parameter);
}

int Call::whole_from(int least, std::string_view parameter, int fallback) {
  const int number = whole(parameter, fallback);
  if (number < least) expected(parameter, fmt::format("at least {}", least), number);
  return number;
}

std::optional<int> Call::whole_or_null(std::string_view parameter) {
  const Json& value = any(parameter);
  return value.is_null() ? std::nullopt : std::optional(as_whole(value, parameter));
}

Fixed Call::decimal(std::string_view parameter, Fixed fallback) {
  const Json& value = any_or_null();
  if (value.is_null()) return fallback;
  const std::optional<Fixed> number = decimal_in(value);
  if (!number) expected(parameter, "a number", value);
  return *number;
}

std::string Call::text(std::string_view parameter) {
  const Json& value = any(parameter);
  if (!value.is_string()) expected(parameter, "text", value);
  return value.get<std::string>();
}

void Call::end() const {
  if (!has_more()) return;
  refuse(next_ == 1
             ? "it takes no arguments"
             : fmt::format("it takes at most {} argument{}", next_ - 1, next_ > 2 ? "s" : ""));
}

// `3.0` will do, and a number too large for any field is clamped.
int Call::as_whole(const Json& value, std::string_view parameter) const {
  constexpr int most = std::numeric_limits<int>::max();
  const std::optional<Fixed> number = decimal_in(value);
  if (!number || (*number > -most && *number < most && *number != number->rounded())) {
    expected(parameter, "a whole number", value);
  }
  return number->rounded_into(-most - 1, most);
}

NameOrId Call::as_name_or_id(const Json& value, std::string_view parameter) const {
  if (value.is_string()) return value.get<std::string>();
  if (!value.is_number()) expected(parameter, "a name or an id", value);
  return as_whole(value, parameter);
}

FlagValue Call::as_flag_value(const Json& value) const {
  if (value.is_boolean()) return value.get<bool>();
  if (value.is_string()) return value.get<std::string>();
  if (!value.is_number()) expected("value", "true, false, a whole number or text", value);
  return as_whole(value, "value");
}

void Call::refuse(std::string_view why) const {
  throw BadCall({.message = fmt::format("{}: {}", name(), why)});
}

void Call::expected(std::string_view parameter, std::string_view kind, const Json& found) const {
  const std::string spelt = found.dump(-1, ' ', true);
  refuse(fmt::format("`{}` must be {}, not {}{}", parameter, kind, spelt.substr(0, 40),
                     spelt.size() > 40 ? "..." : ""));
}

void Call::unknown(std::string_view what, std::vector<std::string> known) const {
  throw BadCall({.message = fmt::format("unknown {} `{}`", what, name()),
                 .unknown_name = name(),
                 .known_names = std::move(known)});
}

}  // namespace guandu::world
