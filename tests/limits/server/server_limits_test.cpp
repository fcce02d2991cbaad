// Limits as a client meets them, on the real process.
#include <gmock/gmock.h>
#include <sqlite3.h>

#include "tests/limits/gauge/caps.hpp"
#include "tests/limits/gauge/table.hpp"
#include "tests/process/harness/client.hpp"

namespace guandu::test {
namespace {

using testing::HasSubstr;

constexpr const char* admin_token = "a-token-for-the-admin";
// The most text that fits in a message.
constexpr std::size_t a_message_full = 65'000;

std::string said(const v1::Error& error) {
  return error.code().empty() ? "" : error.code() + ": " + error.message();
}

// At the end the server has to be serving, and then to stop cleanly.
class ServerLimits : public Capped {
 protected:
  void TearDown() override { EXPECT_TRUE(Guest(server).lobby.ask("ping {}").has_pong()); }

  std::string refusal_of(const std::string& request) {
    return said(guest.lobby.ask(request).error());
  }
  std::string key() { return "request_key: 'k" + std::to_string(++keys_) + "' "; }

  // Sends all but the end of `file` in unanswered requests, and gives the fields of the last part.
  std::string upload(const std::string& file, bool scenario) {
    constexpr std::size_t part_bytes = 32'768;
    std::size_t offset = 0;
    for (; offset + part_bytes < file.size(); offset += part_bytes) {
      v1::ClientMessage message;
      const auto fill = [&](auto& part) {
        part.set_offset(static_cast<std::uint32_t>(offset));
        part.set_part(file.substr(offset, part_bytes));
      };
      scenario ? fill(*message.mutable_scenario_part()) : fill(*message.mutable_import_save());
      guest.lobby.socket().send(message.SerializeAsString());
    }
    return "offset: " + std::to_string(offset) + " part: '" + file.substr(offset) + "'";
  }

  std::string refusal_of_playtest(const std::string& file, const std::string& more = "") {
    return refusal_of("create_playtest { " + key() + more + " last { " + upload(file, true) +
                      " } }");
  }

  // The response, unless it has that status.
  std::string unless(const std::string& status, const std::string& request) const {
    RawSocket socket(server.port());
    socket.send(request);
    const std::string response = socket.receive_to_end();
    return response.starts_with("HTTP/1.1 " + status) ? ""
                                                      : "answered: " + response.substr(0, 1000);
  }

  // A body that is too large is refused by its length, and is then not sent.
  static std::string post(const std::string& path, const std::string& lines,
                          const std::string& body, std::size_t length) {
    return "POST " + path + " HTTP/1.1\r\nConnection: close\r\n" + lines +
           "Content-Length: " + std::to_string(length) + "\r\n\r\n" + body;
  }
  std::string refusal_of_sql(const std::string& body, std::size_t length = 0) const {
    const std::string bearer = std::string("Authorization: Bearer ") + admin_token + "\r\n";
    return unless("200", post("/admin/api/sql", bearer, body, std::max(length, body.size())));
  }

  Server server{{"--admin-token", admin_token, "--max-commands-per-second", "0",
                 "--max-chat-lines-per-minute", "0", "--password-memory-mib", "8", "--threads", "1",
                 "--request-seconds", "600"},
                {sanitizer_cap()}};
  Guest guest{server};

