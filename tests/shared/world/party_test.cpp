#include "realm.hpp"
#include "shared/world/month.hpp"

namespace guandu::world::test {
namespace {

using GrantGold = ActionTest;

TEST_F(GrantGold, AddsUpWithoutOverflow) {
  run(R"(["GrantGold", 2000000000], ["GrantGold", 2000000000], ["GrantGold", -3.0])");
  EXPECT_EQ(ledger.gold_granted, 3'999'999'997);
}

using GrantItem = ActionTest;

TEST_F(GrantItem, GivesOneOrAsManyAsItSaysUpTo99) {
  run(R"(["GrantItem", "bean"], ["GrantItem", "bean", 3])");
  EXPECT_THAT(ledger.items_granted, ElementsAre(testing::Pair("bean", 4)));
  run(R"(["GrantItem", "bean", 2147483647])");
  EXPECT_EQ(ledger.items_granted["bean"], 99);
}

using SetFlag = ActionTest;

TEST_F(SetFlag, SetsTrueOrAValueThatLaterRowsSee) {
  add_row(EventTarget::month, note("too early"), R"(["Flag", "a"])");
  add_row(EventTarget::month, R"(["SetFlag", "a"], ["SetFlag", "b", 3], ["SetFlag", "c", "west"])");
  add_row(EventTarget::month, note("seen"), R"(["Flag", "b", ">", 2])");
  turn_month(*this);
  EXPECT_EQ(flags, (Flags{{"a", true}, {"b", 3}, {"c", std::string("west")}}));
  EXPECT_EQ(news(), "seen|");
}

}  // namespace
}  // namespace guandu::world::test
