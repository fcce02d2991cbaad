// Worlds, claims and transcripts in stored and exported saves.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <ranges>

#include "saves.hpp"
#include "world_sample.hpp"

namespace guandu::test {
namespace {

// The file holds no seed.
pack::SaveFile exported(const Party& party) {
  pack::SaveFile save{.progress = party.progress, .events = party.events.rows()};
  save.progress.world.seed.clear();
  return save;
}

// Nation 2 is gone, a bet is open, and no field of the first city, nation or officer is at its
// default.
Party seasoned_party() {
  Party party;
  world::World& state = party.win("raid").choose("halt").wait_for_camp().progress.world;
  state.block_change_scout = true;
  state.unity = world::Unity::invasion;
  world::City& city = state.cities.at(0);
  city.trust.value = 61;
  city.trade.reset();
  city.supplied = false;
  city.dead = 62;
  city.fortune = world::Fortune::typhoon;
  city.officer_lock = true;
  world::Nation& nation = state.nations.at(0);
  nation.description = "\"Quoted\"\n\t\\ 魏";
  nation.tax = 21;
  nation.bill = 122;
  nation.scout_blocked = nation.chief_lock = nation.invader = true;
  state.officers.at(0) = {OfficerId{1},
                          "曹操",
                          NationId{1},
                          CityId{1},
                          world::OfficerKind::invader,
                          101,
                          102,
                          103,
                          4,
                          CityId{2},
                          44,
                          -5,
                          6,
                          7,
                          {8, 9},
                          10,
                          11,
                          12,
                          13,
                          3,
                          OfficerId{1},
                          world::Work::wall,
                          "spark",
                          14,
                          15,
                          2,
                          16,
                          17};
  world::Bet& bet = state.bets.at(0);
  bet.finished = bet.candidates.at(1).won = true;
  bet.tickets = {{OfficerId{3}, {NationId{1}, NationId{3}}, 18, 19}};
  party.progress.claims = {{"Port"}, {"Wu"}};
  return party;
}

testing::AssertionResult survives_storage(const Party& party) {
  return stores_exactly(party.progress, *party.pack);
}

testing::AssertionResult survives_export(const Party& party) {
  const auto loaded = pack::read_save_file(pack::write_save_file(exported(party)), *party.pack);
  return testing::AssertionResult(loaded.save == exported(party) && loaded.problems.empty())
         << listed(loaded.problems);
}

pack::LoadedSave imported_with(const std::string& pointer, std::string_view value) {
  static const Party party = seasoned_party();
  return pack::read_save_file(with_value(pack::write_save_file(exported(party)), pointer, value),
                              *party.pack);
}

// Refused, with a problem at that very value.
testing::AssertionResult refused_at(const std::string& pointer, std::string_view value,
                                    std::string_view words) {
  std::string path;
  for (const auto step : std::views::split(std::string_view(pointer).substr(1), '/')) {
    const std::string key(step.begin(), step.end());
    path += key[0] <= '9' ? "[" + key + "]" : (path.empty() ? "" : ".") + key;
  }
  const pack::LoadedSave loaded = imported_with(pointer, value);
  const bool named = std::ranges::any_of(loaded.problems, [&](const pack::Problem& problem) {
    return problem.path == path && problem.message.find(words) != std::string::npos;
  });
  return testing::AssertionResult(!loaded.save && named) << listed(loaded.problems);
}

TEST(SavedWorlds, KeepEveryField) {
  EXPECT_TRUE(survives_storage(seasoned_party()));
  EXPECT_TRUE(survives_export(seasoned_party()));
}

TEST(SavedWorlds, HaveThePathsThatSqlViewsRead) {
  const world::World state = seasoned_party().progress.world;
  const std::string text = pack::write_world(state);
  EXPECT_EQ(text.find('\n'), std::string::npos);
  const auto stored = nlohmann::json::parse(text);
  EXPECT_EQ(stored.at("seed"), state.seed);
  EXPECT_EQ(stored.at("start_year"), 190);
  EXPECT_EQ(stored.at("unity"), 1);
  EXPECT_EQ(stored.at("cities").at(0).at("wall_max"), 10'000);
  EXPECT_EQ(stored.at("cities").at(1).at("nation"), 1);
  EXPECT_EQ(stored.at("nations").at(1).at("capital"), 3);
  EXPECT_EQ(stored.at("officers").at(0), nlohmann::json::parse(R"({
      "id": 1, "name": "曹操", "nation": 1, "city": 1, "kind": "invader", "leadership": 101,
      "strength": 102, "intel": 103, "rank": 4, "post_city": 2, "age": 44, "death_year": -5,
      "belong": 6, "dedication": 7, "gold": 8, "rice": 9, "crew": 10, "train": 11, "morale": 12,
      "injury": 13, "betray": 3, "troop": 1, "domestic_speciality": "wall", "war_speciality": "spark",
      "domestic_age": 14, "war_age": 15, "unique_items": 2, "points": 16, "score": 17})"));
}

TEST(SavedWorlds, KeepTheirSeedOutOfAnExportAndTakeNoneFromAnImport) {
  const Party party;
  EXPECT_EQ(pack::write_save_file({.progress = party.progress}).find(party.progress.world.seed),
            std::string::npos);
  const pack::LoadedSave loaded = imported_with("/world/seed", R"("lucky")");
  EXPECT_EQ(loaded.save.value().progress.world.seed, "");
  EXPECT_TRUE(is_only(loaded.problems, pack::Severity::warning, "world.seed", "no effect"));
}

TEST(SavedWorlds, ADamagedOneInTheDatabaseIsRefusedWithItsPlace) {
  const world::World state = Party().progress.world;
  const auto read =
      pack::read_world(with_value(pack::write_world(state), "/officers/1/city", "7"), state);
  ASSERT_FALSE(read);
  EXPECT_EQ(std::tie(read.error().path, read.error().message),
            std::tuple("officers[1].city", "there is no city 7"));
  EXPECT_FALSE(pack::read_world("", state));
  EXPECT_FALSE(pack::read_world("null", state));
}

TEST(SavedWorlds, ReadBackEqualWhateverTheRowsDo) {
  const Sample sample = world_sample().set(valley_file, "/events", R"([
      ["MONTH", 1, ["Date", "==", null, 2], ["RaiseNPCNation"], ["CreateManyNPC", 3, 2],
       ["CreateAdminNPC"], ["OpenNationBetting", 2000000000, 2000000000], ["LostUniqueItem", 0.5]],
      ["MONTH", 1, ["Interval", 193, 1, 30, null, null], ["RaiseInvader", 1, 9999], ["BlockScoutAction", true]],
      ["MONTH", 1, ["Date", "==", null, 5], ["AddGlobalBetray", 99, 99], ["FinishNationBetting", 1],
       ["ChangeCity", "all", {"pop": "*9999999", "trust": 0, "wall": "900%", "def": "-99999", "trade": 1}],
       ["RegNPC", 0, "", 0, "Wei", "Port", 999, -5, 0, 3, -2000000000, 2000000000],
       ["RegNeutralNPC", 0, "a\"\\\t", 0, 3, 99, 1, 1, 1, 150, 195]],
      ["MONTH", 1, ["Date", "==", 199, 3], ["ChangeCity", null, {"comm": 0.5, "agri": 2.0}]]])");
  Party party(sample);
  party.win("raid").choose("halt");
  for (int month = 0; month < 12 * 8; ++month) {
    party.step();
    party.progress.target_date = party.progress.world.date;
    ASSERT_TRUE(survives_storage(party)) << "month " << month;
    if (month % 5 != 0) continue;
    ASSERT_TRUE(survives_export(party)) << "month " << month;
  }
  EXPECT_EQ(party.progress.world.unity, world::Unity::invasion);
  EXPECT_GT(party.progress.world.last_nation_id, 4);
}

TEST(SavedWorlds, WithAllTheOfficersThereCanBeFitInAFile) {
  std::string children = "[";
  for (int count = 0; count < 4000; ++count) {
    children += R"([0, "A child of the house", null, 0, null, 50, 50, 50, 0, 180, 300],)";
  }
  Party waiting(world_sample().set(valley_file, "/general_ex", children + "]"));
  EXPECT_TRUE(survives_export(waiting));

  Party crowded(
      world_sample().set(valley_file, "/initialEvents/0/1", R"(["CreateManyNPC", 9999])"));
  ASSERT_EQ(crowded.progress.world.officers.size(), world::max_officers);
  EXPECT_TRUE(survives_export(crowded));
}

TEST(SavedWorlds, RowsThatBetsAddCountAsTheCampaignsOwn) {
  std::string bets = "[true";
  for (int count = 0; count < 2000; ++count) bets += R"(,["OpenNationBetting"])";
  Party party(
      world_sample().set(valley_file, "/events/0", R"(["MONTH", 1, )" + bets.substr(1) + "]"));
  party.step();
  party.progress.target_date = party.progress.world.date;
  ASSERT_GT(party.events.size(), 2000U);
  EXPECT_TRUE(survives_export(party));
}

TEST(ImportedWorlds, EveryIdMustResolve) {
  EXPECT_TRUE(refused_at("/world/cities/0/nation", "2", "there is no nation 2"));
  EXPECT_TRUE(refused_at("/world/cities/0/neighbours/0", "7", "never been a city 7"));
  EXPECT_TRUE(refused_at("/world/cities/0/name", R"("Atlantis")", "unknown city"));
  EXPECT_TRUE(refused_at("/world/nations/0/capital", "7", "there is no city 7"));
  EXPECT_TRUE(refused_at("/world/officers/0/nation", "2", "there is no nation 2"));
  EXPECT_TRUE(refused_at("/world/officers/0/city", "0", "there is no city 0"));
  EXPECT_TRUE(refused_at("/world/officers/0/post_city", "7", "there is no city 7"));
  EXPECT_TRUE(refused_at("/world/officers/0/troop", "99", "there is no officer 99"));
  EXPECT_TRUE(refused_at("/world/bets/0/candidates/1/nation", "4", "never been a nation 4"));
  EXPECT_TRUE(refused_at("/world/bets/0/tickets/0/officer", "99", "never been"));
  EXPECT_TRUE(refused_at("/world/bets/0/tickets/0/nations/1", "2", "no candidate"));
  EXPECT_TRUE(refused_at("/world/hooks/0", R"("Fly")", "unknown hook"));
  EXPECT_TRUE(refused_at("/events/0/actions/0", R"(["GrantItem", "plum"])", "unknown item"));
}

TEST(ImportedWorlds, ListsAreInTheOrderOfTheirIds) {
  EXPECT_TRUE(refused_at("/world/cities/1/id", "3", "must be 2"));
  EXPECT_TRUE(refused_at("/world/bets/0/id", "2", "must be 1"));
  EXPECT_TRUE(refused_at("/world/nations/1/id", "1", "must ascend"));
  EXPECT_TRUE(refused_at("/world/nations/1/id", "4", "the last id is 3"));
  EXPECT_TRUE(refused_at("/world/officers/1/id", "1", "must ascend"));
  EXPECT_TRUE(refused_at("/world/cities/1/neighbours/1", "1", "must ascend"));
}

TEST(ImportedWorlds, AreOnesThatTheRulesCouldHaveMade) {
  EXPECT_TRUE(refused_at("/world/cities/0/neighbours/1", "6", "no road back"));
  EXPECT_TRUE(refused_at("/world/cities/0/neighbours/0", "1", "its own neighbour"));
  EXPECT_TRUE(refused_at("/world/cities/1/name", R"("Keep")", "duplicate city name"));
  EXPECT_TRUE(refused_at("/world/nations/0/capital", "3", "one of its nation's cities"));
  EXPECT_TRUE(refused_at("/world/nations/0/capital", "0", "needs a capital"));
  EXPECT_TRUE(refused_at("/world/nations/0/color", R"("red;}")", "not a colour"));
  EXPECT_TRUE(refused_at("/world/officers/0/rank", "0", "for a free officer"));
  EXPECT_TRUE(refused_at("/world/officers/2/troop", "1", "leads no troop of this nation"));
  EXPECT_TRUE(refused_at("/world/officers/5/rank", "12", "has a ruler already"));
}

TEST(ImportedWorlds, EveryFigureIsInRange) {
  EXPECT_TRUE(refused_at("/world/cities/0/level", "9", "from 1 to 8"));
  EXPECT_TRUE(refused_at("/world/cities/0/pop", "490001", "from 0 to 490000"));
  EXPECT_TRUE(refused_at("/world/cities/0/wall_max", "0", "from 1 to"));
  EXPECT_TRUE(refused_at("/world/cities/0/trade", "0", "from 95 to 105"));
  EXPECT_TRUE(refused_at("/world/nations/0/level", "8", "from 0 to 7"));
  EXPECT_TRUE(refused_at("/world/nations/0/gold", "1000000000", "to 999999999"));
  EXPECT_TRUE(refused_at("/world/officers/0/rank", "13", "from 0 to 12"));
  EXPECT_TRUE(refused_at("/world/officers/0/age", "2147483647", "to 999999999"));
  EXPECT_TRUE(refused_at("/world/officers/0/unique_items", "5", "from 0 to 4"));
  EXPECT_TRUE(refused_at("/world/last_nation_id", "2147483647", "to 1000000000"));
  EXPECT_TRUE(refused_at("/world/start_year", "2147483647", "from 1 to"));
  EXPECT_TRUE(refused_at("/world/nations/0/name", '"' + std::string(257, 'x') + '"', "256 bytes"));
  EXPECT_TRUE(refused_at("/world/unity", "4", "from 0 to 3"));
}

TEST(ImportedWorlds, BelongToACampaignThatHasOne) {
  const Party party;
  const auto pack = world_sample().drop(war_file, "/world").load().pack;
  EXPECT_TRUE(is_only(pack::read_save_file(pack::write_save_file(exported(party)), *pack).problems,
                      pack::Severity::error, "world.cities", "has no world"));
}

TEST(ImportedWorlds, LoseASpecialityThatThePackLacks) {
  const pack::LoadedSave loaded = imported_with("/world/officers/0/war_speciality", R"("fly")");
  EXPECT_EQ(loaded.save.value().progress.world.officers.at(0).war_speciality, "");
  EXPECT_TRUE(is_only(loaded.problems, pack::Severity::warning, "world.officers[0].war_speciality",
                      "no skill `fly`"));
}

TEST(SavedTranscripts, KeepEveryKindOfBeatAndAction) {
  Party party(sample_with_script(R"(function main();
      Var.set(Mixed_Case,1); RPGTalk.set(captain,-3,"Go"\); RPGMessageBox.show(曹操);
      RPGMember.add(pilot); RPGBattle.start(pirates); RPGBattle.start(navy);
    endfunction;)"));
  party.win("raid").choose("press");
  const std::string text = pack::write_progress(party.progress);
  for (const std::string type :
       {"talk", "message", "joining", "battle", "effect", "add_hp", "attack", "hurt", "die"}) {
    EXPECT_THAT(text, testing::HasSubstr(R"("type":")" + type + '"'));
  }
  ASSERT_TRUE(party.progress.roster.contains("li_dian"));
  EXPECT_TRUE(survives_storage(party));
  EXPECT_TRUE(survives_export(party));
  party.progress.report->interlude = {.error = "more than 8 battles"};
  EXPECT_TRUE(survives_storage(party));
}

TEST(SavedTranscripts, AnImportedBattleNamesOnlyItsOwnFighters) {
  const std::string battle = "/report/interlude/beats/0";
  EXPECT_TRUE(refused_at(battle + "/script/0/slot", "4", "nobody of this side"));
  EXPECT_TRUE(refused_at(battle + "/enemy/1/slot", "3", "has the slot 3"));
  EXPECT_TRUE(refused_at(battle + "/rounds", "31", "from 0 to 30"));
  EXPECT_TRUE(refused_at(battle + "/type", R"("song")", "unknown type"));
}

TEST(SavedTranscripts, OneThatNamesAStrangerIsDroppedOnImport) {
  const pack::LoadedSave loaded =
      imported_with("/report/interlude/beats/1/officer_id", R"("lu_bu")");
  EXPECT_EQ(loaded.save.value().progress.report->interlude, campaign::Transcript{});
  EXPECT_TRUE(is_only(loaded.problems, pack::Severity::warning,
                      "report.interlude.beats[1].officer_id", "no officer `lu_bu`"));
}

}  // namespace
}  // namespace guandu::test
