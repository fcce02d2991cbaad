#include "server/cli/admin/operation.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>

#include "clients/sdk/http.hpp"
#include "server/cli/admin/direct.hpp"
#include "server/cli/admin/printing.hpp"
#include "server/cli/admin_token.hpp"
#include "server/runtime/text.hpp"
#include "shared/pack/load.hpp"

namespace guandu::cli {
namespace {

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::string read_upload(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  std::string bytes(pack::max_file_bytes + 1, '\0');
  file.read(bytes.data(), std::ssize(bytes));
  if (!file.is_open() || file.bad()) throw std::runtime_error("cannot read " + path);
  if (!file.eof()) throw std::runtime_error(path + " is larger than 4 MiB");
  bytes.resize(file.gcount());
  return bytes;
}

std::string percent_encoded(const std::string& text) {
  std::string encoded;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    encoded += std::isalnum(byte) != 0 ? std::string(1, letter) : fmt::format("%{:02X}", byte);
  }
  return encoded;
}

server::HttpCall call_for(const admin::Route& route, const admin::Json& arguments) {
  server::HttpCall call{.method = route.method,
                        .path = std::string(server::admin_api_path) + route.path};
  admin::Json body = admin::Json::object();
  for (const auto& [name, value] : arguments.items()) {
    const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
    if (const std::size_t place = call.path.find('{' + name + '}'); place != std::string::npos) {
      if (!server::is_plain_key(text))
        throw admin::bad_request(fmt::format("`{}` is no id.", name));
      call.path.replace(place, name.size() + 2, text);
    } else if (route.takes_a_body()) {
      body[name] = value;
    } else {
      call.query.emplace_back(name, text);
    }
  }
  if (route.takes_a_body()) call.body = body.dump();
  return call;
}

std::string token_for(const OperationOptions& options) {
  if (!options.token_file.empty()) return read_token_file(options.token_file);
  std::string token = options.token.empty() ? variable("GUANDU_ADMIN_TOKEN") : options.token;
  if (token.empty()) {
    const std::string file = variable("GUANDU_ADMIN_TOKEN_FILE");
    return file.empty() ? "" : read_token_file(file);
  }
  if (const std::string fault = fault_in_token(token); !fault.empty())
    throw std::runtime_error(fault);
  return token;
}

server::HttpAnswer answer_from_server(const server::HttpCall& call,
                                      const OperationOptions& options) {
  std::string url = options.url.substr(0, options.url.find_last_not_of('/') + 1) + call.path;
  char joint = '?';
  for (const auto& [name, value] : call.query)
    url += std::exchange(joint, '&') + name + '=' + percent_encoded(value);
  const auto response = sdk::fetch(
      {call.method, url, token_for(options), call.body, options.ca_file, std::chrono::hours(1)});
  if (!response)
    throw std::runtime_error("no answer from " + options.url + ": " + response.error().message());
  return {response->status, response->body};
}

int wrong_usage(const std::string& why) {
  fmt::print(stderr, "guandu: {}\n", server::printable(why));
  return 2;
}

}  // namespace

std::string local_actor() { return fmt::format("cli uid {}", getuid()); }

int run_operation(const admin::Route& route, OperationOptions options) {
  if (options.url.empty() && options.database.empty()) options.url = variable("GUANDU_URL");
  if (options.url.empty() && options.database.empty()) {
    return wrong_usage(route.needs == admin::Needs::server ? "give the running server's --url"
                                                           : "give --url or --db");
  }
  for (auto& [name, value] : options.arguments) {
    if (name == "file") value = read_upload(value);
  }
  server::HttpCall call;
  try {
    call =
        call_for(route, admin::checked_arguments(route, options.arguments, admin::Json::object()));
  } catch (const admin::Refused& refusal) {
    return wrong_usage(refusal.what());
  }
  return print_answer(route,
                      options.url.empty() ? answer_directly(options.database, route.needs, call)
                                          : answer_from_server(call, options),
                      options.json);
}

}  // namespace guandu::cli
