#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/faults/crowd/crowd.hpp"
#include "tests/process/harness/patience.hpp"
#include "tests/support/scale.hpp"

namespace guandu::test {
namespace {

using std::chrono::microseconds;

class Kills : public testing::Test {
 protected:
  void await_the_opening() {
    server.launch();
    for (auto looks = patience / glance; !server.process().has_opened(server.database()); --looks) {
      if (looks == 0) throw std::runtime_error("the server does not open its database");
      crowd.play_for(glance);
    }
  }

  void start() {
    await_the_opening();
    const auto opened = std::chrono::steady_clock::now();
    server.await_listening();
    time_to_open =
        std::chrono::duration_cast<microseconds>(std::chrono::steady_clock::now() - opened);
  }

  microseconds within(microseconds time) { return time * crowd.below(1000) / 1000; }

  // It reads its log and folds what the last one left. Gives whether it had yet to listen.
  bool kill_while_starting() {
    await_the_opening();
    crowd.play_for(within(time_to_open));
    const bool early = !server.process().has_printed("listening on");
    server.kill();
    return early;
  }

  void kill_while_players_return() {
    start();
    crowd.await_return(1 + crowd.below(90));
    server.kill();
  }

  void kill_in_play() {
    start();
    crowd.await_return();
    crowd.play(1 + crowd.below(150));
    // Or it would always come just after a commit.
    crowd.play_for(within(microseconds(5000)));
    server.kill();
  }

  static constexpr microseconds glance{200};

  Server server{Words{"--threads", "2", "--max-commands-per-second", "0"}};
  Crowd crowd{server, 1};
  microseconds time_to_open{};
};

TEST_F(Kills, AtAnyMomentLoseNothingSeenAndRepeatNothing) {
  server.kill();
  const int kills = 10 * test_scale();
  int before_listening = 0;
  for (int kill = 0; kill < kills && crowd.complaints().empty(); ++kill) {
    crowd.await_cut_off();
    if (kill % 5 == 1) {
      before_listening += kill_while_starting() ? 1 : 0;
    } else if (kill % 5 == 3) {
      kill_while_players_return();
    } else {
      kill_in_play();
    }
    // Not every time, so that the server is also the first to open a killed database.
    if (kill % 3 == 0) {
      crowd.await_cut_off();
      crowd.audit();
    }
  }
  crowd.await_cut_off();
  start();
  crowd.rest();
  crowd.audit();
  EXPECT_THAT(crowd.complaints(), testing::IsEmpty());
  EXPECT_GT(crowd.company().resent, kills / 2);
  EXPECT_GT(crowd.company().views_compared, kills);
  fmt::print("{} kills, {} of them before it listened\n", kills, before_listening);
  crowd.report();
}

}  // namespace
}  // namespace guandu::test
