#include <gmock/gmock.h>

#include "shared/world/month.hpp"
#include "shared/world/rows.hpp"

namespace guandu::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

EventRow noting(int id, EventTarget target, int priority, const std::string& condition = "true") {
  return {id, target, priority, condition,
          R"([["NoticeToHistoryLog", ")" + std::to_string(id) + R"("]])"};
}

EventRow doing(const std::string& actions) {
  return {.id = 7, .condition = "true", .actions = actions};
}

world::Month month_of(const std::vector<EventRow>& rows, Date date = {184, 5}) {
  return *world::run_month(date, rows);
}

std::string rows_run(const std::vector<EventRow>& rows) {
  std::string ids;
  for (const world::Notice& notice : month_of(rows).notices) ids += notice.text;
  return ids;
}

bool holds_in_184_5(const std::string& condition) {
  return !rows_run({noting(1, EventTarget::pre_month, 0, condition)}).empty();
}

TEST(Dispatch, GoesByDescendingPriorityThenAscendingId) {
  using enum EventTarget;
  EXPECT_EQ(rows_run({noting(4, month, 1000), noting(1, month, -5), noting(2, month, 1000),
                      noting(3, month, 9000)}),
            "3241");
}

TEST(Dispatch, RunsPreMonthBeforeMonthAndNoOtherTarget) {
  using enum EventTarget;
  EXPECT_EQ(rows_run({noting(1, month, 9000), noting(2, pre_month, 0), noting(3, united, 0),
                      noting(4, occupy_city, 0), noting(5, destroy_nation, 0)}),
            "21");
}

TEST(Dispatch, RunsPreMonthUnderTheOldDateAndMonthUnderTheNew) {
  using enum EventTarget;
  const std::string old_date = R"(["Date", "==", 184, 12])";
  const std::string new_date = R"(["Date", "==", 185, 1])";
  const world::Month turned =
      month_of({noting(1, pre_month, 0, old_date), noting(2, pre_month, 0, new_date),
                noting(3, month, 0, old_date), noting(4, month, 0, new_date)},
               {184, 12});
  EXPECT_EQ(turned.date, (Date{185, 1}));
  EXPECT_THAT(turned.notices,
              ElementsAre(world::Notice{{184, 12}, 2, "1"}, world::Notice{{185, 1}, 2, "4"}));
}

TEST(Dispatch, StopsTheMonthAtABadActionAndNamesRowAndAction) {
  const std::vector rows{noting(1, EventTarget::pre_month, 0),
                         doing(R"([["GrantGold", 5], ["GrantGould", 5]])")};
  const auto month = world::run_month({184, 5}, rows);
  ASSERT_FALSE(month);
  EXPECT_THAT(month.error(), HasSubstr("row 7, action 2"));
  EXPECT_THAT(month.error(), HasSubstr("GrantGould"));
}

TEST(Dispatch, StopsTheMonthAtABadCondition) {
  const std::vector rows{noting(3, EventTarget::month, 0, "[\"Date\"")};
  EXPECT_THAT(world::run_month({184, 5}, rows).error(), HasSubstr("row 3, condition"));
}

TEST(Target, IsNamedInAnyCase) {
  EXPECT_EQ(event_target_named("Pre_Month"), EventTarget::pre_month);
  EXPECT_EQ(event_target_named("WEEK"), std::nullopt);
}

TEST(DeleteEvent, RemovesItsOwnRowOnceAndLaterActionsStillRun) {
  const world::Month month =
      month_of({doing(R"([["DeleteEvent"], ["GrantGold", 5], ["DeleteEvent"]])"),
                noting(8, EventTarget::month, 0)});
  EXPECT_THAT(month.deleted_rows, ElementsAre(7));
  EXPECT_EQ(month.gold_granted, 5);
  EXPECT_EQ(month.notices.size(), 1U);
}

TEST(DeleteEvent, DoesNothingWhileTheConditionIsFalse) {
  EventRow row = doing(R"([["DeleteEvent"]])");
  row.condition = "false";
  EXPECT_THAT(month_of({row}).deleted_rows, IsEmpty());
}

