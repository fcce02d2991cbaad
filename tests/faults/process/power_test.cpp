#include <fmt/core.h>
#include <gmock/gmock.h>

#include "steered_server.hpp"
#include "tests/faults/crowd/crowd.hpp"
#include "tests/support/scale.hpp"

namespace guandu::test {
namespace {

class PowerLoss : public testing::Test {
 protected:
  // Of the unsynced writes none survive, or the first few, or any few, and one may be torn.
  std::string loss_within(int operations) {
    const int count = crowd.below(operations);
    return fmt::format("lose_power_after {} {}", count, crowd.below(3));
  }

  void switch_off() {
    server.kill();
    crowd.await_cut_off();
  }

  void expect_nothing_lost() {
    crowd.rest();
    switch_off();
    crowd.audit();
    EXPECT_THAT(crowd.complaints(), testing::IsEmpty());
    crowd.report();
  }

  // The small log makes for many checkpoints.
  SteeredServer server{Words{"--max-commands-per-second", "0", "--max-wal-mib", "1"}};
  Crowd crowd{server, 2};
};

TEST_F(PowerLoss, AtAnyWriteOrSyncLosesNothingSeen) {
  for (int loss = 0; loss < 5 * test_scale() && crowd.complaints().empty(); ++loss) {
    crowd.play(1 + crowd.below(60));
    server.tell_disk(loss_within(200));
    crowd.play_until("the power to fail",
                     [&] { return server.process().has_printed("disk: no power"); });
    switch_off();
    if (loss % 2 == 1) crowd.audit();
    server.start();
  }
  expect_nothing_lost();
}

// Stopping copies the log into the database and deletes it.
TEST_F(PowerLoss, InACheckpointOrAfterItsSyncHasFailedLosesNothingSeen) {
  for (int loss = 0; loss < 4 * test_scale() && crowd.complaints().empty(); ++loss) {
    crowd.play(30);
    server.tell_disk(loss % 2 == 0 ? loss_within(60)
                                   : fmt::format("fail_syncs 0 {}", crowd.below(4)));
    server.stop();
    crowd.await_cut_off();
    server.start();
  }
  expect_nothing_lost();
}

TEST_F(PowerLoss, ShowsUpAServerThatDoesNotSyncItsCommits) {
  switch_off();
  // A checkpoint syncs all the same, and may happen to come last.
  for (int tries = 0; tries < 3 && crowd.complaints().empty(); ++tries) {
    server.post("skip_syncs");
    server.start();
    crowd.play(30);
    switch_off();
    crowd.audit();
  }
  EXPECT_THAT(crowd.complaints(), testing::Contains(testing::HasSubstr("is lost")));
}

}  // namespace
}  // namespace guandu::test
