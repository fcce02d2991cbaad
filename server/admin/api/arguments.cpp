#include <fmt/core.h>

#include "server/admin/api/routes.hpp"
#include "shared/base/number.hpp"

namespace guandu::admin {
namespace {

const Parameter& parameter_named(const Route& route, const std::string& name) {
  for (const Parameter& parameter : route.parameters) {
    if (parameter.name == name) return parameter;
  }
  throw bad_request(fmt::format("There is no parameter `{}` here.", name.substr(0, 80)));
}

// What does not read as its type stays text, to be refused as such.
Json typed(const Parameter& parameter, const std::string& text) {
  if (parameter.type == Parameter::Type::flag && (text == "true" || text == "false"))
    return text == "true";
  if (const auto number = whole_number_in(text); number && parameter.type == Parameter::Type::whole)
    return *number;
  return text;
}

bool is_utf8(const Json& text) {
  return text_of(text) == text.dump(-1, ' ', false, Json::error_handler_t::ignore);
}

void check_argument(const Parameter& parameter, const Json& value) {
  std::string wanted;
  switch (parameter.type) {
    case Parameter::Type::flag:
      if (!value.is_boolean()) wanted = "true or false";
      break;
    case Parameter::Type::whole:
      if (!value.is_number_integer() || value.get<double>() < parameter.least ||
          value.get<double>() > parameter.most) {
        wanted = fmt::format("a whole number from {} to {}", parameter.least, parameter.most);
      }
      break;
    case Parameter::Type::json:
      if (value.is_string() && !is_utf8(value)) wanted = "in UTF-8";
      break;
    default:
      if (!value.is_string() || !is_utf8(value)) wanted = "text, in UTF-8";
  }
  if (!wanted.empty()) throw bad_request(fmt::format("`{}` must be {}.", parameter.name, wanted));
}

}  // namespace

Json checked_arguments(const Route& route, const Spelt& spelt, const Json& body) {
  if (!body.is_object()) throw bad_request("The body must be a JSON object.");
  Json arguments = body;
  for (const auto& [name, text] : spelt) {
    if (arguments.contains(name)) throw bad_request(fmt::format("`{}` is given twice.", name));
    arguments[name] = typed(parameter_named(route, name), text);
  }
  for (const auto& [name, value] : arguments.items())
    check_argument(parameter_named(route, name), value);
  for (const Parameter& parameter : route.parameters) {
    if (parameter.required && !arguments.contains(parameter.name))
      throw bad_request(fmt::format("`{}` is missing.", parameter.name));
  }
  return arguments;
}

}  // namespace guandu::admin
