#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/process/harness/client.hpp"

namespace guandu::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

TEST(Routes, ARunningServerIsHealthyAndReady) {
  const Server server;
  EXPECT_THAT(http_get(server.port(), "/healthz"), StartsWith("HTTP/1.1 200"));
  EXPECT_THAT(http_get(server.port(), "/readyz"), StartsWith("HTTP/1.1 200"));
}

TEST(Routes, TheRootServesTheWebClient) {
  const Server server;
  const std::string page = http_get(server.port(), "/");
  EXPECT_THAT(page, StartsWith("HTTP/1.1 200"));
  EXPECT_THAT(page, HasSubstr("text/html"));
  EXPECT_THAT(page, HasSubstr("app.js"));
  EXPECT_THAT(http_get(server.port(), "/app.js"), StartsWith("HTTP/1.1 200"));
}

TEST(Routes, OnlyFilesNamedAfterTheirContentAreCachedWithoutAsking) {
  const Server server;
  for (const char* target : {"/", "/app.js", "/worker.js", "/build.json", "/manifest.json"}) {
    EXPECT_THAT(http_get(server.port(), target), HasSubstr("Cache-Control: no-cache\r\n"))
        << target;
  }
  const std::string page = http_get(server.port(), "/");
  const std::size_t start = page.find("chunks/");
  ASSERT_NE(start, std::string::npos);
  const std::string chunk = page.substr(start, page.find('"', start) - start);
  EXPECT_THAT(http_get(server.port(), "/" + chunk), HasSubstr(", immutable\r\n"));
  EXPECT_THAT(http_get(server.port(), "/chunks/gone.js"), Not(HasSubstr("immutable")));
}

TEST(Routes, AScriptIsCompressedOnlyForThoseWhoTakeIt) {
  const Server server;
  const auto taking = [&](const std::string& codings) {
    return exchange_bytes(server.port(),
                          "GET /app.js HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n"
                          "Accept-Encoding: " +
                              codings + "\r\n\r\n");
  };
  const std::string gzip_body = "\r\n\r\n\x1f\x8b";
  for (const char* codings : {"gzip", "br, GZIP;q=0.5"}) {
    const std::string answer = taking(codings);
    EXPECT_THAT(answer, HasSubstr("Content-Encoding: gzip\r\n")) << codings;
    EXPECT_THAT(answer, HasSubstr("text/javascript")) << codings;
    EXPECT_THAT(answer, HasSubstr(gzip_body)) << codings;
  }
  for (const char* codings : {"identity", "br, gzip;q=0.0"}) {
    const std::string answer = taking(codings);
    EXPECT_THAT(answer, HasSubstr("Vary: Accept-Encoding\r\n")) << codings;
    EXPECT_THAT(answer, Not(HasSubstr("Content-Encoding"))) << codings;
    EXPECT_THAT(answer, Not(HasSubstr(gzip_body))) << codings;
  }
}

TEST(Routes, AnUnknownPathIsNotFound) {
  const Server server;
  EXPECT_THAT(http_get(server.port(), "/nothing/here"), StartsWith("HTTP/1.1 404"));
  EXPECT_EQ(WebSocket(server.port(), "/elsewhere").status(), 404);
}

TEST(Routes, ABasePathMovesThePageAndTheSocket) {
  const Server server({"--base-path", "/games/tactics"});
  EXPECT_THAT(http_get(server.port(), "/games/tactics/"), HasSubstr("app.js"));
  EXPECT_THAT(http_get(server.port(), "/games/tactics/app.js"), StartsWith("HTTP/1.1 200"));
  EXPECT_EQ(WebSocket(server.port(), "/games/tactics/ws").status(), 101);
  EXPECT_EQ(WebSocket(server.port(), "/ws").status(), 404);
}

TEST(Routes, OnlyAForeignOriginIsKeptFromTheSocket) {
  const Server server;
  const auto status_from = [&](const std::string& origin) {
    return WebSocket(server.port(), "/ws", {{"Origin", origin}}).status();
  };
  const std::string own = "http://127.0.0.1:" + std::to_string(server.port());
  EXPECT_EQ(WebSocket(server.port(), "/ws").status(), 101);
  EXPECT_EQ(status_from(own), 101);
  EXPECT_EQ(status_from("https://other.example"), 403);
  EXPECT_EQ(status_from("http://127.0.0.1:1"), 403);
  EXPECT_EQ(status_from(own + ".other.example"), 403);
  EXPECT_EQ(status_from("null"), 403);
}

TEST(Routes, AnAllowedOriginIsLetInAndNoOther) {
  const Server server({"--allowed-origin", "https://club.example,https://two.example"});
  const auto status_from = [&](const std::string& origin, const std::string& target) {
    return WebSocket(server.port(), target, {{"Origin", origin}}).status();
  };
  for (const char* target : {"/ws", "/ws?room=any"}) {
    EXPECT_EQ(status_from("https://club.example", target), 101);
    EXPECT_EQ(status_from("https://two.example", target), 101);
    EXPECT_EQ(status_from("http://club.example", target), 403);
    EXPECT_EQ(status_from("https://club.example.other.example", target), 403);
  }
}

TEST(Routes, TheFirstKnownSubprotocolIsChosenAndNoneIsRefused) {
  const Server server;
  const auto offering = [&](const std::string& names) {
    return WebSocket(server.port(), "/ws", {{"Sec-WebSocket-Protocol", names}});
  };
  EXPECT_EQ(offering("guandu.v9, guandu.v1.json, guandu.v1").subprotocol(), "guandu.v1.json");
  EXPECT_EQ(offering("guandu.v1, guandu.v1.json").subprotocol(), "guandu.v1");
  EXPECT_EQ(offering("guandu.v9").status(), 400);
}

TEST(Routes, BinaryOnTheJsonSubprotocolIsABadFrame) {
  const Server server;
  WebSocket socket(server.port(), "/ws", {{"Sec-WebSocket-Protocol", "guandu.v1.json"}});
  socket.send(R"({"hello": {}})");
  EXPECT_THAT(socket.receive().value(), HasSubstr(R"("code":"bad_frame")"));
  EXPECT_FALSE(socket.receive());
  EXPECT_EQ(socket.close_code(), 1007);
}

TEST(Routes, TheJsonSubprotocolCarriesTheSameMessages) {
  const Server server;
  WebSocket socket(server.port(), "/ws", {{"Sec-WebSocket-Protocol", "guandu.v1.json"}});
  EXPECT_EQ(socket.subprotocol(), "guandu.v1.json");
  const auto ask = [&](const std::string& text) {
    socket.send_text(text);
    const std::string frame = socket.receive().value();
    EXPECT_TRUE(socket.received_text());
    return nlohmann::json::parse(frame).at("messages").at(0);
  };

  const auto welcome = ask(R"({"hello": {"guestName": "曹操"}})").at("welcome");
  EXPECT_EQ(welcome.at("account").at("name"), "曹操");
  const auto created = ask(R"({"requestId": 7, "createSkirmish":
      {"requestKey": "a-key-for-the-json-test", "scenarioId": "guandu_plain"}})");
  EXPECT_EQ(created.at("requestId"), 7);
  EXPECT_EQ(created.at("room").at("kind"), "ROOM_KIND_BATTLE");
  EXPECT_EQ(ask("{not json").at("error").at("code"), "bad_frame");
}

}  // namespace
}  // namespace guandu::test
