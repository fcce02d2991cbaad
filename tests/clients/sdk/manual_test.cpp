#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <deque>
#include <map>
#include <sstream>

#include "tests/process/harness/server.hpp"
#include "tests/process/harness/sockets.hpp"

namespace guandu::test {
namespace {

using Json = nlohmann::json;

// Plays the exchange in docs/protocol.md, by the conventions that the page states.
class Exchange {
 public:
  explicit Exchange(const Server& server) : server_(server) {}

  testing::AssertionResult play(const std::string& line) {
    if (line.starts_with("/")) {
      unread_.clear();
      socket_.emplace(server_.port(), filled(line),
                      Headers{{"Sec-WebSocket-Protocol", "guandu.v1.json"}});
    } else if (line.starts_with("> ")) {
      socket_->send_text(filled(line.substr(2)));
    } else if (line.starts_with("< ")) {
      const Json message = next();
      if (!fits(Json::parse(line.substr(2)), message)) {
        return testing::AssertionFailure() << line << "\nis not\n" << message.dump();
      }
    } else if (!line.empty() && !line.starts_with("#")) {
      return testing::AssertionFailure() << "no part of an exchange: " << line;
    }
    return testing::AssertionSuccess();
  }

 private:
  std::string filled(std::string text) const {
    for (const auto& [name, value] : values_) {
      if (const auto at = text.find(name); at != std::string::npos)
        text.replace(at, name.size(), value);
    }
    return text;
  }

  Json next() {
    while (unread_.empty()) {
      const Json frame = Json::parse(socket_->receive().value());
      for (const Json& message : frame.at("messages")) {
        if (!message.contains("presence")) unread_.push_back(message);
      }
    }
    Json message = unread_.front();
    unread_.pop_front();
    return message;
  }

  bool fits(const Json& shown, const Json& sent) {
    if (shown.is_string() && sent.is_string() && shown.get<std::string>().starts_with('$')) {
      return values_.emplace(shown, sent).first->second == sent.get<std::string>();
    }
    if (shown.type() != sent.type() || !shown.is_structured()) return shown == sent;
    if (shown.is_array()) {
      return std::ranges::all_of(shown, [&](const Json& wanted) {
        return std::ranges::any_of(sent,
                                   [&](const Json& element) { return fits(wanted, element); });
      });
    }
    return std::ranges::all_of(shown.get_ref<const Json::object_t&>(), [&](const auto& field) {
      return sent.contains(field.first) && fits(field.second, sent.at(field.first));
    });
  }

  const Server& server_;
  std::optional<WebSocket> socket_;
  std::deque<Json> unread_;
  std::map<std::string, std::string> values_;
};

TEST(ProtocolManual, ItsExchangeIsWhatTheServerSays) {
  const std::string manual = read_file(source_path("docs/protocol.md"));
  const std::string fence = "```text\n";
  const auto start = manual.find(fence, manual.find("## An exchange")) + fence.size();
  std::istringstream lines(manual.substr(start, manual.find("```", start) - start));

  const Server server;
  Exchange exchange(server);
  int answers = 0;
  for (std::string line; std::getline(lines, line);) {
    ASSERT_TRUE(exchange.play(line));
    answers += line.starts_with("< ") ? 1 : 0;
  }
  EXPECT_GE(answers, 15);
}

TEST(ProtocolManual, AnExchangeThatMisquotesTheServerIsCaught) {
  const Server server;
  for (const char* wrong :
       {R"(< {"welcome": {"account": {"name": "Benchu"}}})",
        R"(< {"welcome": {"catalog": {"campaigns": [{"id": "none"}]}}})",
        R"(< {"welcome": {"token": "$SAME", "account": {"id": "$SAME"}}})", R"(< {"pong": {}})"}) {
    Exchange exchange(server);
    ASSERT_TRUE(exchange.play("/ws"));
    ASSERT_TRUE(exchange.play(R"(> {"hello": {"guestName": "Mengde"}})"));
    EXPECT_FALSE(exchange.play(wrong)) << wrong;
  }
}

}  // namespace
}  // namespace guandu::test
