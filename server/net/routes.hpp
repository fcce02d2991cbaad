#pragma once

#include <optional>
#include <string>
#include <variant>

#include "server/net/site.hpp"

namespace guandu::net {

inline constexpr const char* binary_subprotocol = "guandu.v1";
inline constexpr const char* json_subprotocol = "guandu.v1.json";

struct Upgrade {
  // Unset for the lobby.
  std::optional<std::string> room_id;
  // These two are empty if the client named none.
  std::string route;
  std::string subprotocol;
};

// What to do about a request.
std::variant<Response, Upgrade> route(const Site& site, const Request& request);

// Set if the request is for the admin API or the metrics. Its peer and body are left empty.
std::optional<server::HttpCall> call_in(const Site& site, const Request& request);
Response response_of(server::HttpAnswer answer);

Response plain_response(http::status status, const std::string& text);

}  // namespace guandu::net
