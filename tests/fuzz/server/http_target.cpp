#include <boost/beast/http/parser.hpp>
#include <spdlog/spdlog.h>

#include "server/admin/api/gate.hpp"
#include "server/admin/api/routes.hpp"
#include "server/net/routes.hpp"
#include "tests/fuzz/kit/text_mutator.hpp"
#include "tests/fuzz/server/targets.hpp"
#include "tests/server/rig/node.hpp"
#include "tests/server/rig/scheduler.hpp"
#include "tests/support/files.hpp"

namespace guandu::fuzz {
namespace {

namespace http = net::http;

constexpr std::string_view admin_token = "a-token-for-the-admin";
constexpr std::string_view base_path = "/games/tactics";
// Each file of the web client says this, and then its own path.
constexpr std::string_view file_mark = "file:";

// The admin gate, with as much of a server as it needs.
struct Gatehouse {
  test::TempDir folder;
  test::Scheduler scheduler{1};
  test::Scheduler::Thread& thread = scheduler.add_thread();
  server::SystemEntropy entropy{std::nullopt};
  test::Node node{(folder.path() / "test.db").string(),
                  {thread, thread, {&thread}},
                  entropy,
                  {},
                  storage::Stores::default_tail_limit};
  admin::Gate gate{{.services = &node.services}, std::string(admin_token), thread};
};

Gatehouse& gatehouse() {
  static Gatehouse made;
  return made;
}

std::unique_ptr<net::Site> site_at(std::string_view base) {
  auto site = std::make_unique<net::Site>();
  site->settings.base_path = base;
  site->settings.allowed_origins = {"https://friend.example"};
  for (const char* path :
       {"index.html", "app.js", "app.js.gz", "chunks/a.js", "admin/index.html"}) {
    site->settings.files[path] = std::string(file_mark) + path;
    site->etags[path] = '"' + std::string(path) + '"';
  }
  site->gateway.check = [](const server::HttpCall& call) { return gatehouse().gate.check(call); };
  return site;
}

std::string percent_decoded(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool escaped = text[at] == '%';
    plain += escaped
                 ? static_cast<char>(std::stoi(std::string(text.substr(at + 1, 2)), nullptr, 16))
                 : text[at];
    if (escaped) at += 2;
  }
  return plain;
}

void check_page(const net::Site& site, const net::Request& request, const net::Response& response) {
  const std::string& base = site.settings.base_path;
  require(response.result_int() < 500, "no request is the server's fault", response.body());
  const std::string location(response[http::field::location]);
  require(location.empty() || location == base + "/" || location == base + "/admin/",
          "a redirect stays on the site", location);
  if (!response.body().starts_with(file_mark)) return;

  const std::string target(request.target());
  std::string asked = percent_decoded(target.substr(0, target.find('?')));
  if (asked.ends_with('/')) asked += "index.html";
  if (response[http::field::content_encoding] == "gzip") asked += ".gz";
  require(asked == base + '/' + response.body().substr(file_mark.size()),
          "a file is served under its own path alone", target);
}

void check_upgrade(const net::Request& request) {
  if (request.count(http::field::origin) == 0) return;
  const auto origin = request[http::field::origin];
  const std::string host(request[http::field::host]);
  const std::array<std::string, 3> welcome{"http://" + host, "https://" + host,
                                           "https://friend.example"};
  require(std::ranges::any_of(welcome,
                              [&](const auto& one) { return net::beast::iequals(one, origin); }),
          "another site's page gets no socket", std::string(origin));
}

// Tries the arguments on every route that ends as the path does, and runs none.
void check_arguments(const server::HttpCall& call) {
  for (const admin::Route& route : admin::routes()) {
    if (route.method != call.method ||
        !call.path.ends_with(route.path.substr(route.path.rfind('/') + 1)))
      continue;
    try {
      admin::checked_arguments(
          route, call.query,
          call.body.empty() ? admin::Json::object() : admin::parse_json(call.body, "The body"));
    } catch (const admin::Refused& refusal) {
      const std::string body =
          admin::error_answer(refusal.status, refusal.code, refusal.what()).body;
      require(refusal.status == 400 && admin::Json::accept(body),
              "a bad argument gets an error in JSON", body);
    }
  }
}

bool check_call(const net::Site& site, server::HttpCall call, const server::Peer& peer,
                const std::string& body) {
  call.peer = peer;
  call.body = body;
  // Wrong tokens are forgiven by then.
  gatehouse().scheduler.advance(std::chrono::minutes(1));
  if (const auto refusal = site.gateway.check(call)) {
    require(refusal->status == 401 && admin::Json::accept(refusal->body),
            "the gate refuses with an error in JSON", refusal->body);
    return false;
  }
  require(call.authorization.ends_with(' ' + std::string(admin_token)),
          "only the token opens the gate", call.authorization);
  check_arguments(call);
  return true;
}

server::Peer checked_peer(net::Address remote, const net::Request& request) {
  static const std::vector<net::AddressRange> proxies{net::parse_range("10.0.0.0/8").value(),
                                                      net::parse_range("::1").value()};
  std::string hops;
  for (auto [line, end] = request.equal_range("X-Forwarded-For"); line != end; ++line)
    hops += ',' + std::string(line->value());

  const server::Peer peer = net::identify(remote, hops, proxies);
  require(net::parse_range(peer.address) && !peer.local, "a peer counts as an address",
          peer.address);
  require(
      net::is_among(remote, proxies) || peer.address == net::identify(remote, "", proxies).address,
      "only a trusted proxy is believed", hops);
  require(net::identify(net::parse_address("10.0.0.1").value(), hops + ", 192.0.2.7", proxies)
                  .address == "192.0.2.7",
          "nothing that a client writes outweighs what the proxy adds", hops);
  return peer;
}

Reach run_request(std::string_view input) {
  static const std::array sites{site_at(""), site_at(base_path)};
  spdlog::set_level(spdlog::level::off);
  const std::size_t line_end = std::min(input.find('\n'), input.size());
  const net::Address remote =
      net::parse_range(input.substr(0, line_end)).value_or(net::AddressRange{}).first;
  std::string bytes;
  for (const char byte : input.substr(std::min(line_end + 1, input.size()))) {
    if (byte == '\n') bytes += '\r';
    bytes += byte;
  }

  http::request_parser<http::string_body> parser;
  net::ErrorCode error;
  // Whatever follows the header is taken for the body, so that its length need not be right.
  const std::size_t header_bytes = parser.put(net::asio::buffer(bytes), error);
  if (error || !parser.is_header_done()) return Reach::refused;
  const net::Request& request = parser.get();
  const server::Peer peer = checked_peer(remote, request);

  bool served = false;
  for (const auto& site : sites) {
    if (auto call = net::call_in(*site, request)) {
      served = check_call(*site, std::move(*call), peer, bytes.substr(header_bytes)) || served;
      continue;
    }
    const auto outcome = net::route(*site, request);
    const auto* response = std::get_if<net::Response>(&outcome);
    if (response == nullptr) {
      check_upgrade(request);
    } else {
      check_page(*site, request, *response);
    }
    served = served || response == nullptr || response->result_int() < 400;
  }
  return served ? Reach::played : Reach::refused;
}

std::vector<std::string> request_seeds() {
  const std::string bearer = "Authorization: Bearer " + std::string(admin_token) + "\n";
  const std::string socket = "Host: game.example\nConnection: Upgrade\nUpgrade: websocket\n";
  const std::vector<std::array<std::string, 3>> requests{
      {"GET", "/", "If-None-Match: \"index.html\"\n\n"},
      {"HEAD", "/admin",
       "X-Forwarded-For: 198.51.100.4:80, [2001:db8::1]:443\nX-Forwarded-For: 10.1.1.1\n\n"},
      {"GET", "/%61pp.js?v=1", "Accept-Encoding: br, gzip;q=0.5\n\n"},
      {"GET", "/chunks/a.js", "\n"},
      {"GET", "/readyz", "\n"},
      {"GET", "/ws?room=abc",
       socket + "Origin: https://game.example\nSec-WebSocket-Protocol: x, guandu.v1.json\n\n"},
      {"GET", "/metrics", bearer + "\n"},
      {"GET", "/admin/api/saves?limit=5&offset=0", bearer + "\n"},
      {"POST", "/admin/api/sql",
       bearer + "\n" + R"({"query": "SELECT 1", "limit": 5, "seconds": 1})"}};
  std::vector<std::string> seeds;
  for (const auto& [method, target, rest] : requests) {
    seeds.push_back(fmt::format("10.0.0.2\n{} {} HTTP/1.1\n{}", method, target, rest));
    seeds.push_back(
        fmt::format("2001:db8::9\n{} {}{} HTTP/1.1\n{}", method, base_path, target, rest));
  }
  return seeds;
}

}  // namespace

Target http_target() {
  std::vector<std::string> words{"/..",
                                 "/../",
                                 "%2e%2e",
                                 "%2f",
                                 "%5c",
                                 "%00",
                                 "%0d%0a",
                                 "//",
                                 ".gz",
                                 "/healthz",
                                 "::ffff:",
                                 "127.0.0.1",
                                 "https://friend.example",
                                 "PUT",
                                 "PATCH",
                                 "DELETE"};
  for (const admin::Route& route : admin::routes()) {
    words.push_back(route.path);
    for (const admin::Parameter& parameter : route.parameters) words.emplace_back(parameter.name);
  }
  return text_target(run_request, request_seeds(), std::move(words));
}

}  // namespace guandu::fuzz
