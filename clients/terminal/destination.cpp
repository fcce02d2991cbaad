#include "clients/terminal/destination.hpp"

#include <algorithm>
#include <cctype>
#include <string_view>

#include "clients/sdk/connection.hpp"

namespace guandu::terminal {
namespace {

constexpr std::string_view join_route = "#/join/";

}  // namespace

std::optional<Destination> parse_destination(const std::string& url) {
  const auto colon = url.find("://");
  if (colon == std::string::npos) return std::nullopt;
  std::string scheme = url.substr(0, colon);
  for (char& letter : scheme) letter = static_cast<char>(std::tolower(letter & 0xff));
  const bool encrypted = scheme == "https" || scheme == "wss";
  if (!encrypted && scheme != "http" && scheme != "ws") return std::nullopt;

  // The host and the base path.
  std::string base = url.substr(colon + 3);
  base.erase(std::min(base.find_first_of("?#"), base.size()));
  for (const std::string_view last : {"/index.html", "/ws", "/"}) {
    if (base.ends_with(last)) base.erase(base.size() - last.size());
  }
  // A password there would not be sent, but would be shown and would name the token's file.
  if (base.find('@') < base.find('/')) return std::nullopt;
  Destination destination{.socket_url = (encrypted ? "wss://" : "ws://") + base + "/ws",
                          .page_url = (encrypted ? "https://" : "http://") + base + "/",
                          .encrypted = encrypted,
                          .invitation = invitation_in(url)};
  if (!sdk::is_socket_url(destination.socket_url)) return std::nullopt;
  return destination;
}

std::string invitation_in(const std::string& link) {
  const auto route = link.find(join_route);
  return route == std::string::npos ? "" : link.substr(route + join_route.size());
}

std::string invitation_link(const Destination& destination, const std::string& invitation) {
  return destination.page_url + std::string(join_route) + invitation;
}

}  // namespace guandu::terminal