TEST(GrantGold, AddsUpWithoutOverflow) {
  EXPECT_EQ(month_of({doing(R"([["GrantGold", 2000000000], ["GrantGold", 2000000000],
                                ["GrantGold", -3.0]])")})
                .gold_granted,
            3'999'999'997);
}

TEST(Notice, HasType2UnlessGivenOneWhichIsClampedAndANullTextIsEmpty) {
  const auto month = month_of({doing(R"([["NoticeToHistoryLog", "<b>官渡"],
      ["NoticeToHistoryLog", "x", 6], ["NoticeToHistoryLog", null, 99]])")});
  EXPECT_THAT(month.notices,
              ElementsAre(world::Notice{{184, 6}, 2, "<b>官渡"}, world::Notice{{184, 6}, 6, "x"},
                          world::Notice{{184, 6}, 8, ""}));
}

TEST(DateCondition, ComparesYearThenMonthWithTheWorldOnTheLeft) {
  const std::vector<std::pair<std::string, std::string>> truth_by_sign{
      {"==", "010"}, {"!=", "101"}, {"<", "001"}, {"<=", "011"}, {">", "100"}, {">=", "110"}};
  for (const auto& [sign, expected] : truth_by_sign) {
    std::string truth;
    for (const char* date : {"183, 12", "184, 5", "185, 1"}) {
      truth += holds_in_184_5(R"(["Date", ")" + sign + R"(", )" + date + "]") ? '1' : '0';
    }
    EXPECT_EQ(truth, expected) << sign;
  }
}

TEST(DateCondition, DropsANullFromBothSidesAndChecksNoRange) {
  EXPECT_TRUE(holds_in_184_5(R"(["Date", "==", null, 5])"));
  EXPECT_TRUE(holds_in_184_5(R"(["Date", "<=", 184, null])"));
  EXPECT_FALSE(holds_in_184_5(R"(["Date", ">", 184, null])"));
  EXPECT_TRUE(holds_in_184_5(R"(["Date", ">", 183, 99])"));
}

TEST(Logic, FollowsItsTruthTablesInAnyCase) {
  for (const char* truth :
       {"true", R"(["ConstBool", true])", R"(["not", false])", R"(["and"])",
        R"(["AND", true, true])", R"(["Or", false, true])", R"(["xor", true, true, true])",
        R"(["and", ["NOT", ["or"]], ["xor", false, true]])"}) {
    EXPECT_TRUE(holds_in_184_5(truth)) << truth;
  }
  for (const char* falsehood :
       {"false", R"(["ConstBool", false])", R"(["not", true])", R"(["and", true, false])",
        R"(["or"])", R"(["or", false, false])", R"(["xor"])", R"(["XOR", true, true])"}) {
    EXPECT_FALSE(holds_in_184_5(falsehood)) << falsehood;
  }
}

TEST(RowCheck, RefusesBadConditionsEvenWhereTheyWouldNotBeEvaluated) {
  for (const char* bad :
       {"1", "null", "[]", R"(["not"])", R"(["not", true, true])", R"(["date", "==", 184, 5])",
        R"(["Date", "==", null, null])", R"(["Date", "==", 184])", R"(["Date", "=", 184, 5])",
        R"(["Date", "==", "184", 5])", R"(["Date", "==", 184.5, 5])",
        R"(["or", true, ["Eclipse"]])"}) {
    const auto errors = world::check_row(noting(1, EventTarget::month, 0, bad));
    ASSERT_EQ(errors.size(), 1U) << bad;
    EXPECT_EQ(errors[0].action, std::nullopt) << bad;
  }
}

TEST(RowCheck, ReportsEveryBadActionByItsPlace) {
  std::vector<std::size_t> places;
  for (const world::RowError& error : world::check_row(doing(
           R"([["deleteevent"], ["DeleteEvent"], ["DeleteEvent", 1], ["GrantGold", "5"],
               ["GrantGold"], ["NoticeToHistoryLog", 5], "DeleteEvent"])"))) {
    places.push_back(error.action.value());
  }
  EXPECT_THAT(places, ElementsAre(0, 2, 3, 4, 5, 6));
}

TEST(RowCheck, RefusesEndlessNestingWithoutCrashing) {
  std::string deep;
  for (int level = 0; level < 20'000; ++level) deep += R"(["not",)";
  deep += "true" + std::string(20'000, ']');
  EXPECT_EQ(world::check_row(noting(1, EventTarget::month, 0, deep)).size(), 1U);
}

}  // namespace
}  // namespace guandu::test
