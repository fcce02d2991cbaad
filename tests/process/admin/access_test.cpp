#include <set>

#include "server/admin/api/routes.hpp"
#include "tests/process/desk/desk.hpp"

namespace guandu::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::string request_with(std::uint16_t port, const std::string& line, const std::string& headers,
                         From from = {}) {
  RawSocket socket(port, from);
  socket.send(line + " HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n" + headers + "\r\n");
  return socket.receive_to_end();
}

std::string bearer(const std::string& token) { return "Authorization: Bearer " + token + "\r\n"; }

std::string spelt(const std::string& operation, const std::string& name, bool required,
                  const Json& schema) {
  return operation + " " + name + (required ? "! " : " ") + schema.value("type", "any") + " " +
         schema.value("minimum", Json(0)).dump() + " " + schema.value("maximum", Json(0)).dump();
}

std::set<std::string> described_operations() {
  std::set<std::string> lines;
  for (const auto& [path, methods] : openapi()["paths"].items()) {
    for (const auto& [method, operation] : methods.items()) {
      const std::string name = std::string(method).append(" ").append(path);
      lines.insert(name);
      for (const Json& one : operation.value("parameters", Json::array()))
        lines.insert(spelt(name, one["name"], one["required"], one["schema"]));
      const Json body = operation.value(
          "/requestBody/content/application~1json/schema"_json_pointer, Json::object());
      const Json required = body.value("required", Json::array());
      const Json properties = body.value("properties", Json::object());
      for (const auto& [key, schema] : properties.items())
        lines.insert(
            spelt(name, key, std::count(required.begin(), required.end(), key) > 0, schema));
    }
  }
  return lines;
}

TEST(Description, HasEveryRouteAndParameterAndNoOther) {
  constexpr std::array types{"string", "integer", "boolean", "any", "string"};
  std::set<std::string> served;
  for (const admin::Route& route : admin::routes()) {
    std::string name = route.method;
    for (char& letter : name) letter = static_cast<char>(std::tolower(letter));
    served.insert(name += " /" + route.path);
    for (const admin::Parameter& one : route.parameters) {
      served.insert(spelt(name, one.name, one.required,
                          {{"type", types.at(static_cast<std::size_t>(one.type))},
                           {"minimum", one.least},
                           {"maximum", one.most}}));
    }
  }
  EXPECT_THAT(described_operations(), testing::ContainerEq(served));
  EXPECT_EQ(Desk().get("openapi.json"), openapi());
}

TEST(Access, WithoutATokenTheApiIsClosedAndSaysHowToOpenIt) {
  Server server;
  for (const std::string& header : Words{"", bearer(""), bearer("admin")}) {
    const std::string answer = request_with(server.port(), "GET /admin/api/saves", header);
    EXPECT_THAT(answer, StartsWith("HTTP/1.1 401"));
    EXPECT_THAT(answer, HasSubstr("--admin-token"));
  }
  EXPECT_THAT(server.stop(), HasSubstr("--admin-token"));
}

TEST(Access, EveryRouteNeedsTheToken) {
  const Desk desk;
  for (const admin::Route& route : admin::routes()) {
    std::string path = route.path;
    std::erase_if(path, [](char letter) { return letter == '{' || letter == '}'; });
    EXPECT_EQ(desk.call(route.method, path, nullptr, "").status, 401) << path;
  }
  for (const std::string& wrong :
       {admin_token + "x", admin_token.substr(0, admin_token.size() - 1)}) {
    EXPECT_EQ(desk.call("GET", "saves", nullptr, wrong).code(), "bad_token");
  }
  EXPECT_EQ(desk.call("GET", "saves").status, 200);
}

TEST(Access, GuessingIsThrottledByAddress) {
  const Desk desk;
  for (int call = 0; call < 30; ++call) desk.get("status");
  int guesses = 0;
  while (guesses < 200 && request_with(desk.port(), "GET /admin/api/status", bearer("guess"), {7})
                              .starts_with("HTTP/1.1 401"))
    ++guesses;
  EXPECT_GE(guesses, 20);
  EXPECT_LT(guesses, 200);
  EXPECT_EQ(desk.call("GET", "status").status, 200);
}

