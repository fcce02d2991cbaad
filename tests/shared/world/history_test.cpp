#include "realm.hpp"

namespace guandu::world::test {
namespace {

using NoticeToHistoryLog = ActionTest;

TEST_F(NoticeToHistoryLog, HasType2UnlessGivenOneWhichIsClampedAndANullTextIsEmpty) {
  run(R"(["NoticeToHistoryLog", "<b>官渡"], ["NoticeToHistoryLog", "{x}", 6],
         ["NoticeToHistoryLog", null, 99], ["NoticeToHistoryLog", "y", -1])");
  EXPECT_THAT(ledger.notices,
              ElementsAre(Notice{{184, 5}, 2, "<b>官渡"}, Notice{{184, 5}, 6, "{x}"},
                          Notice{{184, 5}, 8, ""}, Notice{{184, 5}, 0, "y"}));
}

TEST(Markup, HasALetterForEachColour) {
  using enum Ink;
  std::vector<Ink> inks;
  for (const char letter : std::string_view("RBGMCLSODYW")) {
    inks.push_back(spans_of(std::string{'<', letter, '>', 'x'}).at(0).ink);
  }
  EXPECT_THAT(
      inks, ElementsAre(red, blue, green, magenta, cyan, lime, sky, orange, orange, yellow, white));
}

TEST(Markup, NestsAndClosesTheLatestTag) {
  EXPECT_THAT(spans_of("<R>a<1>b<G>c</></>d</>e<Y1>f"),
              ElementsAre(Span{"a", Ink::red}, Span{"b", Ink::red, false, true},
                          Span{"c", Ink::green, false, true}, Span{"d", Ink::red}, Span{"e"},
                          Span{"f", Ink::yellow, false, true}));
}

TEST(Markup, TakesASmallBForBoldAndACapitalForBlue) {
  EXPECT_THAT(
      spans_of("<b>a<B>b</b>c"),
      ElementsAre(Span{"a", Ink::plain, true}, Span{"b", Ink::blue, true}, Span{"c", Ink::blue}));
}

TEST(Markup, LeavesAnythingElseAsText) {
  const std::string text = "<script>1 < 2</script> <r> <X> </b> </> 官渡 <";
  EXPECT_THAT(spans_of(text), ElementsAre(Span{text}));
}

TEST(Prefix, FollowsTheType) {
  std::vector<std::string> prefixes;
  for (int type = 0; type <= 8; ++type) prefixes.push_back(prefix_of({{184, 5}, type}));
  EXPECT_THAT(prefixes, ElementsAre("", "<C>●</> ", "<C>●</> Year 184, month 5: ",
                                    "<C>●</> Year 184: ", "<C>●</> Month 5: ", "<S>◆</> ",
                                    "<S>◆</> Year 184, month 5: ", "<R>★</> ",
                                    "<R>★</> Year 184, month 5: "));
}

}  // namespace
}  // namespace guandu::world::test
