#include <gmock/gmock.h>

#include "shared/ai/quartermaster.hpp"
#include "shared/campaign/armory.hpp"
#include "shared/campaign/shop.hpp"
#include "tests/shared/fixtures/saga.hpp"

namespace guandu::test {
namespace {

struct Camp : Saga {
  explicit Camp(int gold, const std::vector<ShopEntry>& entries = {}) {
    progress.gold = gold;
    for (const ShopEntry& entry : entries) shop().entries.push_back({{}, entry});
  }

  Shop& shop() const { return scenario("one").shop; }
  Verdict buy(const std::string& item) { return campaign::buy(progress, *pack, item); }
  Verdict sell(const campaign::Sale& sale) { return campaign::sell(progress, *pack, sale); }
  Verdict enhance(const campaign::GearPlace& at) { return campaign::enhance(progress, *pack, at); }
  Verdict repair(const campaign::GearPlace& at) { return campaign::repair(progress, *pack, at); }
  Verdict outfit(const std::string& member, Slot slot, Serial serial) {
    return campaign::outfit(progress, *pack, member, slot, serial);
  }
};

TEST(Shop, TakesThePriceAndTheNextBattleHasTheGoods) {
  Camp camp(350, {{"bean"}, {"sword"}});
  EXPECT_EQ(camp.buy("bean"), allowed);
  EXPECT_EQ(camp.buy("sword"), allowed);
  EXPECT_EQ(camp.progress.gold, 0);
  const Inventory taken_along = camp.march().inventory();
  EXPECT_EQ(taken_along.consumables.at("bean"), 1);
  EXPECT_EQ(taken_along.gear.at(0).gear, Gear{"sword"});
}

TEST(Shop, SellsOnlyWhatIsListedPricedAndAffordable) {
  Camp camp(299, {{"sword"}, {"seal"}});
  const campaign::Progress before = camp.progress;
  EXPECT_EQ(camp.buy("bean"), Rejection::not_for_sale);
  EXPECT_EQ(camp.buy("moon"), Rejection::not_for_sale);
  EXPECT_EQ(camp.buy("seal"), Rejection::not_for_sale);
  EXPECT_EQ(camp.buy("sword"), Rejection::not_enough_gold);
  EXPECT_TRUE(camp.progress == before);
}

TEST(Shop, AddsConditionalItemsWhenTheirFlagsMatch) {
  Camp camp(100);
  camp.shop().entries.push_back({{{"rested", true}}, {"bean"}});
  EXPECT_EQ(camp.buy("bean"), Rejection::not_for_sale);
  camp.progress.flags["rested"] = true;
  EXPECT_EQ(camp.buy("bean"), allowed);
}

TEST(Shop, ShowsALockedItemButSellsItOnlyOnceItsFlagIsSet) {
  Camp camp(100, {{.item_id = "bean", .unlock_flag = "rested"}});
  camp.progress.flags["rested"] = false;
  EXPECT_TRUE(campaign::wares_of(camp.progress, *camp.pack).at(0).locked);
  EXPECT_EQ(camp.buy("bean"), Rejection::locked);
  camp.progress.flags["rested"] = true;
  EXPECT_EQ(camp.buy("bean"), allowed);
}

TEST(Shop, RunsOutOfFiniteStockAndSellingDoesNotRefillIt) {
  Camp camp(500, {{"bean", 2}});
  EXPECT_EQ(camp.buy("bean"), allowed);
  EXPECT_EQ(campaign::wares_of(camp.progress, *camp.pack).at(0).stock, 1);
  EXPECT_EQ(camp.buy("bean"), allowed);
  EXPECT_EQ(camp.sell({"bean"}), allowed);
  campaign::reconcile(camp.progress, *camp.pack);
  EXPECT_EQ(camp.buy("bean"), Rejection::sold_out);
}

TEST(Shop, OfTheNextScenarioHasItsOwnStock) {
  Camp camp(500, {{"bean", 1}, {"wine"}});
  camp.scenario("two").shop.entries = {{{}, {"bean", 1}}};
  EXPECT_EQ(camp.buy("bean"), allowed);
  camp.advance();
  EXPECT_EQ(camp.buy("bean"), allowed);
  EXPECT_EQ(camp.buy("wine"), Rejection::not_for_sale);
}

TEST(Shop, AddsUpTheOpenStockOfAnItemListedTwice) {
  const Camp camp(0, {{"bean", 1}, {"bean", 5, "rested"}, {"bean", 2}});
  const auto wares = campaign::wares_of(camp.progress, *camp.pack);
  ASSERT_EQ(wares.size(), 1U);
  EXPECT_EQ(wares[0].stock, 3);
}

TEST(Shop, TakesNoGoldForWhatCannotBeCarried) {
  Camp camp(50, {{"bean"}});
  camp.progress.inventory.consumables["bean"] = 999;
  EXPECT_EQ(camp.buy("bean"), Rejection::inventory_full);
  EXPECT_EQ(camp.progress.gold, 50);
}

TEST(Selling, PaysHalfThePriceRoundedDownOnce) {
  Camp camp(0);
  camp.progress.inventory.consumables["wine"] = 1;
  const Serial sword = camp.acquire({"sword"});
  EXPECT_EQ(camp.sell({"wine"}), allowed);
  EXPECT_EQ(camp.sell({.serial = sword}), allowed);
  camp.acquire({"sword"});
  EXPECT_EQ(camp.sell({"wine"}), Rejection::item_not_held);
  EXPECT_EQ(camp.sell({.serial = sword}), Rejection::item_not_held);
  EXPECT_EQ(camp.progress.gold, 37 + 150);
}

TEST(Selling, FollowsTheShopsOwnRateAndTheWear) {
  Camp camp(0);
  camp.shop().sell_percent = 30;
  EXPECT_EQ(camp.sell({.serial = camp.acquire({.item_id = "glass_sword", .wear = 1})}), allowed);
  EXPECT_EQ(camp.progress.gold, 30);
}

TEST(Selling, NeverTakesAnythingForNothing) {
  Camp camp(0);
  EXPECT_EQ(camp.sell({.serial = camp.acquire({"seal"})}), Rejection::not_wanted);
  camp.shop().sell_percent = 0;
  EXPECT_EQ(camp.sell({.serial = camp.acquire({"sword"})}), Rejection::not_wanted);
  EXPECT_EQ(camp.progress.inventory.gear.size(), 2U);
}

TEST(Armory, ChangesAreInTheSaveAtOnceAndOutlastADefeat) {
  Camp camp(0);
  EXPECT_EQ(camp.outfit("cao", Slot::weapon, camp.acquire({"bow"})), allowed);
  Game game = camp.march();
  game.send(host_seat, battle::Resign{});
  campaign::take_result(camp.progress, *camp.pack, campaign::result_of(game.state), 0);
  const Game retry = camp.march();
  EXPECT_EQ(retry['A'].sheet().range, (Range{1, 3}));
  EXPECT_EQ(retry.inventory().gear.at(0).gear, Gear{"sword"});
}

TEST(Armory, GivesUpAnOfficersStartingGearOnlyOnce) {
  Camp camp(0);
  EXPECT_EQ(camp.outfit("cao", Slot::weapon, Serial::none), allowed);
  EXPECT_EQ(camp.outfit("cao", Slot::weapon, Serial::none), Rejection::slot_empty);
  EXPECT_EQ(camp.march()['A'].stat(Stat::attack), 13);
}

TEST(Armory, ServesOnlyTheComingBattlesOfficersByTheSlotRules) {
  Camp camp(0);
  camp.progress.joined_officers.emplace_back("ren");
  const Serial sword = camp.acquire({"sword"});
  for (const char* outsider : {"yuan", "ren", "z"}) {
    EXPECT_EQ(camp.outfit(outsider, Slot::weapon, sword), Rejection::unknown_officer) << outsider;
  }
  EXPECT_EQ(camp.outfit("dun", Slot::weapon, camp.acquire({"axe"})), Rejection::cannot_wear);
}

TEST(Smith, RaisesOnePieceAPointAtATimeForARisingPriceUpToThree) {
  Camp camp(1000);
  const Serial spare = camp.acquire({"sword"});
  for (const int left : {850, 550, 100}) {
    EXPECT_EQ(camp.enhance({.member = "cao"}), allowed);
    EXPECT_EQ(camp.progress.gold, left);
  }
  EXPECT_EQ(camp.enhance({.member = "cao"}), Rejection::cannot_enhance);
  EXPECT_EQ(camp.enhance({spare}), Rejection::not_enough_gold);
  EXPECT_EQ(camp.outfit("dun", Slot::weapon, spare), allowed);
  const Game game = camp.march();
  EXPECT_EQ(game['A'].stat(Stat::attack), 13 + 3 + 3);
  EXPECT_EQ(game['A'].stat(Stat::defense), 5);
  EXPECT_EQ(game['B'].stat(Stat::attack), 10 + 2 + 3);
}

TEST(Smith, HonoursAnItemsOwnLimitAndLeavesThePricelessAlone) {
  Camp camp(1000);
  camp.pack->defs.items.at("drum").max_enhancement = 1;
  const Serial drum = camp.acquire({"drum"});
  EXPECT_EQ(camp.enhance({drum}), allowed);
  EXPECT_EQ(camp.enhance({drum}), Rejection::cannot_enhance);
  EXPECT_EQ(camp.enhance({camp.acquire({"seal"})}), Rejection::cannot_enhance);
}

TEST(Smith, RepairsForAShareOfThePriceAndKeepsTheEnhancement) {
  Camp camp(150);
  const Serial broken = camp.acquire({"glass_sword", 1, 2});
  EXPECT_EQ(camp.repair({broken}), allowed);
  EXPECT_EQ(camp.progress.gold, 50);
  EXPECT_EQ(*find_gear(camp.progress.inventory, broken), (Gear{"glass_sword", 1, 0}));
  EXPECT_EQ(camp.repair({broken}), Rejection::not_worn_down);
  EXPECT_EQ(camp.repair({camp.acquire({"glass_sword", 0, 1})}), allowed);
  EXPECT_EQ(camp.progress.gold, 0);
}

TEST(Camp, IsShutWhileTheCalendarRuns) {
  Camp camp(1000);
  camp.scenario("two").shop.entries = {{{}, {"bean"}}};
  const Serial worn = camp.acquire({"glass_sword", 0, 1});
  camp.win();
  EXPECT_EQ(camp.buy("bean"), Rejection::wrong_stage);
  EXPECT_EQ(camp.sell({.serial = worn}), Rejection::wrong_stage);
  EXPECT_EQ(camp.outfit("cao", Slot::weapon, worn), Rejection::wrong_stage);
  EXPECT_EQ(camp.enhance({worn}), Rejection::wrong_stage);
  EXPECT_EQ(camp.repair({worn}), Rejection::wrong_stage);
}

TEST(Drill, RaisesThoseWhoLagToTheMinimumLevelInCampAndInBattleAlike) {
  Camp camp(0);
  camp.progress.roster["cao"] = fresh_career({.officer_id = "cao", .level = 9}, camp.pack->defs);
  camp.scenario("one").roster.min_level = 4;
  const Game game = camp.march();
  EXPECT_EQ(game.career('A').level, 9);
  EXPECT_EQ(std::tie(game.career('B').level, game.career('B').class_id), std::tuple(4, "knight"));
  EXPECT_EQ(game.career('z').level, 1);
  EXPECT_EQ(campaign::members_of(camp.progress, *camp.pack).at(1).career, game.career('B'));
  camp.win(game);
  EXPECT_EQ(camp.progress.roster.at("dun").level, 4);
}

TEST(Quartermaster, StocksUpBuysTheBestBargainAndSellsWhatNobodyWants) {
  Camp camp(600, {{"bean"}, {"drum"}, {"vest"}, {"axe"}});
  camp.acquire({"axe"});
  ai::provision(camp.progress, *camp.pack);
  EXPECT_EQ(camp.progress.inventory.consumables.at("bean"), 4);
  EXPECT_THAT(camp.progress.inventory.gear, testing::IsEmpty());
  for (const char* officer : {"cao", "dun"}) {
    EXPECT_EQ(camp.progress.roster.at(officer).equipment[Slot::armor], Gear{"vest"});
  }
  EXPECT_EQ(camp.progress.gold, 600 + 100 - (4 * 50) - (2 * 100));
}

}  // namespace
}  // namespace guandu::test
