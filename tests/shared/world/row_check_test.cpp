#include <set>

#include "realm.hpp"
#include "shared/world/events/rows.hpp"

namespace guandu::world::test {
namespace {

using Complaints = std::vector<std::pair<std::string, std::string>>;

EventRow row_of(const std::string& condition, const std::string& actions = "") {
  return {.id = 7, .condition = condition, .actions = '[' + actions + ']'};
}

std::string complaints_about(const EventRow& row, RowKind kind = RowKind::stored) {
  std::string text;
  for (const RowError& error : check_row(row, kind)) text += describe(row, error);
  return text;
}

// ActionTest sees to it that each test of such a suite runs the action.
TEST(Registry, HasASuiteOfTestsForEveryAction) {
  const testing::UnitTest& program = *testing::UnitTest::GetInstance();
  std::set<std::string> suites;
  for (int index = 0; index < program.total_test_suite_count(); ++index) {
    suites.insert(program.GetTestSuite(index)->name());
  }
  EXPECT_THAT(action_names(), SizeIs(32));
  for (const std::string& name : action_names()) EXPECT_TRUE(suites.contains(name)) << name;
}

TEST(RowCheck, SaysWhatIsWrongWithAConditionEvenWhereItWouldNotBeEvaluated) {
  for (const auto& [condition, complaint] :
       Complaints{{"1", "a condition is `true`, `false` or a list"},
                  {"[]", "a condition is"},
                  {R"(["Date")", "it is not valid JSON"},
                  {R"(["not"])", "exactly one condition"},
                  {R"(["not", true, true])", "exactly one condition"},
                  {R"(["date", "==", 184, 5])", "unknown condition `date`"},
                  {R"(["or", true, ["Eclipse"]])", "unknown condition `Eclipse`"},
                  {R"(["ConstBool", 1])", "must be true or false, not 1"},
                  {R"(["Date", "==", null, null])", "a year, a month or both"},
                  {R"(["Date", "==", 184])", "`month` is missing"},
                  {R"(["Date", "==", 184, 5, 1])", "at most 3 arguments"},
                  {R"(["Date", "=", 184, 5])", "`comparison` must be"},
                  {R"(["Date", "==", "184", 5])", "`year` must be a whole number"},
                  {R"(["DateRelative", "==", 4.5, 5])", "not 4.5"},
                  {R"(["RemainNation", "<", null])", "`count` must be a whole number"},
                  {R"(["Interval", 184, 1, 0, null, null])", "`everyMonths` must be at least 1"},
                  {R"(["Interval", 184, 1, 1, null, 5])", "`toMonth` must be null"},
                  {R"(["Interval", 184, 1, 1])", "`toYear` is missing"},
                  {R"(["Flag", 3])", "`name` must be text"},
                  {R"(["Flag", "a", "~", 1])", "`comparison` must be"}}) {
    EXPECT_THAT(complaints_about(row_of(condition)),
                AllOf(HasSubstr("event row 7, condition: "), HasSubstr(complaint)));
  }
}

TEST(RowCheck, SaysWhatIsWrongWithAnAction) {
  for (const auto& [action, complaint] :
       Complaints{{R"("NewYear")", "an action is a list that starts with a name"},
                  {R"(["newyear"])", "unknown action `newyear`"},
                  {R"(["NewYear", 1])", "NewYear: it takes no arguments"},
                  {R"(["ProcessIncome"])", "`resource` is missing"},
                  {R"(["ProcessSemiAnnual", "silk"])", R"(must be "gold" or "rice", not "silk")"},
                  {R"(["ChangeCity", "mine", {}])", "`target` must be"},
                  {R"(["ChangeCity", ["cities", true], {}])", "a name or an id"},
                  {R"(["ChangeCity", null, 5])", "`changes` must be an object"},
                  {R"(["ChangeCity", null, {"gold": 1}])", R"(not "gold")"},
                  {R"(["ChangeCity", null, {"pop": -0.5}])", "a factor of 0 or more"},
                  {R"(["ChangeCity", null, {"pop": "/0"}])", "divide by zero"},
                  {R"(["ChangeCity", null, {"pop": "70"}])", "`pop` must be a number"},
                  {R"(["ChangeCity", null, {"pop": "+-1"}])", "`pop` must be a number"},
                  {R"(["ChangeCity", null, {"trust": null}])", "`trust` must be a number"},
                  {R"(["ChangeCity", null, {"trade": "+1"}])", "`trade` must be a number or null"},
                  {R"(["BlockScoutAction", "yes"])", "true, false or null"},
                  {R"(["RaiseInvader", "many"])", "`count` must be a number"},
                  {R"(["AutoDeleteInvader"])", "`nationId` is missing"},
                  {R"(["CreateManyNPC", 1.5])", "`count` must be a whole number"},
                  {R"(["RegNPC", 0, "Ren", null, 1, null, 60, 60])", "`intel` is missing"},
                  {R"(["RegNPC", 0, 5, null, 1, null, 60, 60, 60, 1])", "`name` must be text"},
                  {R"(["LostUniqueItem", "half"])", "`probability` must be a number"},
                  {R"(["OpenNationBetting", 0])", "`picks` must be at least 1"},
                  {R"(["OpenNationBetting", 1, -1])", "`bonus` must be at least 0"},
                  {R"(["NoticeToHistoryLog", 5])", "`text` must be text"},
                  {R"(["GrantGold", "5"])", "`amount` must be a whole number"},
                  {R"(["GrantItem", "bean", 0])", "`count` must be at least 1"},
                  {R"(["SetFlag", "two words"])", "letters, digits and `_`"},
                  {R"(["SetFlag", "a", [1]])", "`value` must be"}}) {
    EXPECT_THAT(complaints_about(row_of("true", action)),
                AllOf(HasSubstr("event row 7, action 1: "), HasSubstr(complaint)));
  }
}

TEST(RowCheck, ReportsEveryBadActionByItsPlaceWithTheNamesThatWouldDo) {
  const auto errors = check_row(row_of("true", R"(["NewYeer"], ["NewYear"], ["GrantGold"])"));
  ASSERT_THAT(errors, ElementsAre(Field(&RowError::action, 0U), Field(&RowError::action, 2U)));
  EXPECT_EQ(errors[0].unknown_name, "NewYeer");
  EXPECT_THAT(errors[0].known_names, Contains("NewYear"));
}

TEST(RowCheck, RefusesDeleteEventOnlyInAnInitialEvent) {
  const EventRow row = row_of("true", R"(["DeleteEvent"])");
  EXPECT_EQ(complaints_about(row), "");
  EXPECT_THAT(complaints_about(row, RowKind::initial), HasSubstr("has no row to delete"));
}

TEST(RowCheck, RefusesAnOfficersNameOfMoreThan256Bytes) {
  const auto naming = [](std::size_t bytes) {
    return row_of("true",
                  R"(["RegNPC", 0, ")" + std::string(bytes, 'a') + R"(", 0, 1, 1, 50, 50, 50, 1])");
  };
  EXPECT_EQ(complaints_about(naming(256)), "");
  EXPECT_THAT(complaints_about(naming(257)), HasSubstr("`name` must be at most 256 bytes long"));
}

TEST(RowCheck, RefusesEndlessNestingAndSaysSo) {
  std::string deep;
  for (int level = 0; level < 20'000; ++level) deep += R"(["not",)";
  deep += "true" + std::string(20'000, ']');
  EXPECT_THAT(complaints_about(row_of(deep)), HasSubstr("condition: it nests more than 64 deep"));
  EXPECT_THAT(complaints_about(row_of("true", deep)), HasSubstr("it nests more than 64 deep"));
}

TEST(RowCheck, ListsTheNamesThatOnlyAPackCanVouchFor) {
  std::string names;
  for (const Mention& mention : inspect_row(row_of(R"(["not", ["Flag", "read"]])",
                                                   R"(["SetFlag", "set"], ["GrantItem", "bean"],
                             ["ChangeCity", ["cities", 1, "Xu"], {}])"))
                                    .mentions) {
    names += mention.name + ' ';
  }
  EXPECT_EQ(names, "read set bean Xu ");
}

TEST(Target, IsNamedInAnyCase) {
  EXPECT_EQ(event_target_named("Pre_Month"), EventTarget::pre_month);
  EXPECT_EQ(event_target_named("WEEK"), std::nullopt);
}

}  // namespace
}  // namespace guandu::world::test