TEST(Access, OnlyTheTokensHolderMaySendALargeBody) {
  const Desk desk;
  EXPECT_THAT(request_with(desk.port(), "POST /admin/api/sql", "Content-Length: 100000\r\n"),
              StartsWith("HTTP/1.1 401"));
  EXPECT_THAT(request_with(desk.port(), "POST /", "Content-Length: 100000\r\n"),
              StartsWith("HTTP/1.1 400"));
  EXPECT_EQ(desk.sql("SELECT length('" + std::string(100'000, 'x') + "')"), 100'000);
}

TEST(Access, ABadRequestIsRefusedByName) {
  const Desk desk;
  EXPECT_THAT(desk.call("GET", "saves?playr=x").complaint(), HasSubstr("`playr`"));
  EXPECT_THAT(desk.call("GET", "saves?limit=0").complaint(), HasSubstr("`limit`"));
  EXPECT_THAT(desk.call("GET", "saves?limit=1&limit=2").complaint(), HasSubstr("twice"));
  EXPECT_THAT(desk.call("GET", "saves?player=%FF").complaint(), HasSubstr("UTF-8"));
  EXPECT_THAT(desk.call("GET", "saves?from=190-13").complaint(), HasSubstr("`from`"));
  EXPECT_THAT(desk.call("GET", "saves?since=2025-02-30").complaint(), HasSubstr("`since`"));
  EXPECT_THAT(desk.call("POST", "sql", {{"query", 7}}).complaint(), HasSubstr("`query`"));
  EXPECT_THAT(desk.call("POST", "sql", Json::object()).complaint(), HasSubstr("missing"));
  EXPECT_EQ(
      desk.call("POST", "sql", Json::parse(std::string(500, '[') + std::string(500, ']'))).status,
      400);
  EXPECT_EQ(desk.call("DELETE", "status").status, 405);
  EXPECT_EQ(desk.call("GET", "nothing").status, 404);
  EXPECT_EQ(desk.call("GET", "saves/none").status, 404);
}

TEST(Access, MetricsAreForLoopbackOrTheToken) {
  const Desk desk({"--trusted-proxy", "127.0.0.1"});
  const std::string proxied = "X-Forwarded-For: 192.0.2.1\r\n";
  EXPECT_THAT(request_with(desk.port(), "GET /metrics", ""), HasSubstr("guandu_rooms"));
  EXPECT_THAT(request_with(desk.port(), "GET /metrics", proxied), StartsWith("HTTP/1.1 401"));
  EXPECT_THAT(request_with(desk.port(), "GET /metrics", "X-Forwarded-For: 127.0.0.1\r\n"),
              StartsWith("HTTP/1.1 401"));
  EXPECT_THAT(request_with(desk.port(), "GET /metrics", proxied + bearer(admin_token)),
              HasSubstr("guandu_rooms"));
}

TEST(BasePath, CarriesAssetsSocketsInvitationsAndAdminPages) {
  const std::string base = "/games/tactics";
  const Desk desk({}, base);
  for (const std::string& page : {base + "/", base + "/admin/"}) {
    const std::string html = http_get(desk.port(), page);
    ASSERT_THAT(html, StartsWith("HTTP/1.1 200"));
    int links = 0;
    for (const std::string attribute : {" src=\"", " href=\""}) {
      for (std::size_t at = 0; (at = html.find(attribute, at)) != std::string::npos; ++links) {
        at += attribute.size();
        const std::string link = html.substr(at, html.find('"', at) - at);
        if (link.starts_with("data:")) continue;
        EXPECT_THAT(link, Not(StartsWith("/")));
        EXPECT_THAT(http_get(desk.port(), std::filesystem::path(page + link).lexically_normal()),
                    StartsWith("HTTP/1.1 200"))
            << link;
      }
    }
    EXPECT_GE(links, 2) << page;
  }
  EXPECT_THAT(http_get(desk.port(), base + "/admin"),
              HasSubstr("Location: " + base + "/admin/\r\n"));
  EXPECT_THAT(http_get(desk.port(), "/admin/"), StartsWith("HTTP/1.1 404"));
  EXPECT_THAT(request_with(desk.port(), "GET /admin/api/saves", bearer(admin_token)),
              StartsWith("HTTP/1.1 404"));

  Client host(WebSocket(desk.port(), base + "/ws"));
  host.ask("hello {}");
  const v1::RoomFound room = host.ask(
                                     "create_save { request_key: 'a-request-key-for-this-test' "
                                     "campaign_id: 'cao_cao_campaign' }")
                                 .room();
  Client invited(WebSocket(desk.port(), base + "/ws"));
  const std::string token = invited.ask("hello {}").welcome().token();
  EXPECT_EQ(
      invited.ask("find_invitation { invitation: '" + room.invitation() + "' }").room().room_id(),
      room.room_id());
  Client camp(WebSocket(desk.port(), base + "/ws?room=" + room.room_id()));
  EXPECT_TRUE(camp.ask("hello { instance: 'one' token: '" + token + "' invitation: '" +
                       room.invitation() + "' }")
                  .has_welcome());

  EXPECT_THAT(desk.admin({"saves", "list"}).out, HasSubstr(room.room_id()));
  EXPECT_EQ(desk.metric("guandu_connections"), 3);
}

}  // namespace
}  // namespace guandu::test
