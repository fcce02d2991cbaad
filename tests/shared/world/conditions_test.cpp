#include <nlohmann/json.hpp>

#include <fstream>

#include "realm.hpp"
#include "shared/world/events/rows.hpp"
#include "tests/support/files.hpp"

namespace guandu::world::test {
namespace {

// In a world of three nations that began in 180.
Evaluation evaluated(const std::string& condition, Date date = {184, 5}) {
  const Flags flags{{"yes", true}, {"no", false}, {"three", 3}, {"road", "west"}};
  const auto result = evaluate(condition, {date, 180, 3, &flags});
  if (!result) throw std::invalid_argument(result.error().message);
  return *result;
}

bool holds(const std::string& condition, Date date = {184, 5}) {
  return evaluated(condition, date).value;
}

// A digit for each month from 184/1 to 185/12.
std::string months_when(const std::string& condition) {
  std::string months;
  for (Date date{184, 1}; date.year < 186; date = month_after(date)) {
    months += holds(condition, date) ? '1' : '.';
  }
  return months;
}

TEST(ConditionVectors, AllMatch) {
  const auto path = guandu::test::source_path("../shared/vectors/conditions.jsonl");
  std::ifstream file(path);
  if (!file) GTEST_SKIP() << path << " is not there";
  int count = 0;
  for (std::string line; std::getline(file, line); ++count) {
    const auto example = nlohmann::json::parse(line);
    const auto& env = example["env"];
    const auto result = evaluate(example["condition"].dump(),
                                 {{env["year"], env["month"]}, env["startyear"], env["nations"]});
    ASSERT_TRUE(result) << line;
    EXPECT_EQ(result->value, example["value"].get<bool>()) << line;
  }
  EXPECT_GT(count, 0);
}

TEST(Comparison, HasTheWorldOnTheLeft) {
  const std::vector<std::pair<std::string, std::string>> truth_by_sign{
      {"==", "010"}, {"!=", "101"}, {"<", "001"}, {"<=", "011"}, {">", "100"}, {">=", "110"}};
  // What is below, equal to and above the world's value.
  const std::vector<std::pair<std::string, std::vector<std::string>>> operands_by_start{
      {R"("Date")", {"183, 12", "184, 5", "185, 1"}},
      {R"("DateRelative")", {"4, 4", "4, 5", "4, 6"}},
      {R"("RemainNation")", {"2", "3", "4"}},
      {R"("Flag", "three")", {"2", "3", "4"}}};
  for (const auto& [start, operands] : operands_by_start) {
    for (const auto& [sign, expected] : truth_by_sign) {
      std::string truth;
      for (const std::string& operand : operands) {
        std::ostringstream condition;
        condition << '[' << start << ", \"" << sign << "\", " << operand << ']';
        truth += holds(condition.str()) ? '1' : '0';
      }
      EXPECT_EQ(truth, expected) << start << sign;
    }
  }
}

TEST(DateCondition, DropsANullFromBothSidesAndChecksNoRange) {
  EXPECT_EQ(months_when(R"(["Date", "==", null, 5])"), "....1...........1.......");
  EXPECT_EQ(months_when(R"(["Date", ">", 184, null])"), "............111111111111");
  EXPECT_EQ(months_when(R"(["DateRelative", "<=", 4, null])"), "111111111111............");
  EXPECT_TRUE(holds(R"(["Date", ">", 183, 99])"));
}

TEST(IntervalCondition, HoldsEverySoManyMonthsFromItsStartToItsEnd) {
  EXPECT_EQ(months_when(R"(["Interval", 184, 3, 5, 185, 6])"), "..1....1....1....1......");
  EXPECT_EQ(months_when(R"(["Interval", 184, 3, 5, 185, 5])"), "..1....1....1...........");
  EXPECT_EQ(months_when(R"(["Interval", 185, 1, 1, 184, 1])"), "........................");
}

TEST(IntervalCondition, EndsInDecemberWithoutAMonthAndNeverWithoutAYear) {
  EXPECT_EQ(months_when(R"(["Interval", 184, 10, 1, 184, null])"), ".........111............");
  EXPECT_EQ(months_when(R"(["Interval", 183, 12, 6, null, null])"), ".....1.....1.....1.....1");
}

TEST(IntervalCondition, CopesWithTheLargestNumbers) {
  EXPECT_TRUE(holds(R"(["Interval", -2147483648, -2147483648, 1, 2147483647, 2147483647])"));
  EXPECT_FALSE(holds(R"(["Interval", 1e30, 1, 2147483647, null, null])"));
}

TEST(FlagCondition, TakesTrueForOneAndUnsetForZero) {
  for (const char* truth : {R"(["Flag", "yes"])", R"(["Flag", "three"])", R"(["Flag", "road"])",
                            R"(["Flag", "yes", 1])", R"(["Flag", "unset", false])",
                            R"(["Flag", "road", "west"])", R"(["Flag", "unset", "==", 0])"}) {
    EXPECT_TRUE(holds(truth)) << truth;
  }
  for (const char* falsehood : {R"(["Flag", "no"])", R"(["Flag", "unset"])",
                                R"(["Flag", "three", true])", R"(["Flag", "road", "east"])"}) {
    EXPECT_FALSE(holds(falsehood)) << falsehood;
  }
}

TEST(Logic, FollowsItsTruthTablesInAnyCase) {
  for (const char* truth :
       {"true", R"(["ConstBool", true])", R"(["not", false])", R"(["and"])",
        R"(["AND", true, true])", R"(["Or", false, true])", R"(["xor", true, true, true])",
        R"(["and", ["NOT", ["or"]], ["xor", false, true]])"}) {
    EXPECT_TRUE(holds(truth)) << truth;
  }
  for (const char* falsehood :
       {"false", R"(["ConstBool", false])", R"(["not", true])", R"(["and", true, false])",
        R"(["or"])", R"(["or", false, false])", R"(["xor"])", R"(["XOR", true, true])"}) {
    EXPECT_FALSE(holds(falsehood)) << falsehood;
  }
}

TEST(Trace, ListsTheOperandsThatWereEvaluated) {
  const std::vector<std::pair<std::string, std::string>> chains{
      {"false", R"(["ConstBool"])"},
      {R"(["Interval", 1, 1, 1, null, null])", R"(["Interval"])"},
      {R"(["NOT", ["not", ["Flag", "yes"]]])", R"(["Flag","not","not"])"},
      {R"(["AND", ["not", true], true])", R"([[["ConstBool","not"]],"and"])"},
      {R"(["or", false, ["RemainNation", "==", 3], true])",
       R"([[["ConstBool"],["RemainNation"]],"or"])"},
      {R"(["xor", true, ["Date", "<", 1, 1], ["and"]])",
       R"([[["ConstBool"],["Date"],[[],"and"]],"xor"])"},
      {R"(["not", ["Or"]])", R"([[],"or","not"])"}};
  for (const auto& [condition, chain] : chains) EXPECT_EQ(evaluated(condition).chain, chain);
}

}  // namespace
}  // namespace guandu::world::test
