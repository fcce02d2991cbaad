#include "storage/location.hpp"

#include <libpq-fe.h>

#include <map>
#include <memory>

namespace guandu::storage {

bool is_url(const std::string& location) { return location.find("://") != std::string::npos; }

std::optional<std::string> place_in(const std::string& url) {
  const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> options(
      PQconninfoParse(url.c_str(), nullptr), PQconninfoFree);
  std::map<std::string, std::string> parts;
  for (const auto* option = options.get(); option != nullptr && option->keyword != nullptr;
       ++option) {
    if (option->val != nullptr) parts[option->keyword] = option->val;
  }
  // An `@` or a `/` in a password puts the rest of it where the host or the name should be.
  if (!options || (parts["host"] + parts["port"] + parts["dbname"]).find('@') != std::string::npos)
    return std::nullopt;
  return "postgres://" + (parts["user"].empty() ? "" : parts["user"] + '@') + parts["host"] +
         (parts["port"].empty() ? "" : ':' + parts["port"]) + '/' + parts["dbname"];
}

std::string shown(const std::string& location) {
  return is_url(location) ? place_in(location).value_or("at that URL") : location;
}

}  // namespace guandu::storage
