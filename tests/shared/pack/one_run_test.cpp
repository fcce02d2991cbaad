// A slip neither hides another nor brings messages in its train.
#include <set>
#include <span>

#include "sample.hpp"

namespace guandu::test {
namespace {

struct Slip {
  const char* file;
  const char* pointer;
  const char* value;
};

// Each gives one message, and none bears on what another is about.
constexpr auto unrelated_slips = std::to_array<Slip>({
    {terrain_file, "/G/defense", R"("none")"},
    {skills_file, "/spark/power", "-1"},
    {items_file, "/lance/price", R"("dear")"},
    {classes_file, "/rider/skills", R"(["charge"])"},
    {officers_file, "/cao_cao/level", "0"},
    {campaign_file, "/title", "5"},
    {ford_file, "/rewards/items/0", R"("been")"},
    {ford_file, "/post_battle_choices/0/gold", "-5"},
    {ford_file, "/post_battle_choices/1/items", R"(["rope"])"},
    {pass_file, "/rewards", R"({"gold": "much"})"},
    {pass_file, "/map/rows/0", R"("GGG?GGGGG")"},
    {pass_file, "/map/rows/1", R"("GGGGGGGG")"},
    {pass_file, "/briefing/conditional_lines/0/campaign_flags/persued", "true"},
    {pass_file, "/deployments/1/officer_id", R"("li_dian")"},
    {pass_file, "/deployments/2/skills", R"(["fly"])"},
    {pass_file, "/deployments/3/skills/0", R"("fly")"},
    {pass_file, "/deployments/3/pos", "[0, 3]"},
    {pass_file, "/deployments/3/equipment/armor", R"("robe")"},
    {pass_file, "/units/0/team", R"("foe")"},
    {pass_file, "/units/0/pos", "[0, 0]"},
    {pass_file, "/formation/cells/2", "[1, 3]"},
    {pass_file, "/roster/required_officers/1", R"("yue_jin")"},
    {pass_file, "/conditions/defeat/conditions/0/officer_ids/0", R"("yue_jin")"},
    {pass_file, "/conditions/defeat/conditions/1/unit_ids/0", R"("envoi")"},
    {pass_file, "/conditions/defeat/conditions/2/turn", "0"},
    {pass_file, "/conditions/victory/conditions/1/pos", "[8, 4]"},
    {pass_file, "/events/0/when/type", R"("dawn")"},
});

constexpr auto unrelated_stealth_slips = std::to_array<Slip>({
    {skills_file, "/volley/noise", "-1"},
    {yard_file, "/rules/stealth", R"("yes")"},
    {yard_file, "/rules/turn_order", R"("counter")"},
    {yard_file, "/map/rooms/1/id", R"("shed")"},
    {yard_file, "/map/openings/0", "[[1, 1], [3, 1]]"},
    {yard_file, "/map/walls/0", "[[5, 2], [6, 2]]"},
    {yard_file, "/map/exits/0", "[6, 0]"},
    {yard_file, "/patrols/0/nodes/0/facing", R"("left")"},
    {yard_file, "/patrols/0/nodes/1/pos", "[9, 9]"},
    {yard_file, "/ground_items/0/item_id", R"("been")"},
    {yard_file, "/traps/0/skill_id", R"("spark")"},
    {yard_file, "/deployments/0/perception/sight", "99"},
    {yard_file, "/deployments/1/pos", "[5, 0]"},
    {yard_file, "/deployments/1/ai/patrol", R"("rounds")"},
    {yard_file, "/deployments/1/ai/pickers/0/skill", R"("mend")"},
    {yard_file, "/deployments/1/ai/pickers/1/mode", R"("any")"},
});

std::multiset<std::string> places_of_problems(std::initializer_list<Slip> slips) {
  Sample sample;
  for (const Slip& slip : slips) sample.set(slip.file, slip.pointer, slip.value);
  std::multiset<std::string> places;
  for (const pack::Problem& problem : sample.load().problems) {
    places.insert(problem.file + " " + problem.path);
  }
  return places;
}

void expect_two_messages_for_any_two(std::span<const Slip> slips) {
  std::vector<std::string> alone;
  for (const Slip& slip : slips) {
    const auto places = places_of_problems({slip});
    ASSERT_EQ(places.size(), 1U) << slip.pointer;
    alone.push_back(*places.begin());
  }
  for (std::size_t i = 0; i < alone.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      EXPECT_EQ(places_of_problems({slips[i], slips[j]}), (std::multiset{alone[i], alone[j]}));
    }
  }
}

TEST(OneRun, AnyTwoUnrelatedSlipsGiveTheirTwoMessages) {
  expect_two_messages_for_any_two(unrelated_slips);
  expect_two_messages_for_any_two(unrelated_stealth_slips);
}

TEST(OneRun, AnUnknownFounderHidesNoFlag) {
  EXPECT_EQ(places_of_problems({{campaign_file, "/initial_joined_officers/0", R"("cao")"},
                                {pass_file, "/shop/items/1/unlock_flag", R"("rich")"}})
                .size(),
            2U);
}

TEST(OneRun, ALostChapterHidesNothingBeforeIt) {
  EXPECT_EQ(places_of_problems({{campaign_file, "/scenarios/2", R"("epilogue")"},
                                {pass_file, "/shop/items/1/unlock_flag", R"("rich")"}})
                .size(),
            2U);
}

TEST(OneRun, ABadPriceIsNotAlsoReportedInTheShop) {
  EXPECT_TRUE(Sample().set(items_file, "/bean/price", "-1").fails("bean.price", "from 0 to"));
}

TEST(OneRun, ASkillInDoubtMayReachAnyFoe) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/deployments/3/pos", "[8, 4]")
                  .set(skills_file, "/spark/range", "[3, 1]")
                  .fails("spark.range", "reversed"));
}

}  // namespace
}  // namespace guandu::test
