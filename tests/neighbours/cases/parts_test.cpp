#include <gmock/gmock.h>

#include <deque>

#include "server/net/share.hpp"
#include "server/runtime/turnstile.hpp"
#include "server/runtime/upload_shelf.hpp"
#include "server/runtime/waiting_line.hpp"
#include "tests/neighbours/street/levelling.hpp"

namespace guandu::test {
namespace {

using testing::ElementsAre;

TEST(Share, WorkThatIsTooEarlyWaitsInOrderAndOthersGoFirst) {
  boost::asio::io_context thread;
  const auto share = std::make_shared<net::Share>(thread, 50, std::chrono::seconds(0));
  std::vector<int> done;
  share->run([&] {
    share->run([&] { done.push_back(1); });
    share->charge(std::chrono::milliseconds(100));
  });
  for (const int number : {3, 4}) share->run([&done, number] { done.push_back(number); });
  std::make_shared<net::Share>(thread, 50, std::chrono::seconds(0))->run([&] {
    done.push_back(2);
  });
  EXPECT_EQ(share->waiting(), 2);
  thread.run();
  EXPECT_THAT(done, ElementsAre(1, 2, 3, 4));
}

TEST(Share, TheLineGoesOnAfterWorkThatThrows) {
  boost::asio::io_context thread;
  const auto share = std::make_shared<net::Share>(thread, 50, std::chrono::seconds(0));
  share->charge(std::chrono::milliseconds(100));
  bool done = false;
  share->run([] { throw std::runtime_error("a bug"); });
  share->run([&] { done = true; });
  EXPECT_THROW(thread.run(), std::runtime_error);
  thread.run();
  EXPECT_TRUE(done);
}

TEST(Turnstile, OneAddressGetsAQuarterOfThePlaces) {
  server::Turnstile turnstile(8);
  const server::Peer greedy{"192.0.2.1"};
  std::array held{turnstile.try_enter(greedy), turnstile.try_enter(greedy)};
  EXPECT_THAT(held, testing::Each(testing::NotNull()));
  EXPECT_FALSE(turnstile.try_enter(greedy));
  EXPECT_TRUE(turnstile.try_enter({"192.0.2.2"}));
  held[0].reset();
  EXPECT_TRUE(turnstile.try_enter(greedy));
}

TEST(UploadShelf, TheAddressThatHoldsTheMostLosesItsOldest) {
  server::UploadShelf shelf(10);
  const auto modest = shelf.begin("192.0.2.1");
  const std::array greedy{shelf.begin("192.0.2.2"), shelf.begin("192.0.2.2")};
  shelf.append(*modest, 0, "abcd");
  for (const auto& file : greedy) shelf.append(*file, 0, "xyz");
  EXPECT_EQ(shelf.read(*greedy[0], 3), "xyz");
  shelf.append(*modest, 4, "e");
  EXPECT_EQ(shelf.read(*modest, 5), "abcde");
  EXPECT_EQ(shelf.read(*greedy[1], 3), "xyz");
  shelf.append(*greedy[0], 3, "!");
  EXPECT_EQ(shelf.read(*greedy[0], 4), std::nullopt);
}

TEST(UploadShelf, AFileThatIsDroppedMakesRoom) {
  server::UploadShelf shelf(4);
  const auto kept = shelf.begin("192.0.2.1");
  shelf.append(*shelf.begin("192.0.2.2"), 0, "abcd");
  shelf.append(*kept, 0, "efgh");
  EXPECT_EQ(shelf.read(*kept, 4), "efgh");
}

TEST(WaitingLine, EachJobStartsWhenAPlaceIsFree) {
  struct AtOnce final : server::Executor {
    void post(Task task) override { task(); }
    void after(server::Milliseconds, Task) override {}
    server::Milliseconds now() const override { return {}; }
    server::Milliseconds uptime() const override { return {}; }
  } thread;
  server::WaitingLine line(2);
  std::vector<int> started;
  for (const int number : {1, 2, 3}) line.join(thread, [&, number] { started.push_back(number); });
  EXPECT_THAT(started, ElementsAre(1, 2));
  line.leave();
  EXPECT_THAT(started, ElementsAre(1, 2, 3));
  line.leave();
  for (const int number : {4, 5}) line.join(thread, [&, number] { started.push_back(number); });
  EXPECT_THAT(started, ElementsAre(1, 2, 3, 4));
}

TEST(Levelling, WarmingUpAndASawtoothAreLevelButAClimbIsNot) {
  EXPECT_TRUE(Levelling(std::vector<double>{0, 5, 9, 10, 10, 11}).is_level(1));
  EXPECT_TRUE(Levelling(std::vector<double>{1, 8, 8, 1, 1, 8}).is_level(0));
  EXPECT_FALSE(Levelling(std::vector<double>{10, 11, 12, 13, 14, 15}).is_level(1));
}

}  // namespace
}  // namespace guandu::test
