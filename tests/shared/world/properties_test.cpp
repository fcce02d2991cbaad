#include <set>

#include "realm.hpp"
#include "shared/conquest/month.hpp"
#include "shared/conquest/offers.hpp"
#include "shared/world/events/rows.hpp"
#include "shared/world/month.hpp"
#include "shared/world/orders/orders.hpp"
#include "tests/support/scale.hpp"

namespace guandu::world::test {
namespace {

// Each # stands for a number.
constexpr std::array action_forms{R"(["ProcessIncome", "gold"])",
                                  R"(["ProcessSemiAnnual", "rice"])",
                                  R"(["RaiseDisaster"])",
                                  R"(["UpdateCitySupply"])",
                                  R"(["ChangeCity", ["cities", #], {"pop": #, "trust": #}])",
                                  R"(["ChangeCity", "free", {"def": #, "wall": #, "trade": #}])",
                                  R"(["RaiseNPCNation"])",
                                  R"(["BlockScoutAction"])",
                                  R"(["UnblockScoutAction"])",
                                  R"(["RaiseInvader", #, #, #, #])",
                                  R"(["AutoDeleteInvader", #])",
                                  R"(["InvaderEnding"])",
                                  R"(["NewYear"])",
                                  R"(["AddGlobalBetray", #, #])",
                                  R"(["CreateManyNPC", #, #])",
                                  R"(["RegNPC", #, "A", #, #, #, #, #, #, #])",
                                  R"(["RegNPC", 0, "B", 0, 1, 1, 50, 50, 50, 1, #, 300])",
                                  R"(["RegNeutralNPC", #, "C", #, #, #, #, #, #, 100, #])",
                                  R"(["CreateAdminNPC"])",
                                  R"(["LostUniqueItem", #])",
                                  R"(["OpenNationBetting", 2, #])",
                                  R"(["OpenNationBetting", #])",
                                  R"(["FinishNationBetting", #])",
                                  R"(["NoticeToHistoryLog", "x", #])",
                                  R"(["GrantGold", #])",
                                  R"(["SetFlag", "a", #])"};

template <typename Number>
std::string filled_in(std::string_view form, Number number) {
  std::string text;
  for (const char letter : form) text += letter == '#' ? number() : std::string(1, letter);
  return text;
}

bool is_accepted(const std::string& action) {
  return check_row({.condition = "true", .actions = '[' + action + ']'}).empty();
}

void add_random_rows(Realm& realm, Stream& dice) {
  for (int rows = 0; rows < 12;) {
    const std::string action =
        filled_in(dice.choice(action_forms), [&] { return std::to_string(dice.between(0, 8)); });
    if (!is_accepted(action)) continue;
    const std::string condition = filled_in(R"(["Interval", 181, #, #, null, null])",
                                            [&] { return std::to_string(dice.between(1, 60)); });
    const auto target = static_cast<EventTarget>(dice.between(0, 4));
    const bool monthly = target == EventTarget::pre_month || target == EventTarget::month;
    realm.add_row(target, action, monthly ? condition : "true", dice.between(0, 9999));
    ++rows;
  }
}

// Legal now, though what comes before it in the month may spoil it.
std::vector<Order> random_orders(const World& world, Stream& dice) {
  std::vector<Order> orders;
  for (const Officer& officer : world.officers) {
    if (officer.nation == nobody) continue;
    std::vector<Order> choices = conquest::likely_orders(world, officer.id);
    for (int more = 0; more < 5; ++more) {
      choices.push_back({officer.id, Assign{dice.choice(world.officers).id,
                                            dice.choice(world.cities).id, dice.between(0, 11)}});
    }
    choices.push_back({officer.id, SetPolicy{dice.between(0, 40), dice.between(0, 300)}});
    std::erase_if(choices, [&](const Order& order) { return check_order(world, order); });
    if (!choices.empty()) orders.push_back(dice.choice(choices));
  }
  return orders;
}

bool nobody_fights_twice(const conquest::Marches& marches) {
  std::set<OfficerId> officers;
  std::set<CityId> cities;
  for (const conquest::Siege& siege : marches.sieges) {
    if (!cities.insert(siege.city).second) return false;
    for (const auto* side : {&siege.attackers, &siege.defenders}) {
      for (const OfficerId id : *side) {
        if (!officers.insert(id).second) return false;
      }
    }
  }
  return true;
}

struct Coverage {
  std::set<std::size_t> kinds_of_order;
  std::set<EventTarget> targets;
};

World after_random_play(int seed, Coverage& coverage) {
  Realm realm(tiny_scenario_with_default_rows(), std::to_string(seed));
  Stream dice(std::to_string(seed));
  realm.add_city(5, qiang);
  if (dice.bit()) realm.world.hooks = {Hook::move_to_troop_leader, Hook::gather_troop};
  add_random_rows(realm, dice);
  for (int month = 0; month < 100 && realm.world.officers.size() < 150; ++month) {
    const std::vector<Order> orders = random_orders(realm.world, dice);
    for (const Order& order : orders) coverage.kinds_of_order.insert(order.deed.index());
    EXPECT_TRUE(nobody_fights_twice(conquest::marches_of(realm.world, orders)));
    conquest::play_month(realm, {}, {.orders = orders, .people = {wei}});
    EXPECT_THAT(realm.faults(), IsEmpty()) << "seed " << seed << ", month " << month;
    if (testing::Test::HasFailure()) break;
  }
  for (const Firing& firing : realm.ledger.firings) coverage.targets.insert(firing.target);
  return realm.world;
}

TEST(RandomPlay, KeepsEveryFigureInRangeAndEveryIdResolving) {
  Coverage coverage;
  for (int seed = 0; seed < 20 * guandu::test::test_scale() && !HasFailure(); ++seed) {
    after_random_play(seed, coverage);
  }
  EXPECT_THAT(coverage.kinds_of_order, SizeIs(std::variant_size_v<Deed>));
  EXPECT_THAT(coverage.targets,
              testing::IsSupersetOf({EventTarget::occupy_city, EventTarget::destroy_nation}));
}

TEST(RandomPlay, FollowsFromItsSeed) {
  Coverage coverage;
  EXPECT_TRUE(after_random_play(1, coverage) == after_random_play(1, coverage));
}

TEST(ExtremeArguments, AreRefusedOrLeaveASoundWorld) {
  int accepted = 0;
  for (const std::string_view form : action_forms) {
    for (const char* number :
         {"2147483647", "-2147483648", "1e300", "-1e300", "0", "0.000001", "-0.000001"}) {
      const std::string action = filled_in(form, [&] { return std::string(number); });
      if (form.find('#') == std::string_view::npos || !is_accepted(action)) continue;
      ++accepted;
      Realm realm(tiny_scenario_with_default_rows());
      realm.world.date = {184, 12};
      realm.add_row(EventTarget::pre_month, action);
      turn_month(realm);
      EXPECT_THAT(realm.faults(), IsEmpty()) << action;
    }
  }
  EXPECT_GT(accepted, 60);
}

}  // namespace
}  // namespace guandu::world::test
