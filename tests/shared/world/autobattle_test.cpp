#include "shared/autobattle/autobattle.hpp"

#include <gmock/gmock.h>

#include <deque>
#include <set>

namespace guandu::autobattle::test {
namespace {

using testing::ElementsAre;

constexpr AutoSkill healing{.kind = AutoSkill::Kind::heal, .chance = 30, .count = 1, .amount = 30};
constexpr AutoSkill sweep{
    .kind = AutoSkill::Kind::strike, .chance = 30, .count = 2, .percent = 120};
constexpr Prize bounty{1000, 1234};

constexpr FighterId ours(int slot) { return {Team::player, slot}; }
constexpr FighterId theirs(int slot) { return {Team::enemy, slot}; }

// Stats are HP, MP, attack, defence, intellect and agility.
Fighter hero(std::optional<AutoSkill> skill = {}, int slot = 0) {
  return fighter_of({.slot = slot}, {{38, 0, 13, 8, 12, 8}}, skill);
}
Fighter bandit(int slot = 0) { return fighter_of({.slot = slot}, {{34, 0, 11, 5, 4, 6}}); }

Fighter with_hp(Fighter fighter, int hp) {
  fighter.figure.hp = hp;
  return fighter;
}

// After `draws`, no skill triggers, the first candidate is picked, and every roll is 100.
Record fought(const LineUps& sides, std::deque<int> draws = {}) {
  return fight(sides, bounty, Dice([&](int faces) {
                 if (draws.empty()) return faces == 100 ? 99 : faces == 21 ? 10 : 0;
                 const int drawn = draws.front();
                 draws.pop_front();
                 EXPECT_LT(drawn, faces);
                 return drawn;
               }));
}

std::vector<Action> part_of(const Record& record, std::size_t first, std::size_t count) {
  const auto part = std::span(record.script).subspan(first, count);
  return {part.begin(), part.end()};
}

std::vector<FighterId> attackers_in(const Record& record) {
  std::vector<FighterId> attackers;
  for (const Action& action : record.script) {
    if (const auto* attack = std::get_if<Attack>(&action)) attackers.push_back(attack->fighter);
  }
  return attackers;
}

int first_damage(const Fighter& striker, const Fighter& target, int roll) {
  return std::get<Hurt>(fought({{{striker}, {target}}}, {0, roll - 90}).script.at(1))
      .targets.at(0)
      .amount;
}

TEST(AutoBattle, MapsFinalStatsToItsOwn) {
  const auto mapped = [](const Fighter& one) {
    return std::vector{one.figure.hp, one.attack, one.defense, one.morale};
  };
  EXPECT_THAT(mapped(hero()), ElementsAre(190, 52, 32, 28));
  EXPECT_THAT(mapped(bandit()), ElementsAre(170, 44, 20, 16));
}

TEST(AutoBattle, DealsDamageByLevelAttackDefenceAndRoll) {
  Fighter striker{.attack = 42};
  const Fighter target{.defense = 27};
  EXPECT_EQ(first_damage(striker, target, 90), 30);
  EXPECT_EQ(first_damage(striker, target, 100), 33);
  EXPECT_EQ(first_damage(striker, target, 110), 36);
  striker.figure.level = 11;
  EXPECT_EQ(first_damage(striker, target, 100), 43);
}

TEST(AutoBattle, AlwaysHurts) { EXPECT_EQ(first_damage({}, {.defense = 999}, 90), 1); }

TEST(AutoBattle, DuelIsWonInRoundFiveAndPays) {
  const Record duel = fought({{{hero()}, {bandit()}}});
  EXPECT_EQ(part_of(duel, 0, 4),
            (std::vector<Action>{Attack{ours(0)}, Hurt{{{theirs(0), 42, 128}}}, Attack{theirs(0)},
                                 Hurt{{{ours(0), 32, 158}}}}));
  EXPECT_EQ(duel.script.back(), Action(Die{{theirs(0)}}));
  EXPECT_EQ(std::tuple(duel.outcome, duel.rounds), std::tuple(Outcome::win, 5));
  EXPECT_EQ(hp_at_the_end(duel, Team::player, hero().figure), 62);
  EXPECT_EQ(hp_at_the_end(duel, Team::enemy, bandit().figure), 0);
  EXPECT_EQ(duel.prize, bounty);
}

TEST(AutoBattle, StrikeHitsDistinctFoesAndOneAtExactlyZeroNeverActs) {
  const Record record =
      fought({{{hero(sweep)}, {with_hp(bandit(2), 50), bandit(0), bandit(1)}}}, {29, 2, 0, 10, 0});
  EXPECT_EQ(
      part_of(record, 0, 4),
      (std::vector<Action>{Effect{ours(0), AutoSkill::Kind::strike}, Attack{ours(0)},
                           Hurt{{{theirs(2), 50, 0}, {theirs(1), 44, 126}}}, Die{{theirs(2)}}}));
  EXPECT_THAT(attackers_in(record), testing::Not(testing::Contains(theirs(2))));
}

TEST(AutoBattle, StrikeHitsALoneFoeOnce) {
  EXPECT_EQ(fought({{{hero(sweep)}, {bandit()}}}, {0}).script.at(2),
            Action(Hurt{{{theirs(0), 50, 120}}}));
}

TEST(AutoBattle, SkillNeedsADrawBelowItsChance) {
  EXPECT_EQ(fought({{{hero(sweep)}, {bandit()}}}, {30}).script.at(0), Action(Attack{ours(0)}));
}

// The first blow leaves 180 of 190 HP.
TEST(AutoBattle, HealReportsWhatItRestoredAndTheAttackFollows) {
  Fighter quick = bandit();
  quick.morale = 99;
  quick.attack = 0;
  EXPECT_EQ(part_of(fought({{{hero(healing)}, {quick}}}, {0, 10, 29}), 1, 5),
            (std::vector<Action>{Hurt{{{ours(0), 10, 180}}}, Effect{ours(0), AutoSkill::Kind::heal},
                                 AddHp{{{ours(0), 10, 190}}}, Attack{ours(0)},
                                 Hurt{{{theirs(0), 42, 128}}}}));
}

TEST(AutoBattle, HealReachesLivingAlliesButNotTheFallen) {
  AutoSkill for_all = healing;
  for_all.count = 5;
  Fighter quick = bandit();
  quick.morale = 99;
  quick.skill = AutoSkill{.chance = 100, .count = 2};
  const Record record =
      fought({{{hero(for_all), with_hp(bandit(1), 1), bandit(2)}, {quick}}}, {0, 1, 1, 10, 10, 0});
  EXPECT_EQ(record.script.at(5), Action(AddHp{{{ours(0), 0, 190}, {ours(2), 30, 162}}}));
}

TEST(AutoBattle, GoesByMoraleThenThePlayersSideThenSlot) {
  std::vector<FighterId> order =
      attackers_in(fought({{{bandit(3), bandit(1)}, {bandit(0), hero({}, 4)}}}));
  order.resize(5);
  EXPECT_THAT(order, ElementsAre(theirs(4), ours(1), ours(3), theirs(0), theirs(4)));
}

TEST(AutoBattle, EndsAtOnceWhenASideIsWipedOutAndALossPaysNothing) {
  const Record record = fought({{{with_hp(bandit(), 1)}, {hero(), hero({}, 1)}}});
  EXPECT_THAT(attackers_in(record), ElementsAre(theirs(0)));
  EXPECT_EQ(std::tuple(record.outcome, record.rounds), std::tuple(Outcome::loss, 1));
  EXPECT_EQ(record.prize, Prize{});
}

TEST(AutoBattle, IsDrawnAfterThirtyRoundsAndPaysNothing) {
  const Record record = fought({{{with_hp(hero(), 9999)}, {with_hp(bandit(), (30 * 42) + 1)}}});
  EXPECT_EQ(std::tuple(record.outcome, record.rounds), std::tuple(Outcome::draw, 30));
  EXPECT_EQ(record.prize, Prize{});
  EXPECT_EQ(fought({{{with_hp(hero(), 9999)}, {with_hp(bandit(), 30 * 42)}}}).outcome,
            Outcome::win);
}

TEST(AutoBattle, KeepsCopiesOfAFighterApart) {
  const Record record = fought({{{hero()}, {bandit(0), bandit(1), bandit(2)}}});
  EXPECT_EQ(hp_at_the_end(record, Team::enemy, bandit(0).figure), 170 - (2 * 42));
  EXPECT_EQ(hp_at_the_end(record, Team::enemy, bandit(1).figure), 170);
}

TEST(AutoBattle, GivesEveryPairOfTargetsTheSameChance) {
  std::set<std::pair<int, int>> pairs;
  for (int draws = 0; draws < 6; ++draws) {
    const Record record =
        fought({{{hero(sweep)}, {bandit(0), bandit(1), bandit(2)}}}, {0, draws / 2, draws % 2});
    const auto& targets = std::get<Hurt>(record.script.at(2)).targets;
    ASSERT_NE(targets.at(0).fighter, targets.at(1).fighter);
    pairs.emplace(targets[0].fighter.slot, targets[1].fighter.slot);
  }
  EXPECT_EQ(pairs.size(), 6U);
}

TEST(AutoBattle, FollowsFromItsSeedWithRollsFrom90To110) {
  // Against this, a blow deals exactly its roll.
  const Fighter even{.figure = {.hp = 9999}, .attack = 148};
  const LineUps sides{{{even}, {even}}};
  EXPECT_EQ(fight(sides, {}, Stream("a")), fight(sides, {}, Stream("a")));
  std::set<int> rolls;
  for (const char* seed : {"a", "b", "c", "d", "e"}) {
    for (const Action& action : fight(sides, {}, Stream(seed)).script) {
      if (const auto* hurt = std::get_if<Hurt>(&action)) rolls.insert(hurt->targets.at(0).amount);
    }
  }
  EXPECT_EQ(std::tuple(rolls.size(), *rolls.begin(), *rolls.rbegin()), std::tuple(21U, 90, 110));
}

}  // namespace
}  // namespace guandu::autobattle::test
