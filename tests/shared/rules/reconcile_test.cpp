#include <gmock/gmock.h>

#include <functional>

#include "shared/campaign/repin.hpp"
#include "shared/pack/save_file.hpp"
#include "tests/shared/fixtures/saga.hpp"

namespace guandu::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// `one` is won. Of its choices, `chase` brings yuan and `rest` brings ren.
Saga past_a_choice(Flags flags) {
  Saga saga;
  saga.advance();
  saga.scenario("one").choices = {
      {.id = "chase", .set_flags = {{"chased", true}}, .rewards = {90, {"drum"}, {"yuan"}}},
      {.id = "rest", .set_flags = {{"rested", true}}, .rewards = {.join_officers = {"ren"}}}};
  saga.progress.flags = std::move(flags);
  return saga;
}

std::vector<std::string> reconciled(Saga& saga) {
  campaign::reconcile(saga.progress, *saga.pack);
  return saga.progress.joined_officers;
}

TEST(Reconcile, BringsOfficersAddedToAWonScenarioAndNothingElse) {
  Saga saga;
  saga.advance();
  campaign::Progress expected = saga.progress;
  expected.joined_officers = {"cao", "yuan"};
  saga.scenario("one").rewards = {300, {"bean"}, {"yuan"}, {"dun"}};
  saga.scenario("two").rewards.join_officers = {"ren"};
  reconciled(saga);
  EXPECT_TRUE(saga.progress == expected);
}

TEST(Reconcile, GoesInCampaignOrderWhateverTheOrderOfWinning) {
  Saga saga;
  saga.progress.completed_scenarios = {"two", "one"};
  saga.scenario("one").rewards = {.join_officers = {"yuan"}, .leave_officers = {"dun"}};
  saga.scenario("two").rewards = {.join_officers = {"dun"}, .leave_officers = {"yuan"}};
  EXPECT_THAT(reconciled(saga), ElementsAre("cao", "dun"));
}

TEST(Reconcile, TrustsTheLedgerOverTheFlags) {
  Saga saga = past_a_choice({{"chased", true}});
  saga.progress.applied_choices["one"] = "rest";
  EXPECT_THAT(reconciled(saga), ElementsAre("cao", "dun", "ren"));
  EXPECT_EQ(saga.progress.flags, (Flags{{"chased", true}}));
}

TEST(Reconcile, BackfillsTheOneChoiceThatMatchesWithoutPayingIt) {
  Saga saga = past_a_choice({{"chased", true}, {"rested", false}});
  EXPECT_THAT(reconciled(saga), ElementsAre("cao", "dun", "yuan"));
  EXPECT_EQ(saga.progress.applied_choices.at("one"), "chase");
  EXPECT_EQ(saga.progress.gold, 0);
  EXPECT_THAT(saga.progress.inventory.gear, IsEmpty());
}

TEST(Reconcile, BackfillsNothingWhenNoChoiceOrSeveralMatch) {
  for (const Flags& flags : {Flags{}, Flags{{"chased", true}, {"rested", true}}}) {
    Saga saga = past_a_choice(flags);
    EXPECT_THAT(reconciled(saga), ElementsAre("cao", "dun"));
    EXPECT_THAT(saga.progress.applied_choices, IsEmpty());
  }
}

TEST(Reconcile, DoesNotMakeAChoiceThatIsStillPending) {
  Saga saga = past_a_choice({{"chased", true}});
  saga.progress.pending_choice_scenario_id = "one";
  EXPECT_THAT(reconciled(saga), ElementsAre("cao", "dun"));
}

TEST(Reconcile, ReopensACompletedCampaignThatHasGrown) {
  Saga saga;
  for (int battle = 0; battle < 3; ++battle) saga.advance();
  saga.pack->scenarios["four"] = saga.scenario("three");
  saga.pack->campaigns.at("saga").chapters.push_back({"four", "Four", {190, 1}});
  reconciled(saga);
  EXPECT_EQ(saga.progress.current_scenario_id, "four");
  EXPECT_EQ(saga.progress.target_date, (Date{190, 1}));
}

