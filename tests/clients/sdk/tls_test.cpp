#include <boost/asio/io_context.hpp>
#include <gmock/gmock.h>

#include <cstdlib>

#include "clients/sdk/lobby.hpp"
#include "clients/sdk/room.hpp"
#include "tests/clients/support/tls_proxy.hpp"
#include "tests/process/harness/client.hpp"
#include "tests/process/harness/loop.hpp"
#include "tests/process/harness/relay.hpp"
#include "tests/support/same.hpp"

namespace guandu::test {
namespace {

using testing::HasSubstr;

class Tls : public testing::Test {
 protected:
  // As "CODE: MESSAGE", or empty on success. A refusal has to be final.
  static std::string outcome(const std::string& url, const std::string& ca_file) {
    int retries = 0;
    sdk::Lobby lobby(
        loop(),
        {.connection = {.url = url, .ca_file = ca_file, .on_interrupted = [&](const v1::Error&) {
                          ++retries;
                        }}});
    Pending<v1::Games> listed;
    lobby.list_games({}, listed.callback());
    const sdk::Result<v1::Games>& result = listed.result();
    EXPECT_EQ(retries, 0);
    return result ? "" : result.error().code() + ": " + result.error().message();
  }

  Server server;
};

TEST_F(Tls, ATrustedCertificatePassesByNameOrAddressAndOnlyANameIsSent) {
  const TlsProxy proxy(server.url());
  EXPECT_EQ(outcome(proxy.url("localhost"), proxy.ca_file()), "");
  EXPECT_EQ(proxy.server_name(), "localhost");
  EXPECT_EQ(outcome(proxy.url("127.0.0.1"), proxy.ca_file()), "");
  EXPECT_EQ(proxy.server_name(), "");
}

TEST_F(Tls, WithoutACaFileTheSystemsTrustDecides) {
  const TlsProxy proxy(server.url());
  EXPECT_THAT(outcome(proxy.url(), ""), testing::MatchesRegex("bad_certificate: .*not trusted.*"));
  EXPECT_EQ(proxy.connections(), 1);

  loop().poll();
  setenv("SSL_CERT_FILE", proxy.ca_file().c_str(), 1);
  EXPECT_EQ(outcome(proxy.url(), ""), "");
  unsetenv("SSL_CERT_FILE");
}

TEST_F(Tls, ACertificateFromAnotherAuthorityIsRefused) {
  const TlsProxy proxy(server.url());
  const TlsProxy other(server.url());
  EXPECT_THAT(outcome(proxy.url(), other.ca_file()), HasSubstr("bad_certificate"));
}

TEST_F(Tls, ACertificateForAnotherHostIsRefused) {
  const TlsProxy proxy(server.url(), {.names = "DNS:elsewhere.example,IP:127.0.0.2"});
  for (const std::string host : {"localhost", "127.0.0.1"}) {
    EXPECT_EQ(outcome(proxy.url(host), proxy.ca_file()),
              "bad_certificate: The server's certificate is refused: it is not for " + host + ".");
  }
  EXPECT_EQ(proxy.connections(), 2);
}

TEST_F(Tls, AnExpiredCertificateIsRefused) {
  const TlsProxy proxy(server.url(), {.days = -1});
  EXPECT_THAT(outcome(proxy.url(), proxy.ca_file()),
              testing::MatchesRegex("bad_certificate: .*expired.*"));
}

TEST_F(Tls, AUselessCaFileIsNamedAndNothingIsSent) {
  const TlsProxy proxy(server.url());
  const TempDir folder;
  const std::string file = folder.path() / "mine.pem";
  const std::string start = "bad_ca_file: No certificate can be read from " + file;
  EXPECT_EQ(outcome(proxy.url(), file), start + ": No such file or directory.");
  write_file(file, "shopping list");
  EXPECT_EQ(outcome(proxy.url(), file), start + ": it is not a PEM file.");
  EXPECT_EQ(proxy.connections(), 0);
}

TEST_F(Tls, AServerWithoutTlsIsNeverSpokenToInTheClear) {
  std::string reason;
  const sdk::Lobby lobby(loop(), {.connection = {.url = "wss" + server.url().substr(2),
                                                 .on_interrupted = [&](const v1::Error& error) {
                                                   reason = error.message();
                                                 }}});
  await("the attempt to fail", [&] { return !reason.empty(); });
  EXPECT_THAT(reason, HasSubstr("TLS handshake"));
  EXPECT_EQ(lobby.token(), "");
}

TEST_F(Tls, ACommandWhoseAnswerIsCutOffIsResentAndActsOnce) {
  Relay relay(server);
  const TlsProxy proxy(relay.url());
  const Duel duel(server);
  bool present = false;
  sdk::Room room(loop(), {.connection = {.url = proxy.url(),
                                         .ca_file = proxy.ca_file(),
                                         .token = duel.host.welcome.token()},
                          .room_id = duel.room.room_id(),
                          .on_presence = [&](const v1::Presence&) { present = true; }});
  await("the server to fall quiet", [&] { return present; });
  const std::uint32_t version = room.view().version();

  relay.lose_answers();
  Pending<v1::CommandResult> waited;
  room.send(proto<v1::Command>(wait_order(idle_unit(room.view().battle()))), waited.callback());
  await("the answer to be lost", [&] { return relay.has_lost_an_answer(); });
  server.kill();
  server.start();
  EXPECT_EQ(waited.value().version(), version + 1);
  EXPECT_GE(proxy.connections(), 2);

  Pending<v1::CommandResult> ended;
  room.send(proto<v1::Command>(end_phase), ended.callback());
  EXPECT_EQ(ended.value().version(), version + 2);
  EXPECT_TRUE(same(room.view(), duel.host.join(server, duel.room).snapshot()));
}

}  // namespace
}  // namespace guandu::test
