#include "server/net/routes.hpp"

#include <boost/beast/http/rfc7230.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <boost/url/parse.hpp>

namespace guandu::net {
namespace {

std::string content_type_of(const std::string& path) {
  static const ById<std::string> by_extension{
      {"css", "text/css; charset=utf-8"},
      {"html", "text/html; charset=utf-8"},
      {"js", "text/javascript; charset=utf-8"},
      {"json", "application/json"},
      {"png", "image/png"},
      {"svg", "image/svg+xml"},
  };
  const std::string* type = find_by_id(by_extension, path.substr(path.rfind('.') + 1));
  return type == nullptr ? "application/octet-stream" : *type;
}

bool takes_gzip(const Request& request) {
  for (const auto& [coding, parameters] : http::ext_list(request[http::field::accept_encoding])) {
    if (!beast::iequals(coding, "gzip")) continue;
    for (const auto& [name, value] : parameters) {
      if (beast::iequals(name, "q"))
        return value.find_first_not_of("0.") != beast::string_view::npos;
    }
    return true;
  }
  return false;
}

Response file_response(const Site& site, const Request& request, const std::string& path) {
  if (find_by_id(site.settings.files, path) == nullptr) {
    return plain_response(http::status::not_found, "There is no such page.");
  }
  // The web client's build leaves a compressed twin beside each large file.
  const std::string twin = path + ".gz";
  const bool compressed = takes_gzip(request) && find_by_id(site.settings.files, twin) != nullptr;
  const std::string& sent = compressed ? twin : path;
  const std::string& etag = site.etags.at(sent);
  const bool cached = request[http::field::if_none_match] == etag;
  Response response(cached ? http::status::not_modified : http::status::ok, request.version());
  response.set(http::field::etag, etag);
  // A chunk is named after its content. All else is asked for again, so that a page never outlives
  // the server that it was made for.
  response.set(http::field::cache_control,
               path.starts_with("chunks/") ? "max-age=31536000, immutable" : "no-cache");
  response.set(http::field::vary, "Accept-Encoding");
  if (compressed) response.set(http::field::content_encoding, "gzip");
  response.set(http::field::content_type, content_type_of(path));
  response.set("Content-Security-Policy",
               "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'");
  response.set("Referrer-Policy", "no-referrer");
  if (!cached) response.body() = site.settings.files.at(sent);
  return response;
}

// A browser names the page that is asking. Other programs name none, and have no victim to borrow.
bool origin_is_welcome(const Site& site, const Request& request) {
  if (request.count(http::field::origin) == 0) return true;
  const beast::string_view origin = request[http::field::origin];
  const std::string host(request[http::field::host]);
  if (beast::iequals(origin, "http://" + host) || beast::iequals(origin, "https://" + host))
    return true;
  return std::ranges::any_of(site.settings.allowed_origins, [&](const std::string& allowed) {
    return beast::iequals(allowed, origin);
  });
}

std::variant<Response, Upgrade> socket_route(const Site& site, const Request& request,
                                             const boost::urls::url_view& url) {
  if (!origin_is_welcome(site, request)) {
    return plain_response(http::status::forbidden,
                          "Pages of that origin may not connect; see --allowed-origin.");
  }
  if (!beast::websocket::is_upgrade(request)) {
    return plain_response(http::status::upgrade_required, "This address takes WebSockets only.");
  }
  if (site.draining) return plain_response(http::status::service_unavailable, "Shutting down.");

  Upgrade upgrade;
  for (const auto& parameter : url.params()) {
    if (parameter.key == "room") upgrade.room_id = parameter.value;
    if (parameter.key == "route") upgrade.route = parameter.value;
  }
  const beast::string_view offered = request[http::field::sec_websocket_protocol];
  for (const beast::string_view name : http::token_list(offered)) {
    if (name != binary_subprotocol && name != json_subprotocol) continue;
    upgrade.subprotocol = std::string(name);
    return upgrade;
  }
  if (offered.empty()) return upgrade;
  return plain_response(http::status::bad_request,
                        "The subprotocol must be guandu.v1 or guandu.v1.json.");
}

}  // namespace

Response plain_response(http::status status, const std::string& text) {
  Response response(status, 11, text + '\n');
  response.set(http::field::content_type, "text/plain; charset=utf-8");
  return response;
}

std::optional<server::HttpCall> call_in(const Site& site, const Request& request) {
  const auto url = boost::urls::parse_origin_form(request.target());
  if (!url || !site.gateway.check) return std::nullopt;
  server::HttpCall call{.method = std::string(request.method_string()), .path = url->path()};
  const bool under_base = call.path.starts_with(site.settings.base_path + '/');
  if (under_base) call.path.erase(0, site.settings.base_path.size());
  // Like the probes, the metrics answer outside the base path too.
  const bool reads = request.method() == http::verb::get || request.method() == http::verb::head;
  if (!(under_base && call.path.starts_with(server::admin_api_path)) &&
      !(reads && call.path == server::metrics_path)) {
    return std::nullopt;
  }
  for (const auto& parameter : url->params()) {
    if (!parameter.key.empty()) call.query.emplace_back(parameter.key, parameter.value);
  }
  call.authorization = std::string(request[http::field::authorization]);
  return call;
}

Response response_of(server::HttpAnswer answer) {
  Response response(static_cast<http::status>(answer.status), 11, std::move(answer.body));
  response.set(http::field::content_type, answer.content_type);
  response.set(http::field::cache_control, "no-store");
  if (response.result() == http::status::unauthorized)
    response.set(http::field::www_authenticate, "Bearer");
  return response;
}

std::variant<Response, Upgrade> route(const Site& site, const Request& request) {
  const auto url = boost::urls::parse_origin_form(request.target());
  if (!url) return plain_response(http::status::bad_request, "That address is malformed.");
  if (request.method() != http::verb::get && request.method() != http::verb::head) {
    Response response =
        plain_response(http::status::method_not_allowed, "Only GET and HEAD work here.");
    response.set(http::field::allow, "GET, HEAD");
    return response;
  }

  std::string path = url->path();
  const std::string& base = site.settings.base_path;
  if (path == base || path == base + "/admin") {
    // The page's links are relative, so its address has to end in a slash.
    Response response = plain_response(http::status::permanent_redirect, "Moved.");
    response.set(http::field::location, path + '/');
    return response;
  }
  const bool under_base = path.starts_with(base + '/');
  if (under_base) path.erase(0, base.size());

  // Probes come straight to the process, so they answer outside the base path too.
  if (path == "/healthz") return plain_response(http::status::ok, "ok");
  if (path == "/readyz") {
    if (site.draining) return plain_response(http::status::service_unavailable, "Shutting down.");
    return site.gateway.can_commit() ? plain_response(http::status::ok, "ready")
                                     : plain_response(http::status::service_unavailable,
                                                      "The database takes no commits.");
  }
  if (!under_base) return plain_response(http::status::not_found, "There is no such page.");
  if (path == "/ws") return socket_route(site, request, *url);
  return file_response(site, request, path.substr(1) + (path.ends_with('/') ? "index.html" : ""));
}

}  // namespace guandu::net
