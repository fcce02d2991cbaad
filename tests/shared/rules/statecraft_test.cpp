#include "shared/ai/realm/statecraft.hpp"

#include <gmock/gmock.h>

#include <set>

#include "shared/ai/realm/world_run.hpp"
#include "shared/conquest/month.hpp"
#include "shared/world/census.hpp"
#include "shared/world/orders/orders.hpp"
#include "tests/support/files.hpp"

namespace guandu::test {
namespace {

struct Statecraft : testing::Test {
  explicit Statecraft(const pack::Files& files = small_pack_files())
      : pack(pack::load(files).pack) {}

  world::World after(int months) const {
    return ai::play_world(*pack, coalition, 1, months)->world;
  }

  const std::shared_ptr<const Pack> pack;
  const WorldScenario& coalition = pack->worlds.at("coalition_190");
};

struct ShippedConquest : Statecraft {
  ShippedConquest() : Statecraft(read_pack_files(source_path("data"))) {}
};

TEST_F(ShippedConquest, HasFortyCitiesAndANationForEverySeat) {
  EXPECT_GE(after(0).cities.size(), 40);
  EXPECT_GE(after(0).nations.size(), 16);
}

TEST_F(ShippedConquest, EighteenOfTwentyWorldsUnifyInSixtyYearsNoneInFiveAndUnderDifferentFlags) {
  std::multiset<NationId> winners;
  for (int seed = 1; seed <= 20; ++seed) {
    const auto run = ai::play_world(*pack, coalition, seed, 60 * 12);
    ASSERT_TRUE(run) << run.error();
    EXPECT_GT(run->months, 5 * 12) << "seed " << seed;
    if (run->world.unity == world::Unity::unified) winners.insert(world::sole_owner(run->world));
  }
  EXPECT_GE(winners.size(), 18);
  EXPECT_GE(std::set(winners.begin(), winners.end()).size(), 4);
}

TEST_F(Statecraft, NationsDevelopHireRecruitMarchAndAttackWithOrdersThatTheRulesTake) {
  world::Draft draft = *conquest::found_conquest(*pack, coalition, numbered_seed(1));
  std::set<std::size_t> kinds;
  for (int month = 0; month < 48; ++month) {
    const std::vector<world::Order> orders = ai::plan_month(draft.world);
    for (const world::Order& order : orders) {
      ASSERT_EQ(world::check_order(draft.world, order), allowed);
      kinds.insert(order.deed.index());
    }
    ASSERT_EQ(std::ranges::adjacent_find(orders, {}, &world::Order::officer), orders.end());
    conquest::play_month(draft, {}, {orders});
  }
  for (const world::Deed& deed : std::vector<world::Deed>{
           world::Develop{}, world::Hire{}, world::Recruit{}, world::Move{}, world::Attack{}}) {
    EXPECT_TRUE(kinds.contains(deed.index())) << deed.index();
  }
}

TEST_F(Statecraft, MostAttacksSucceed) {
  world::Draft draft = *conquest::found_conquest(*pack, coalition, numbered_seed(2));
  int attacks = 0;
  int captures = 0;
  for (int month = 0; month < 72; ++month) {
    for (const auto& clash :
         conquest::play_month(draft, {}, {ai::plan_month(draft.world)}).clashes) {
      ++attacks;
      captures += clash.captured ? 1 : 0;
    }
  }
  EXPECT_GT(attacks, 30);
  EXPECT_GT(2 * captures, attacks);
}

TEST_F(Statecraft, NoCouncilSeesAPersonsOrdersAndAdvisersNeverMarch) {
  const world::World world = after(36);
  const NationId led = world.nations.front().id;
  const world::Officer& ruler = *world::ruler_of(world, led);
  const auto plan = [&](std::vector<world::Order> given) {
    std::vector<std::pair<OfficerId, std::size_t>> others;
    const bool is_left_to_advisers = given.empty();
    for (const world::Order& order : ai::plan_month(world, {{led, {std::move(given), true}}})) {
      if (world.find(order.officer)->nation != led) {
        others.emplace_back(order.officer, order.deed.index());
      } else if (is_left_to_advisers) {
        EXPECT_FALSE(std::holds_alternative<world::Attack>(order.deed));
        EXPECT_FALSE(std::holds_alternative<world::Move>(order.deed));
      }
    }
    return others;
  };
  EXPECT_EQ(plan({}), plan({{ruler.id, world::Attack{world.city(ruler.city).neighbours.back()}}}));
}

}  // namespace
}  // namespace guandu::test