 private:
  int keys_ = 0;
};

std::string scenario_of(std::size_t width, std::size_t height, std::size_t units,
                        const std::string& more = "") {
  std::string file = R"({"map": {"rows": [)" +
                     repeated('"' + std::string(width, 'G') + '"', height, ",") +
                     R"(]}, "units": [)";
  for (std::size_t unit = 0; unit < units; ++unit) {
    file += R"({"id": "u)" + std::to_string(unit) + R"(", "class_id": "infantry", "team": ")" +
            (unit == 0 ? "player" : "enemy") + R"(", "pos": [)" + std::to_string(unit % width) +
            ',' + std::to_string(unit / width) + "]" + more + "},";
  }
  return file + "]}";
}

std::string padded(const std::string& file, std::size_t bytes) {
  return file + std::string(bytes - file.size(), ' ');
}

TEST(TheTable, GivesEachFlagItsDefaultAndLacksNoneThatSetsAMost) {
  const std::string help = run_guandu({"serve", "--help"}).out;
  std::string unlisted = help;
  for (const Limit& limit : documented_limits()) {
    if (!limit.set_by.starts_with("--")) continue;
    const std::size_t at = help.find("\n  " + limit.set_by + ' ');
    ASSERT_NE(at, std::string::npos) << limit.set_by;
    EXPECT_THAT(std::stoul(help.substr(help.find("]=", at) + 2)),
                testing::AnyOf(limit.most, limit.written))
        << limit.set_by;
    unlisted[at] = ' ';
  }
  EXPECT_EQ(unlisted.substr(std::min(unlisted.find("\n  --max-"), unlisted.size()), 50), "");
}

TEST_F(ServerLimits, Texts) {
  const auto letters = [](std::size_t count) { return '\'' + repeated("曹", count) + '\''; };
  const std::size_t far = a_message_full / 3;
  expect_limit("Characters of a name", "bad_name", far, [&](std::size_t count) {
    return refusal_of("rename_account { name: " + letters(count) + " }");
  });
  expect_limit("Characters of a save's", "bad_name", far, [&](std::size_t count) {
    return refusal_of("create_save { " + key() +
                      "campaign_id: 'infiltration' name: " + letters(count) + " }");
  });
  expect_limit("Characters of a request key", "bad_request", a_message_full,
               [&](std::size_t count) {
                 return refusal_of("create_skirmish { scenario_id: 'guandu_plain' request_key: '" +
                                   std::string(count, 'k') + "' }");
               });
  expect_limit("Characters of a password", "bad_password", far, [&](std::size_t count) {
    return said(Guest(server)
                    .lobby
                    .ask("register_account { credentials { name: 'N" + std::to_string(count) +
                         "' password: " + letters(count) + " } }")
                    .error());
  });
  Client in_room = guest.join(server, guest.create_skirmish());
  expect_limit("Characters of a line", "bad_text", far, [&](std::size_t count) {
    return said(in_room.ask("say { key: 'k' text: " + letters(count) + " }").error());
  });
}

TEST_F(ServerLimits, PasswordsOfAccentsOutOfOrderAreRefusedUnread) {
  const std::string request = "register_account { credentials { name: 'N' password: '" +
                              disordered_accents(a_message_full) + "' } }";
  for (int count = 0; count < 60; ++count)
    ASSERT_THAT(refusal_of(request), HasSubstr("bad_password"));
}

TEST_F(ServerLimits, BytesAndNestingOfAMessage) {
  // A ping, and then what no release knows: field 99 as bytes, or as groups within each other.
  const auto closing_after = [&](const std::string& unknown) -> std::string {
    Guest sender(server);
    sender.lobby.socket().send(std::string("\x1a\x00", 2) + unknown);
    const auto frame = sender.lobby.socket().receive();
    v1::ServerFrame answer;
    if (frame && answer.ParseFromString(*frame) && answer.messages(0).has_pong()) return "";
    return std::to_string(sender.lobby.close_code());
  };
  expect_limit("A WebSocket message", "1009", 70'000, [&](std::size_t bytes) {
    const std::size_t size = bytes - 7;
    const std::string length{static_cast<char>(size | 0x80U),
                             static_cast<char>((size >> 7U) | 0x80U),
                             static_cast<char>(size >> 14U)};
    return closing_after("\x9a\x06" + length + std::string(size, 'x'));
  });
  expect_limit("Nesting of a message", "1007", 16'000, [&](std::size_t depth) {
    return closing_after(repeated("\x9b\x06", depth) + repeated("\x9c\x06", depth));
  });
}

