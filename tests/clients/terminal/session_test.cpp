#include <gmock/gmock.h>

#include <csignal>

#include "tests/clients/support/tls_proxy.hpp"
#include "tests/clients/support/tmux.hpp"
#include "tests/process/harness/client.hpp"

namespace guandu::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Session : public testing::Test {
 protected:
  std::vector<std::filesystem::path> token_files() const {
    const std::filesystem::directory_iterator entries(config.path() / "guandu/tokens");
    return {begin(entries), end(entries)};
  }

  Server server{{"--data", source_path("tests/e2e/pack")}};
  TempDir config;
};

TEST(PlayCommand, WhatCannotWorkIsExplained) {
  const auto refusal = [](const Words& arguments) {
    const Finished finished = run_guandu(arguments);
    EXPECT_EQ(finished.code, 2);
    EXPECT_EQ(finished.out, "");
    return finished.err;
  };
  EXPECT_THAT(refusal({"play", "ftp://\x1b[2J"}), HasSubstr(R"(ftp://\x1b[2J" is neither)"));
  EXPECT_THAT(refusal({"play", "http://127.0.0.1:1"}), HasSubstr("needs a terminal"));
  EXPECT_THAT(refusal({"play", "http://127.0.0.1:1", "--ca-file", source_path("README.md")}),
              HasSubstr("--ca-file needs an https://"));
  EXPECT_THAT(run_guandu({"play", "--help"}).out, HasSubstr("guandu play http://"));
}

TEST_F(Session, AGuestIsRememberedInAPrivateFile) {
  {
    const Tmux first({server.url()}, config.path());
    first.sign_in_as_guest("曹操");
    first.see("曹操 (guest)");
    first.press({"q"});
    EXPECT_THAT(first.see("exit 0."), HasSubstr("terminal restored"));
  }
  ASSERT_EQ(token_files().size(), 1U);
  EXPECT_EQ(std::filesystem::status(token_files()[0]).permissions(), std::filesystem::perms{0600});
  const Tmux again({"http://127.0.0.1:" + std::to_string(server.port())}, config.path());
  EXPECT_THAT(again.see("New campaign"), HasSubstr("曹操 (guest)"));
}

TEST_F(Session, APasswordIsNeverShownAndSignsInAgain) {
  const Tmux tmux({server.url()}, config.path());
  tmux.sign_in_as_guest("Mengde");
  tmux.pick("Set a password");
  tmux.press({"Enter", "s", "e", "c", "r", "e", "t"});
  EXPECT_THAT(tmux.see("******"), Not(HasSubstr("secret")));
  tmux.type(" plan");
  EXPECT_THAT(tmux.see("The password is set."), Not(HasSubstr("(guest)")));
  tmux.pick("Sign out");
  tmux.see("Sign out?");
  tmux.press({"Enter"});

  tmux.pick("Sign in with a password");
  EXPECT_THAT(token_files(), testing::IsEmpty());
  tmux.type("Mengde");
  tmux.type("wrong guess");
  EXPECT_THAT(tmux.see("! "), HasSubstr("Play as a guest"));
  tmux.pick("Sign in with a password");
  tmux.type("Mengde");
  tmux.type("secret plan");
  EXPECT_THAT(tmux.see("Lobby"), HasSubstr("Mengde"));
}

TEST_F(Session, ASignalLeavesTheTerminalAsItWas) {
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    const Tmux tmux({server.url()}, config.path());
    tmux.see("Play as a guest");
    ASSERT_EQ(tmux.variable("alternate_on"), "1");
    tmux.signal(number);
    EXPECT_THAT(tmux.see("exit " + std::to_string(128 + number)), HasSubstr("terminal restored"));
    EXPECT_EQ(tmux.variable("alternate_on"), "0");
    EXPECT_EQ(tmux.variable("cursor_flag"), "1");
  }
}

TEST_F(Session, AWindowThatIsTooSmallSaysSoUntilItGrows) {
  const Tmux tmux({server.url()}, config.path());
  tmux.sign_in_as_guest("Mengde");
  tmux.see("Lobby");
  tmux.resize(50, 10);
  tmux.see("too small: 50x10");
  tmux.resize(60, 18);
  EXPECT_THAT(tmux.see("New skirmish"), HasSubstr("Mengde (guest)"));
}

TEST_F(Session, AnUnknownTerminalOrAnAbsentServerIsNamed) {
  const Tmux unknown({server.url()}, config.path(), {"TERM=teletype-1908"});
  EXPECT_THAT(unknown.see("exit 1."), HasSubstr("\"teletype-1908\" is unknown"));

  const Tmux tmux({server.url()}, config.path());
  server.stop();
  tmux.sign_in_as_guest("Mengde");
  EXPECT_THAT(tmux.see("exit 1."), HasSubstr("Connection refused"));
}

TEST_F(Session, OverTlsTheCertificateHasToBeTrusted) {
  const TlsProxy proxy(server.url());
  const Tmux wary({proxy.url()}, config.path());
  wary.sign_in_as_guest("Mengde");
  EXPECT_THAT(wary.see("exit 1."), HasSubstr("its issuer is not trusted"));

  const Tmux told({proxy.url(), "--ca-file", proxy.ca_file()}, config.path());
  told.sign_in_as_guest("Mengde");
  EXPECT_THAT(told.see("Lobby"), HasSubstr("Mengde"));
}

}  // namespace
}  // namespace guandu::test
