#include "server/cli/health.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <stdexcept>

#include "clients/sdk/http.hpp"
#include "server/runtime/text.hpp"

namespace guandu::cli {
namespace {

std::string own_address() {
  const char* listen = std::getenv("GUANDU_LISTEN");
  std::string address = listen == nullptr || *listen == '\0' ? "127.0.0.1:8080" : listen;
  if (address.starts_with("0.0.0.0:")) address.replace(0, 7, "127.0.0.1");
  if (address.starts_with("[::]:")) address.replace(0, 4, "[::1]");
  return "http://" + address;
}

}  // namespace

int run_health(const HealthOptions& options) {
  std::string url = options.url.empty() ? own_address() : options.url;
  url.erase(url.find_last_not_of('/') + 1);
  url += options.live ? "/healthz" : "/readyz";
  const auto response = sdk::fetch({.url = url, .timeout = std::chrono::seconds(3)});
  if (!response) throw std::runtime_error(url + ": " + response.error().message());
  const std::string said =
      response->body.substr(0, std::min<std::size_t>(response->body.find('\n'), 200));
  if (response->status != 200)
    throw std::runtime_error(fmt::format("{}: {} {}", url, response->status, said));
  fmt::print("{}\n", server::printable(said));
  return 0;
}

}  // namespace guandu::cli
