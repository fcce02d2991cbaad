// Every operation of the admin API. The subcommands of `guandu admin` are made from the same list.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "server/admin/api/call.hpp"

namespace guandu::admin {

struct Parameter {
  // A `file` is text, which the command line reads from the file that it is given.
  enum class Type : std::uint8_t { text, whole, flag, json, file };

  const char* name;
  Type type;
  const char* help;
  bool required = false;
  int least = 0;
  int most = 0;
};

// To read the database; to write to it; or to be serving players from it.
enum class Needs : std::uint8_t { file, writer, server };

struct Route {
  std::string method;
  // Under /admin/api/, with `{name}` for a parameter.
  std::string path;
  Json (*handler)(const Call&);
  Needs needs;
  // After `guandu admin`. It also names the change in the audit log.
  std::string command;
  std::string summary;
  std::string example;
  std::vector<Parameter> parameters;

  bool takes_a_body() const { return method != "GET" && method != "DELETE"; }
};

const std::vector<Route>& routes();

// Arguments as text, by name.
using Spelt = std::vector<std::pair<std::string, std::string>>;

// Throws Refused, naming an argument that is unknown, repeated, missing or of the wrong kind.
Json checked_arguments(const Route& route, const Spelt& spelt, const Json& body);

}  // namespace guandu::admin
