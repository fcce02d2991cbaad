#include <gmock/gmock.h>

#include <deque>
#include <map>
#include <set>

#include "tests/process/harness/server.hpp"
#include "tests/process/harness/sockets.hpp"
#include "tests/release/kit/fixture.hpp"
#include "tests/release/kit/old_protocol.hpp"
#include "tests/support/same.hpp"

namespace guandu::test {
namespace {

using nlohmann::json;

void collect_keys(const json& value, std::set<std::string>& keys) {
  if (!value.is_structured()) return;
  for (const auto& item : value.items()) {
    if (value.is_object()) keys.insert(item.key());
    collect_keys(item.value(), keys);
  }
}

// Sends an older client's bytes to today's server.
class Reenactment {
 public:
  Reenactment(const std::string& release, std::string subprotocol)
      : subprotocol_(std::move(subprotocol)),
        protocol_(fixtures_of(release)),
        server_({"--data", unpack_content(fixtures_of(release), content_),
                 "--max-commands-per-second", "0", "--password-memory-mib", "1"}) {}

  // The first answer that differs from the recorded one; empty if none does.
  std::string difference_in(const json& steps) {
    for (const json& step : steps) {
      const int socket = step.at("socket");
      if (step.contains("open")) {
        const Headers headers{{"Sec-WebSocket-Protocol", subprotocol_}};
        ends_.emplace(socket,
                      End{WebSocket(server_.port(), then_.translate(step["open"], now_), headers)});
      } else if (step.contains("sent")) {
        send(ends_.at(socket).socket, then_.translate(bytes_of(step["sent"]), now_));
      } else if (auto found = difference(ends_.at(socket), bytes_of(step["received"]));
                 !found.empty()) {
        return found;
      }
    }
    // Protobuf's parser takes either spelling of a name, but a client written by hand does not.
    for (const std::string& key : keys_then_) {
      if (!keys_now_.contains(key)) return "no answer has the key " + key;
    }
    return "";
  }

  int answers_compared() const { return compared_; }

 private:
  struct End {
    WebSocket socket;
    std::deque<OldMessage> unread;
  };

  bool is_json() const { return subprotocol_ == json_subprotocol; }
  std::string bytes_of(const std::string& text) const { return is_json() ? text : from_hex(text); }

  void send(WebSocket& socket, const std::string& bytes) const {
    if (is_json()) {
      socket.send_text(bytes);
    } else {
      socket.send(bytes);
    }
  }

  // How messages are grouped into frames may change.
  std::string difference(End& end, const std::string& recorded_frame) {
    if (is_json()) collect_keys(json::parse(recorded_frame), keys_then_);
    for (const OldMessage& recorded : protocol_.messages_in(recorded_frame, is_json())) {
      while (end.unread.empty()) {
        const auto frame = end.socket.receive();
        if (!frame) return "the socket ended before " + recorded->ShortDebugString();
        if (is_json()) collect_keys(json::parse(*frame), keys_now_);
        std::ranges::move(protocol_.messages_in(*frame, is_json()), std::back_inserter(end.unread));
      }
      const OldMessage live = std::move(end.unread.front());
      end.unread.pop_front();
      then_.disguise(*recorded);
      now_.disguise(*live);
      ++compared_;
      if (const auto alike = same(*recorded, *live); !alike) return alike.message();
    }
    return "";
  }

  std::string subprotocol_;
  OldProtocol protocol_;
  TempDir content_;
  Server server_;
  std::map<int, End> ends_;
  Aliases then_;
  Aliases now_;
  std::set<std::string> keys_then_;
  std::set<std::string> keys_now_;
  int compared_ = 0;
};

class OldClient : public testing::TestWithParam<std::string> {
 protected:
  static json steps_in(const std::string& subprotocol) {
    return read_packed_json(fixtures_of(GetParam()) / "conversations.json.gz").at(subprotocol);
  }
};

INSTANTIATE_TEST_SUITE_P(Releases, OldClient, testing::ValuesIn(recorded_releases()));

TEST_P(OldClient, IsAnsweredAsItWasThen) {
  for (const std::string& subprotocol : {binary_subprotocol, json_subprotocol}) {
    Reenactment again(GetParam(), subprotocol);
    EXPECT_EQ(again.difference_in(steps_in(subprotocol)), "") << subprotocol;
    EXPECT_GT(again.answers_compared(), 100);
  }
}

TEST_P(OldClient, ShowsUpAnAnswerThatHasChanged) {
  std::string steps = steps_in(json_subprotocol).dump();
  const std::string code = "already_seated";
  steps.replace(steps.find(code), code.size(), "seated_already");
  EXPECT_THAT(Reenactment(GetParam(), json_subprotocol).difference_in(json::parse(steps)),
              testing::HasSubstr("result.error.code"));
}

TEST_P(OldClient, PassesOverFieldsAndMessagesThatAreNewToIt) {
  OldProtocol protocol(fixtures_of(GetParam()));
  const auto messages = protocol.messages_in(
      R"({"messages": [{"omen": {}}, {"requestId": 1, "done": {"omen": 1}}]})", true);
  ASSERT_EQ(messages.size(), 1U);
  EXPECT_EQ(messages[0]->ShortDebugString(), "request_id: 1 done { }");
  // Field 1000, set to 1.
  EXPECT_EQ(protocol.read("Done", "\xC0\x3E\x01")->ByteSizeLong(), 0U);
}

}  // namespace
}  // namespace guandu::test
