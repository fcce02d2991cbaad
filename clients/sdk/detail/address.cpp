#include "clients/sdk/detail/address.hpp"

#include <boost/url/encode.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>

namespace guandu::sdk::detail {

std::optional<Address> socket_address(std::string_view url, std::string_view room,
                                      std::string_view route) {
  namespace urls = boost::urls;
  const auto parsed = urls::parse_uri(url);
  if (!parsed || parsed->encoded_host().empty()) return std::nullopt;
  // A NUL would cut short the name that a certificate is checked against.
  if (parsed->host_address().find('\0') != std::string::npos) return std::nullopt;
  const bool tls = parsed->scheme_id() == urls::scheme::wss;
  if (!tls && parsed->scheme_id() != urls::scheme::ws) return std::nullopt;
  const std::string port =
      parsed->port().empty() ? (tls ? "443" : "80") : std::string(parsed->port());
  // Boost 1.81's port_number() lets some numbers over 65535 wrap round.
  if (port.size() > 5 || std::stoi(port) == 0 || std::stoi(port) > 65535) return std::nullopt;

  std::string query(parsed->encoded_query());
  const auto add = [&](const std::string& key, std::string_view value) {
    if (value.empty()) return;
    if (!query.empty()) query += '&';
    query += key + '=' + urls::encode(value, urls::unreserved_chars);
  };
  add("room", room);
  add("route", route);

  const std::string path(parsed->encoded_path());
  // Boost 1.81 takes whatever follows the port's digits for a path.
  if (!path.empty() && !path.starts_with('/')) return std::nullopt;
  return Address{.tls = tls,
                 .host = parsed->host_address(),
                 .port = port,
                 .host_header = std::string(parsed->encoded_host_and_port()),
                 .target = (path.empty() ? "/" : path) + (query.empty() ? "" : '?' + query)};
}

}  // namespace guandu::sdk::detail
