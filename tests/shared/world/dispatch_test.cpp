#include "shared/world/events/dispatch.hpp"

#include "realm.hpp"
#include "shared/world/month.hpp"

namespace guandu::world::test {
namespace {

struct Dispatch : RealmTest {
  using enum EventTarget;

  std::string why_the_month_halts() {
    const auto turned = attempt(*this, turn_month);
    return turned ? "" : turned.error();
  }

  // AutoDeleteInvader can then disband any nation in mid-dispatch.
  void make_all_invaders() {
    for (Nation& nation : world.nations) nation.invader = true;
  }
};

TEST_F(Dispatch, GoesByDescendingPriorityThenAscendingId) {
  const auto noting = [](int id, int priority) {
    return EventRow{id, month, priority, "true", '[' + note(std::to_string(id)) + ']'};
  };
  events = EventTable(
      {noting(4, 1000), noting(1, -5), noting(2, 1000), noting(3, 9000), noting(5, 1000)});
  raise(*this, month);
  EXPECT_EQ(news(), "3|2|4|5|1|");
}

TEST_F(Dispatch, RunsOnlyItsTargetsRows) {
  const std::vector targets{pre_month, month, occupy_city, destroy_nation, united};
  for (const EventTarget target : targets) add_row(target, note(std::string(name_of(target))));
  for (const EventTarget target : targets) raise(*this, target);
  EXPECT_EQ(news(), "PRE_MONTH|MONTH|OCCUPY_CITY|DESTROY_NATION|UNITED|");
}

TEST_F(Dispatch, ShowsEachRowTheLiveNumberOfNations) {
  add_row(month, note("three") + R"(, ["RaiseInvader"])", R"(["RemainNation", "==", 3])");
  add_row(month, note("still three"), R"(["RemainNation", "==", 3])");
  add_row(month, note("four"), R"(["RemainNation", "==", 4])");
  raise(*this, month);
  EXPECT_THAT(ledger.firings, ElementsAre(Field(&Firing::row_id, 1), Field(&Firing::row_id, 3)));
}

TEST_F(Dispatch, LeavesInsertedRowsForTheNextOne) {
  add_row(month, R"(["RaiseInvader"], ["DeleteEvent"])", "true", 9000);
  raise(*this, month);
  EXPECT_THAT(ledger.firings, SizeIs(1));
  raise(*this, month);
  EXPECT_THAT(ledger.firings, SizeIs(3));
}

TEST_F(Dispatch, QueuesATriggerBehindItself) {
  make_all_invaders();
  add_row(month, R"(["AutoDeleteInvader", 3], )" + note("same row"));
  add_row(month, R"(["AutoDeleteInvader", 2], )" + note("next row"));
  add_row(destroy_nation, note("fallen"));
  raise(*this, month);
  EXPECT_EQ(news(), "Wu is no more.|same row|Shu is no more.|next row|fallen|fallen|");
  EXPECT_THAT(raised, IsEmpty());
}

TEST_F(Dispatch, NeverReusesAnId) {
  add_row(month, R"(["DeleteEvent"])");
  events.insert({40, month, 1000, "true", R"([["DeleteEvent"]])"});
  raise(*this, month);
  ASSERT_EQ(events.size(), 0U);
  EXPECT_EQ(add_row(month, ""), 41);
}

TEST_F(Dispatch, RecordsEachFiringWithItsDateRowAndTrace) {
  add_row(pre_month, R"(["NewYear"], ["ResetOfficerLock"])", R"(["not", false])");
  add_row(month, note("never"), "false");
  add_row(month, "", R"(["or", false, ["Date", "==", 184, 6], true])");
  turn_month(*this);
  EXPECT_THAT(
      ledger.firings,
      ElementsAre(
          Firing{{184, 5}, pre_month, 1, R"(["ConstBool","not"])", {"NewYear", "ResetOfficerLock"}},
          Firing{{184, 6}, month, 3, R"([[["ConstBool"],["Date"]],"or"])", {}}));
}

TEST_F(Dispatch, HaltsAtABadActionAndGoesOnOnceItIsMended) {
  add_row(pre_month, R"(["NewYear"])");
  const int bad = add_row(month, R"(["GrantGold", 5], ["GrantGould", 5])");
  const World before = world;
  EXPECT_EQ(why_the_month_halts(), "event row 2, action 2: unknown action `GrantGould`");
  EXPECT_TRUE(world == before);
  events.erase(bad);
  EXPECT_EQ(why_the_month_halts(), "");
}

TEST_F(Dispatch, HaltsAtABadCondition) {
  add_row(month, "", R"(["Date")");
  EXPECT_THAT(why_the_month_halts(), HasSubstr("event row 1, condition"));
}

TEST_F(Dispatch, NamesTheRowAndActionThatFailWhileRunning) {
  add_row(month, R"(["NewYear"], ["GrantItem", "moon"])");
  EXPECT_EQ(why_the_month_halts(), "event row 1, action 2: GrantItem: unknown item `moon`");
}

TEST_F(Dispatch, HaltsWhenNoIdIsLeft) {
  events.insert({2'147'483'647, month, 1000, "true", R"([["OpenNationBetting"]])"});
  EXPECT_THAT(why_the_month_halts(),
              HasSubstr("action 1: OpenNationBetting: the save has no room"));
}

using DeleteEvent = ActionTest;

TEST_F(DeleteEvent, RemovesItsOwnRowOnceAndLaterActionsStillRun) {
  add_row(EventTarget::month, R"(["DeleteEvent"], )" + note("once") + R"(, ["DeleteEvent"])");
  add_row(EventTarget::month, note("always"));
  add_row(EventTarget::month, R"(["DeleteEvent"])", "false");
  turn_month(*this);
  turn_month(*this);
  EXPECT_EQ(news(), "once|always|always|");
  EXPECT_THAT(ledger.deleted_rows, ElementsAre(1));
}

}  // namespace
}  // namespace guandu::world::test