TEST_F(ServerLimits, DeepJson) {
  const auto answer_to = [&](const std::string& message) {
    WebSocket socket(server.port(), "/ws", {{"Sec-WebSocket-Protocol", "guandu.v1.json"}});
    socket.send_text(message);
    return socket.receive().value_or("");
  };
  EXPECT_THAT(answer_to(repeated(R"({"a":)", 10'000) + '1' + std::string(10'000, '}')),
              HasSubstr("bad_frame"));
  EXPECT_THAT(answer_to(R"({"createPlaytest": {"flags":)" + nested(30'000) + "}}"),
              testing::AnyOf(HasSubstr("bad_frame"), HasSubstr("not_signed_in")));
}

TEST_F(ServerLimits, Uploads) {
  expect_limit("An imported file", "at most 4 MiB", 16'000'000, [&](std::size_t bytes) {
    const std::string save =
        R"({"save_version": 2, "current_scenario_id": "infiltration_001", "gold": 0})";
    return refusal_of("import_save { " + key() + "last: true " +
                      upload(padded(save, bytes), false) + " }");
  });
  expect_limit("A scenario", "at most 512 KiB", 16'000'000, [&](std::size_t bytes) {
    return refusal_of_playtest(padded(scenario_of(2, 1, 2), bytes));
  });
}

TEST_F(ServerLimits, Playtests) {
  expect_limit("Cells of a playtest", "at most 4096 cells", 16'384, [&](std::size_t cells) {
    return refusal_of_playtest(scenario_of(128, (cells + 127) / 128, 2));
  });
  expect_limit("Units of a playtest", "at most 64 units", 256,
               [&](std::size_t units) { return refusal_of_playtest(scenario_of(16, 16, units)); });
  expect_limit("A unit's own", "at most 10 steps", 255, [&](std::size_t steps) {
    return refusal_of_playtest(scenario_of(2, 1, 2, R"(, "move": )" + std::to_string(steps)));
  });
  expect_limit("Flags of a playtest", "at most 100 flags", 5000, [&](std::size_t flags) {
    return refusal_of_playtest(scenario_of(2, 1, 2), repeated("flags { name: 'f#' }", flags));
  });
}

TEST_F(ServerLimits, AccountsMutedOrBlocked) {
  const std::string me = guest.welcome.account().id();
  const std::string hello = "hello { token: '" + guest.welcome.token() + "' }";
  const std::string most = std::to_string(most_of("Accounts that one mutes"));
  server.stop();
  sqlite3* database = nullptr;
  sqlite3_open(server.database().c_str(), &database);
  const std::string all_but_one =
      "WITH n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < " + most +
      ") INSERT INTO account (id, name) SELECT 'n' || i, 'N' FROM n;"
      "INSERT INTO regard (account_id, other_id, kind) SELECT '" +
      me + "', id, 'muted' FROM account WHERE name = 'N' AND id NOT IN ('n0', 'n1')";
  EXPECT_EQ(sqlite3_exec(database, all_but_one.c_str(), nullptr, nullptr, nullptr), SQLITE_OK)
      << sqlite3_errmsg(database);
  sqlite3_close(database);
  server.start();

  Client lobby(server);
  lobby.ask(hello);
  const auto regard = [&](const std::string& id, const std::string& how) {
    return said(
        lobby.ask("set_regard { account_id: '" + id + "' regard: REGARD_" + how + " }").error());
  };
  EXPECT_EQ(regard("n0", "MUTED"), "");
  EXPECT_EQ(regard("n1", "MUTED"),
            "bad_request: At most " + most + " accounts can be muted or blocked.");
  EXPECT_EQ(regard("n0", "BLOCKED"), "");
  EXPECT_EQ(regard("n0", "UNSPECIFIED"), "");
  EXPECT_EQ(regard("n1", "MUTED"), "");
}

TEST_F(ServerLimits, HttpRequests) {
  const auto with_header_of = [](std::size_t bytes) {
    return "GET /healthz HTTP/1.1\r\nConnection: close\r\nX: " + std::string(bytes, 'x') +
           "\r\n\r\n";
  };
  EXPECT_EQ(unless("200", with_header_of(most_of("An HTTP header") - with_header_of(0).size())),
            "");
  EXPECT_THAT(exchange_bytes(server.port(), with_header_of(2 * most_of("An HTTP header"))),
              testing::AnyOf("", HasSubstr("header limit")));

  const std::size_t terabyte = std::size_t{1} << 40U;
  expect_limit("An HTTP body without", "body limit", terabyte, [&](std::size_t bytes) {
    return unless(
        "405", post("/", "", bytes > most_of("An HTTP body without") ? "" : std::string(bytes, 'x'),
                    bytes));
  });
  expect_limit("An HTTP body with the", "body limit", terabyte, [&](std::size_t bytes) {
    return refusal_of_sql(
        bytes > most_of("An HTTP body with the") ? "" : padded(R"({"query": "SELECT 1"})", bytes),
        bytes);
  });
}

TEST_F(ServerLimits, AdminBodies) {
  // A body that has been read is refused only for the parameter that this route lacks.
  const auto refusal_to_read = [&](const std::string& value) {
    const std::string refusal = refusal_of_sql(R"({"other":)" + value + '}');
    return refusal.find("no parameter `other`") == std::string::npos ? refusal : "";
  };
  expect_limit("Nesting of a body", "nested too deeply", 1'000'000,
               [&](std::size_t depth) { return refusal_to_read(nested(depth - 1)); });
  expect_limit("Keys of an object", "more than 1000 keys", 500'000, [&](std::size_t keys) {
    return refusal_to_read('{' + repeated(R"("k#":0)", keys, ",") + '}');
  });
  EXPECT_EQ(refusal_to_read('[' + repeated("{}", 150'000, ",") + ']'), "");
}

TEST_F(ServerLimits, Queries) {
  const auto with = [&](const std::string& parameter) {
    return [this, parameter](std::size_t figure) {
      return refusal_of_sql(R"({"query": "SELECT 1", ")" + parameter +
                            "\": " + std::to_string(figure) + '}');
    };
  };
  expect_limit("Seconds of a query", "from 1 to 60", 1'000'000'000'000, with("seconds"));
  expect_limit("Rows of an answer", "from 1 to 100000", 1'000'000'000'000, with("limit"));
  EXPECT_THAT(
      refusal_of_sql(
          R"j({"query": "WITH n(t) AS (SELECT 'x' UNION ALL SELECT t || t FROM n) SELECT length(t) FROM n"})j"),
      HasSubstr("HTTP/1.1 4"));
}

}  // namespace
}  // namespace guandu::test
