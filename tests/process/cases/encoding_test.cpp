#include <gmock/gmock.h>

#include "tests/process/harness/client.hpp"

namespace guandu::test {
namespace {

using testing::HasSubstr;
using testing::Not;

// A lone continuation, a cut character, an overlong one, a surrogate, and one past the last.
const Words not_utf8{"\x80", "\xe6\x9b", "\xc0\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80"};

// Whatever a stranger sends, the log holds what it would have held anyway.
class Encoding : public testing::Test {
 protected:
  void TearDown() override {
    const std::string log = server.stop();
    EXPECT_THAT(log, Not(HasSubstr("marker")));
    EXPECT_THAT(log, Not(HasSubstr("protobuf")));
  }

  WebSocket json_socket() const {
    return {server.port(), "/ws", {{"Sec-WebSocket-Protocol", "guandu.v1.json"}}};
  }

  Server server;
};

TEST_F(Encoding, InvalidUtf8InABinaryMessageIsRefusedAsSuch) {
  for (const char* request : {"hello { guest_name: 'marker####' }", "say { text: 'marker####' }",
                              "hello { credentials { password: 'marker####' } }"}) {
    for (const std::string& bad : not_utf8) {
      std::string bytes = proto<v1::ClientMessage>(request).SerializeAsString();
      bytes.replace(bytes.find("####"), bad.size(), bad);
      Client client(server);
      client.socket().send(bytes);
      const v1::Error error = client.next_error();
      EXPECT_EQ(error.code(), "bad_frame");
      EXPECT_THAT(error.message(), HasSubstr("UTF-8"));
      EXPECT_EQ(client.close_code(), 1007);
    }
  }
}

TEST_F(Encoding, OtherGarbageIsNotBlamedOnUtf8) {
  Client client(server);
  client.socket().send("\xff\xff\xff marker");
  EXPECT_THAT(client.next_error().message(), Not(HasSubstr("UTF-8")));
}

TEST_F(Encoding, InvalidUtf8InAJsonMessageClosesWith1007) {
  for (const std::string& bad : not_utf8) {
    WebSocket socket = json_socket();
    socket.send_text(R"({"hello": {"guestName": "marker)" + bad + R"("}})");
    EXPECT_FALSE(socket.receive());
    EXPECT_EQ(socket.close_code(), 1007);
  }
}

TEST_F(Encoding, AJsonEscapeOfHalfACharacterIsRefusedAndAWholeOneIsKept) {
  const auto answer_to = [&](const std::string& escape) {
    WebSocket socket = json_socket();
    socket.send_text(R"({"hello": {"guestName": "name)" + escape + R"( marker"}})");
    return socket.receive().value();
  };
  for (const char* half : {R"(\ud83d)", R"(\udc0e)", R"(\ud83d\u0041)"}) {
    EXPECT_THAT(answer_to(half), testing::AllOf(HasSubstr("bad_frame"), HasSubstr("UTF-8")))
        << half;
  }
  EXPECT_THAT(answer_to(R"(\ud83d\udc0e)"), HasSubstr("name🐎"));
}

}  // namespace
}  // namespace guandu::test