// A save that uses something of every kind.
Saga well_travelled() {
  Saga saga = past_a_choice({});
  saga.progress.applied_choices["one"] = "chase";
  saga.progress.inventory.consumables["bean"] = 1;
  saga.progress.bought["wine"] = 1;
  saga.progress.roster.at("cao").skills = {"fire"};
  saga.progress.roster["ren"] = {.class_id = "soldier", .base = {{30, 0, 10, 5, 5, 5}}};
  saga.acquire({"glass_sword", 3, 2});
  return saga;
}

using PackEdit = std::function<void(Pack&)>;

TEST(NewerPack, IsRefusedWithTheReasonWhenAnIdThatTheSaveUsesIsGone) {
  const std::vector<std::pair<std::string, PackEdit>> edits{
      {"`bean`", [](Pack& pack) { pack.defs.items.erase("bean"); }},
      {"`bean`", [](Pack& pack) { pack.defs.items.at("bean").slot = Slot::armor; }},
      {"`glass_sword`", [](Pack& pack) { pack.defs.items.erase("glass_sword"); }},
      {"`sword`", [](Pack& pack) { pack.defs.items.erase("sword"); }},
      {"`sword`", [](Pack& pack) { pack.defs.items.at("sword").type = "axe"; }},
      {"`squire`", [](Pack& pack) { pack.defs.classes.erase("squire"); }},
      {"`fire`", [](Pack& pack) { pack.defs.skills.erase("fire"); }},
      {"`dun`", [](Pack& pack) { pack.defs.officers.erase("dun"); }},
      {"`chase`", [](Pack& pack) { pack.scenarios.at("one").choices[0].id = "hunt"; }},
      {"`one`", [](Pack& pack) { pack.campaigns.at("saga").chapters[0].scenario_id = "1"; }},
      {"`two`", [](Pack& pack) { pack.campaigns.at("saga").chapters[1].scenario_id = "2"; }},
      {"`saga`", [](Pack& pack) { pack.campaigns.clear(); }},
  };
  for (const auto& [culprit, edit] : edits) {
    const Saga saga = well_travelled();
    edit(*saga.pack);
    EXPECT_THAT(campaign::obstacles_to(*saga.pack, saga.progress), ElementsAre(HasSubstr(culprit)));
  }
}

TEST(NewerPack, ThatKeepsThoseIdsTakesTheSaveAndCanReadItBack) {
  const std::vector<PackEdit> edits{
      [](Pack&) {},
      [](Pack& pack) { pack.defs.items.erase("wine"); },
      [](Pack& pack) { pack.defs.officers.erase("ren"); },
      [](Pack& pack) { pack.defs.items.at("glass_sword").durability = 1; },
      [](Pack& pack) { pack.defs.items.at("glass_sword").durability.reset(); },
      [](Pack& pack) { pack.defs.rules.max_enhancement = 1; },
      [](Pack& pack) { pack.defs.rules.exp_per_level = 10; },
      [](Pack& pack) { pack.scenarios.at("two").map.palette[0].id = "meadow"; },
  };
  for (std::size_t index = 0; index < edits.size(); ++index) {
    Saga saga = well_travelled();
    edits[index](*saga.pack);
    EXPECT_THAT(campaign::obstacles_to(*saga.pack, saga.progress), IsEmpty()) << index;
    reconciled(saga);
    const auto read = pack::read_progress(pack::write_progress(saga.progress), *saga.pack);
    EXPECT_TRUE(read.save) << index << ": " << describe(read.problems.at(0));
  }
}

TEST(NewerPack, RebalancesSavedOfficersThroughTheirClassAndGear) {
  Saga saga;
  saga.advance();
  saga.pack->defs.items.at("sword").bonuses[Stat::attack] = 7;
  saga.pack->defs.classes.at("soldier").move = 5;
  const Game game = saga.march();
  EXPECT_EQ(game['A'].stat(Stat::attack), 13 + 7);
  EXPECT_EQ(game['A'].sheet().move, 5);
}

}  // namespace
}  // namespace guandu::test
