// The draws that these tests expect were worked out apart from the rules, with Python's hashlib.
#include <set>
#include <span>

#include "realm.hpp"

namespace guandu::world::test {
namespace {

std::vector<int> column_of(const World& world, int Officer::* figure) {
  std::vector<int> column;
  column.reserve(world.officers.size());
  for (const Officer& officer : world.officers) column.push_back(officer.*figure);
  return column;
}

using NewYear = ActionTest;

TEST_F(NewYear, AgesEveryoneAndCountsAYearOfService) {
  run(R"(["NewYear"])");
  EXPECT_THAT(column_of(world, &Officer::age), ElementsAre(26, 21, 18, 21, 21, 25, 17));
  EXPECT_THAT(column_of(world, &Officer::belong), ElementsAre(1, 1, 1, 1, 1, 1, 0));
  EXPECT_THAT(news(), HasSubstr("184"));
}

using AssignGeneralSpeciality = ActionTest;

// At 20 in the first year, they unlock at 20 + 60/12 and 20 + 60/6.
TEST_F(AssignGeneralSpeciality, FillsEmptySlotsAtTheirUnlockAges) {
  at(dun).age = 30;
  at(liu_bei).age = 24;
  at(guan_yu).age = 25;
  at(sun_jian).age = 60;
  at(sun_jian).domestic_speciality = Work::wall;
  at(sun_jian).war_speciality = "old";
  run(R"(["AssignGeneralSpeciality"])");
  const auto specialities = [&](OfficerId id) {
    return std::pair(at(id).domestic_speciality, at(id).war_speciality);
  };
  EXPECT_THAT(specialities(dun), testing::Pair(Work::comm, "fire"));
  EXPECT_THAT(specialities(guan_yu), testing::Pair(Work::def, ""));
  EXPECT_THAT(specialities(liu_bei), testing::Pair(std::nullopt, ""));
  EXPECT_THAT(specialities(sun_jian), testing::Pair(Work::wall, "old"));
}

TEST_F(AssignGeneralSpeciality, WaitsForTheFourthYear) {
  at(dun).age = 60;
  world.date = {182, 12};
  run(R"(["AssignGeneralSpeciality"])");
  EXPECT_FALSE(at(dun).domestic_speciality);
  world.date = {183, 1};
  run(R"(["AssignGeneralSpeciality"])");
  EXPECT_TRUE(at(dun).domestic_speciality);
}

TEST_F(AssignGeneralSpeciality, GivesAnySkillThatHurtsOrHeals) {
  run(R"(["CreateManyNPC", 40])");
  for (Officer& officer : world.officers) officer.age = 60;
  run(R"(["AssignGeneralSpeciality"])");
  std::set<std::string> skills;
  for (const Officer& officer : world.officers) skills.insert(officer.war_speciality);
  EXPECT_THAT(skills, ElementsAre("fire", "mend"));
}

using AddGlobalBetray = ActionTest;

TEST_F(AddGlobalBetray, RaisesThoseAtOrBelowTheMarkAsFarAsNine) {
  at(dun).betray = 2;
  at(xun_yu).betray = 3;
  run(R"(["AddGlobalBetray"])");
  EXPECT_THAT(column_of(world, &Officer::betray), ElementsAre(1, 2, 3, 1, 1, 1, 1));
  run(R"(["AddGlobalBetray", 2147483647, 2])");
  EXPECT_THAT(column_of(world, &Officer::betray), ElementsAre(9, 9, 3, 9, 9, 9, 9));
}

using CreateManyNPC = ActionTest;

TEST_F(CreateManyNPC, BringsTenUnlessToldOtherwise) {
  run(R"(["CreateManyNPC"])");
  EXPECT_THAT(officers_of(nobody), SizeIs(11));
  EXPECT_THAT(ledger.notices, ElementsAre(Field(&Notice::type, 8)));
}

TEST_F(CreateManyNPC, BringsYoungFreeOfficersWhoAreGoodAtOneThing) {
  run(R"(["CreateManyNPC", 100])");
  std::set<CityId> homes;
  int strong = 0;
  for (const Officer& officer : std::span(world.officers).subspan(7)) {
    EXPECT_EQ(std::tuple(officer.nation, officer.kind), std::tuple(nobody, OfficerKind::regular));
    EXPECT_THAT(officer.age, within(20, 25));
    EXPECT_THAT(officer.death_year, within(194, 234));
    EXPECT_THAT(std::max(officer.strength, officer.intel), within(65, 75));
    EXPECT_THAT(std::min(officer.strength, officer.intel), within(10, 15));
    EXPECT_EQ(officer.leadership + officer.strength + officer.intel, 150);
    homes.insert(officer.city);
    strong += officer.strength > officer.intel ? 1 : 0;
  }
  EXPECT_THAT(homes, SizeIs(7));
  EXPECT_THAT(strong, within(30, 70));
}

// Wei and Shu have regular rulers, and four regular officers between them.
TEST_F(CreateManyNPC, FillsTheNationsOfRegularRulersUp) {
  at(sun_jian).kind = at(xun_yu).kind = OfficerKind::local;
  run(R"(["CreateManyNPC", 1, 5])");
  EXPECT_THAT(world.officers, SizeIs(7 + 1 + (5 * 2) - 4));
  run(R"(["CreateManyNPC", 0, 1], ["CreateManyNPC", -3])");
  EXPECT_THAT(world.officers, SizeIs(14));
}

TEST_F(CreateManyNPC, StopsWhenTheWorldIsFull) {
  run(R"(["CreateManyNPC", 2147483647, 2147483647])");
  EXPECT_THAT(world.officers, SizeIs(5000));
}

struct Registration : ActionTest {
  // `rest` begins with the nation.
  const Officer& registered(const std::string& name, const std::string& rest) {
    run(R"(["RegNPC", 0, ")" + name + R"(", null, )" + rest + "]");
    return world.officers.back();
  }
};

using RegNPC = Registration;

// The unlock ages are 32 + max(3, 48/12 - 4/2) and 32 + 48/6 - 4/2.
TEST_F(RegNPC, CreatesTheOfficerThatItDescribes) {
  const Officer expected{.id = OfficerId{8},
                         .name = "Ren",
                         .nation = wei,
                         .city = puyang,
                         .leadership = 60,
                         .strength = 61,
                         .intel = 62,
                         .rank = 11,
                         .age = 32,
                         .death_year = 223,
                         .dedication = 3200,
                         .domestic_age = 35,
                         .war_age = 38};
  EXPECT_TRUE(registered("Ren", R"("Wei", "Puyang", 60, 61, 62, 11, 152, 223, null, "", "Hm")") ==
              expected);
}

TEST_F(RegNPC, ClampsStatsAndAssumesALifeFrom160To300) {
  const Officer& ren = registered("Ren", "2, 3, 999, -5, 1e30, 1");
  EXPECT_EQ(std::tuple(ren.leadership, ren.strength, ren.intel), std::tuple(150, 1, 150));
  EXPECT_EQ(std::tuple(ren.nation, ren.city, ren.age, ren.death_year),
            std::tuple(shu, chenliu, 24, 300));
}

TEST_F(RegNPC, PassesOverTheDeadAndChildren) {
  registered("Dead", "1, null, 60, 61, 62, 1, 160, 184");
  registered("Child", "1, null, 60, 61, 62, 1, 171");
  EXPECT_THAT(world.officers, SizeIs(7));
}

TEST_F(RegNPC, GivesNoOfficeToTheYoungestTheFreeOrASecondRuler) {
  EXPECT_EQ(registered("Youth", "1, null, 60, 61, 62, 9, 170").rank, 1);
  EXPECT_EQ(registered("Plain", "1, null, 60, 61, 62, 0").rank, 1);
  EXPECT_EQ(registered("Pretender", "1, null, 60, 61, 62, 12").rank, 1);
  const Officer& stray = registered("Stray", R"("Jin", null, 60, 61, 62, 9)");
  EXPECT_EQ(std::tuple(stray.nation, stray.rank), std::tuple(nobody, 0));
}

TEST_F(RegNPC, GivesNoPostInANationWithoutCities) {
  give(wei, {wan});
  EXPECT_EQ(registered("Ren", R"("Wu", "Ye", 60, 61, 62, 4)").rank, 1);
}

TEST_F(RegNPC, DrawsOneOfTheNationsCitiesUnlessOneOfThemIsNamed) {
  EXPECT_EQ(registered("Ren", "1, null, 60, 61, 62, 1").city, ye);
  EXPECT_EQ(registered("Chun", "1, null, 60, 61, 62, 1").city, puyang);
  EXPECT_EQ(registered("Chun", R"(1, "Atlantis", 60, 61, 62, 1)").city, puyang);
  EXPECT_EQ(registered("Chun", R"(1, "Wan", 60, 61, 62, 1)").city, puyang);
}

using RegNeutralNPC = ActionTest;

TEST_F(RegNeutralNPC, CreatesALocalOfficerAndTakesNoRank) {
  run(R"(["RegNeutralNPC", null, "Hong", null, 0, null, 60, 61, 62, 150, 200])");
  const Officer& hong = world.officers.back();
  EXPECT_EQ(std::tuple(hong.kind, hong.city, hong.age, hong.death_year),
            std::tuple(OfficerKind::local, hulao, 34, 200));
}

using CreateAdminNPC = ActionTest;

TEST_F(CreateAdminNPC, CreatesOneAdministratorInTheFirstCity) {
  run(R"(["CreateAdminNPC"], ["CreateAdminNPC"])");
  ASSERT_THAT(world.officers, SizeIs(8));
  const Officer& admin = world.officers.back();
  EXPECT_EQ(admin.name, "Administrator");
  EXPECT_EQ(std::tuple(admin.kind, admin.nation, admin.city),
            std::tuple(OfficerKind::local, nobody, ye));
  EXPECT_EQ(std::tuple(admin.leadership, admin.strength, admin.intel), std::tuple(50, 50, 50));
}

using ProvideNPCTroopLeader = ActionTest;

TEST_F(ProvideNPCTroopLeader, TopsANationUpToWhatItsLevelAllows) {
  std::vector<std::size_t> leaders;
  for (int level = 0; level <= 7; ++level) {
    at(wu).level = level;
    run(R"(["ProvideNPCTroopLeader"], ["ProvideNPCTroopLeader"])");
    leaders.push_back(officers_of(wu).size() - 1);
  }
  EXPECT_THAT(leaders, ElementsAre(0, 0, 1, 3, 4, 6, 7, 9));
}

TEST_F(ProvideNPCTroopLeader, BringsAPennilessLeaderOfANewTroopWhoNeverSpecialises) {
  run(R"(["ProvideNPCTroopLeader"])");
  world.officers.back().age = 70;
  run(R"(["AssignGeneralSpeciality"], ["ProcessIncome", "gold"])");
  const Officer& leader = world.officers.back();
  EXPECT_EQ(std::tuple(leader.kind, leader.nation, at(leader.city).nation, leader.troop),
            std::tuple(OfficerKind::leader, shu, shu, leader.id));
  EXPECT_EQ(std::tuple(leader.leadership, leader.strength, leader.intel), std::tuple(10, 10, 10));
  EXPECT_EQ(leader.purse, Purse{});
  EXPECT_FALSE(leader.domestic_speciality);
  EXPECT_EQ(leader.war_speciality, "");
}

using LostUniqueItem = ActionTest;

TEST_F(LostUniqueItem, DrawsForEachItemWithOneChanceInTen) {
  for (Officer& officer : world.officers) officer.unique_items = 4;
  run(R"(["LostUniqueItem"])");
  EXPECT_THAT(column_of(world, &Officer::unique_items), ElementsAre(2, 4, 4, 4, 3, 3, 4));
  EXPECT_EQ(news(), "4 unique items are lost.|");
}

TEST_F(LostUniqueItem, ClampsItsProbability) {
  at(dun).unique_items = 3;
  run(R"(["LostUniqueItem", -1])");
  EXPECT_EQ(at(dun).unique_items, 3);
  run(R"(["LostUniqueItem", 7.5])");
  EXPECT_EQ(at(dun).unique_items, 0);
}

using MergeInheritPointRank = ActionTest;

TEST_F(MergeInheritPointRank, ScoresPointsAndTenForEachYearServed) {
  at(dun).points = 250;
  at(dun).belong = 3;
  at(xun_yu).score = 99;
  run(R"(["MergeInheritPointRank"])");
  EXPECT_THAT(column_of(world, &Officer::score), ElementsAre(0, 280, 0, 0, 0, 0, 0));
}

}  // namespace
}  // namespace guandu::world::test
