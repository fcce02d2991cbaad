#include <gmock/gmock.h>

#include "tests/clients/support/tmux.hpp"
#include "tests/process/harness/client.hpp"
#include "tests/process/harness/relay.hpp"

namespace guandu::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// On the drill pack of the browser tests.
class Playing : public testing::Test {
 protected:
  static void start_skirmish(const Tmux& tmux, const std::string& field, const Words& dials = {}) {
    tmux.pick("New skirmish");
    for (std::string shown = tmux.see("Opponent"); shown.find(field) == std::string::npos;) {
      tmux.pick("Field");
      shown = tmux.see(field);
    }
    for (const std::string& dial : dials) tmux.pick(dial);
    tmux.pick("Start");
    tmux.see("Deployment");
  }

  Server server{{"--data", source_path("tests/e2e/pack")}};
  TempDir config;
  TempDir other_config;
};

TEST_F(Playing, TwoPeopleFightUnderFogAndChat) {
  const Tmux west({server.url()}, config.path());
  west.sign_in_as_guest("Mengde");
  start_skirmish(west, "The Bridge", {"Opponent", "Fog", "Clock", "Clock"});
  west.press({"g"});
  west.pick("Invitation");
  const std::string shown = west.see("#/join/");
  const auto start = shown.find("http://");
  const std::string link = shown.substr(start, shown.find(' ', start) - start);
  west.press({"Enter", "e"});

  const Tmux east({link}, other_config.path());
  east.sign_in_as_guest("袁紹");
  east.see("g takes a seat");
  east.press({"g"});
  east.pick("Take a seat for Red");
  west.see("Red: 袁紹");
  east.see("e begins the battle");
  east.press({"e"});
  EXPECT_THAT(
      west.see("Turn 1 · Your phase"),
      AllOf(HasSubstr("@WB"), HasSubstr("░"), HasSubstr("▶Blue 10:"), Not(HasSubstr("×eb"))));
  EXPECT_THAT(east.see("Turn 1 · Enemy phase"), AllOf(HasSubstr("-EB"), Not(HasSubstr("×wb"))));

  east.press({"T"});
  east.type("for us alone");
  east.press({"t"});
  east.type("你好 %s <b>");
  EXPECT_THAT(west.see("<袁紹> 你好 %s <b>"), Not(HasSubstr("for us alone")));
  east.see("[team] <袁紹> for us alone");

  east.press({"Down", "p"});
  EXPECT_THAT(east.see("袁紹 points at 8,1."), HasSubstr("[team]"));

  west.press({"Tab", "Right", "Right", "Right", "Right", "Enter"});
  EXPECT_THAT(west.see("comes into view"), HasSubstr("×e"));
  west.press({"e", "Enter"});
  east.see("Turn 1 · Your phase");
  east.press({"g"});
  east.pick("Resign");
  east.press({"Enter"});
  east.see("Defeat");
  EXPECT_THAT(west.see("Victory"), HasSubstr("Red resigned."));

  for (const Tmux* player : {&west, &east}) player->press({"g", "Enter"});
  EXPECT_THAT(west.see("Deployment"), HasSubstr("Red: Mengde"));
}

TEST_F(Playing, TheDifficultyIsChosenForASkirmishAndForACampaign) {
  const Tmux tmux({server.url()}, config.path());
  tmux.sign_in_as_guest("Mengde");
  start_skirmish(tmux, "The Bridge", {"Difficulty"});
  tmux.see("Red: the hard computer");
  tmux.press({"g"});
  tmux.pick("Make Red's computer easy");
  tmux.see("Red: the easy computer");
  tmux.press({"q"});

  tmux.see("Your games");
  tmux.pick("Difficulty");
  tmux.pick("Drill");
  tmux.see("A thief holds the ford.");
  tmux.press({"6"});
  EXPECT_THAT(tmux.see("Who may spend"), HasSubstr("hard"));
  tmux.pick("Difficulty");
  tmux.see("easy");
}

TEST_F(Playing, AnOpenTableAppearsInTheLobbyAndCanBeJoined) {
  const Tmux tmux({server.url()}, config.path());
  tmux.sign_in_as_guest("Mengde");
  tmux.see("No open tables");
  Guest host(server, "Benchu");
  host.lobby.ask(
      "create_skirmish { request_key: 'k' scenario_id: 'bridge' settings { listed: true } }");
  tmux.pick("The Bridge");
  tmux.see("Blue: Benchu, away");
  tmux.press({"g", "Enter"});
  tmux.see("Red: Mengde");
  tmux.press({"q"});
  EXPECT_THAT(tmux.see("Your games"), HasSubstr("The Bridge"));
}

TEST_F(Playing, ACampaignBattleLeadsToTheReportTheChoiceAndTheShop) {
  const Tmux tmux({server.url()}, config.path());
  tmux.sign_in_as_guest("Mengde");
  tmux.pick("Drill");
  EXPECT_THAT(tmux.see("A thief holds the ford."), HasSubstr("Victory: Catch the thief."));
  tmux.pick("Begin: The Ford");

  tmux.see("Enter read on");
  tmux.press({"Enter", "r"});
  tmux.pick("[x] Scout");
  tmux.pick("[ ] Porter");
  tmux.see("[x] Porter");
  tmux.press({"q", "Tab", "Right", "Enter"});
  EXPECT_THAT(tmux.see("Plain (1,1)"), Not(HasSubstr("@SC")));
  tmux.press({"e"});
  tmux.see("Turn 1 · Your phase");
  tmux.press({"Tab", "Up", "Enter"});
  EXPECT_THAT(tmux.see("Plain (1,0)"), HasSubstr("Thief: Pay the <i>toll</i>."));
  tmux.press({"u"});
  tmux.see("Plain (1,1)");
  tmux.press({"d"});
  tmux.see("*. ");
  tmux.press({"m"});
  tmux.pick("Spark");
  EXPECT_THAT(tmux.see("Forecast"), HasSubstr("Thief, HP 10/10"));
  tmux.press({"Escape"});
  tmux.see_no("Forecast");
  tmux.press({"a"});
  EXPECT_THAT(tmux.see("Defeats it: 100%"), HasSubstr(">th"));
  tmux.press({"Enter"});
  tmux.see("The ford is free.");
  tmux.press({"q"});
  EXPECT_THAT(tmux.see("Victory"), HasSubstr("Thief is defeated."));
  tmux.press({"Enter"});

  EXPECT_THAT(tmux.see("Won: The Ford"), AllOf(HasSubstr("+1000 gold"), HasSubstr("Drum x1")));
  tmux.pick("Open the market");
  tmux.press({"Enter"});
  EXPECT_THAT(tmux.see("The ice breaks."), HasSubstr("Chosen: Open the market"));
  tmux.see("then begin from the briefing");
  tmux.press({"2"});
  tmux.see("1050 gold");
  tmux.pick("Fine Sword");
  EXPECT_THAT(tmux.see("850 gold"), HasSubstr("sold out"));
  tmux.pick("Wine x1");
  tmux.press({"Enter"});
  tmux.see("870 gold");
  tmux.press({"3"});
  tmux.pick("Captain");
  tmux.pick("Equip Fine Sword");
  tmux.see("Fine Sword: Atk +6");
  tmux.press({"5"});
  EXPECT_THAT(tmux.see("[5 Chronicle]"), HasSubstr("The ice breaks."));
  tmux.press({"1"});
  tmux.see("The thief has a brother.");
}

TEST_F(Playing, ACounterTurnSelectsItsUnitAndASkillIsAimedByDirection) {
  const Tmux tmux({server.url()}, config.path());
  tmux.sign_in_as_guest("Mengde");
  start_skirmish(tmux, "The Barracks");
  tmux.press({"e"});
  EXPECT_THAT(tmux.see("Gunner's turn"), AllOf(HasSubstr("@GU◀"), HasSubstr("×sl▶")));
  tmux.press({"w"});
  tmux.pick("Wait, facing south");
  tmux.see("@GU▼");
  tmux.press({"Down", "Enter", "m"});
  tmux.pick("Shot");
  tmux.see("Forecast");
  tmux.press({"Up", "Down", "Right"});
  EXPECT_THAT(tmux.see("Sleeper, HP"), HasSubstr("2 damage"));
  tmux.press({"Enter", "v"});
  EXPECT_THAT(tmux.see("─ Log ─"), HasSubstr("Shot on Sleeper: HP -2."));
}

TEST_F(Playing, AnOrderGivenWhileTheServerIsDownActsOnceWhenItIsBack) {
  const Relay relay(server);
  const Tmux tmux({relay.url()}, config.path());
  tmux.sign_in_as_guest("Mengde");
  start_skirmish(tmux, "The Bridge");
  tmux.press({"e"});
  tmux.see("Turn 1 · Your phase");

  server.kill();
  tmux.see("Reconnecting…");
  tmux.press({"e", "Enter", "e", "Enter"});
  tmux.see("still on its way");
  server.start();
  EXPECT_THAT(tmux.see("Turn 2 · Your phase"), Not(HasSubstr("Reconnecting")));
  tmux.press({"t"});
  tmux.type("back");
  EXPECT_THAT(tmux.see("<Mengde> back"), HasSubstr("Turn 2 · Your phase"));
}

std::filesystem::path copy_drill_pack(const TempDir& folder) {
  auto pack = folder.path() / "pack";
  std::filesystem::copy(source_path("tests/e2e/pack"), pack,
                        std::filesystem::copy_options::recursive);
  return pack;
}

TEST(PlayingAPack, ItsInterludeIsToldInTheReport) {
  const TempDir folder;
  const auto pack = copy_drill_pack(folder);
  write_file(pack / "scripts/dusk.story", R"(function main();
    RPGTalk.set(chief, 0, Who goes there?);
    RPGBattle.start(ambush);
  endfunction;)");
  replace_in_file(pack / "scenarios/ford.json", R"("post_battle_dialogue":)", R"("interlude": {
    "script": "scripts/dusk.story", "cast": {"chief": "captain"},
    "battles": {"ambush": {"enemies": [{"name": "Robber", "class_id": "bandit"}]}}},
    "post_battle_dialogue":)");
  const Server server({"--data", pack});
  const Tmux tmux({server.url()}, folder.path());
  tmux.resize(100, 36);
  tmux.sign_in_as_guest("Mengde");
  tmux.pick("Drill");
  tmux.pick("Begin: The Ford");
  tmux.see("Enter read on");
  tmux.press({"Enter", "e", "Tab", "a", "Enter"});
  tmux.see("The ford is free.");
  tmux.press({"q", "Enter"});
  tmux.pick("Hire the ferryman");
  tmux.press({"Enter"});
  EXPECT_THAT(
      tmux.see("Captain: Who goes there?"),
      AllOf(HasSubstr("against Robber."), HasSubstr("Robber falls."), HasSubstr("Won in round")));
}

TEST(PlayingAPack, ItsWallsAreDrawnAndItsTextStaysText) {
  const TempDir folder;
  const auto pack = copy_drill_pack(folder);
  replace_in_file(pack / "scenarios/ford.json", "A thief holds",
                  R"(\u001b]2;seized\u0007A thief holds)");
  replace_in_file(pack / "scenarios/ford.json", R"("rows":)",
                  R"("walls": [[[2, 1], [3, 1]]], "rows":)");
  const Server server({"--data", pack});
  const Tmux tmux({server.url()}, folder.path());
  tmux.sign_in_as_guest("Mengde");
  tmux.pick("Drill");
  EXPECT_THAT(tmux.see("A thief holds"), HasSubstr("�]2;seized�"));
  EXPECT_NE(tmux.variable("pane_title"), "seized");
  tmux.press({"Enter"});
  EXPECT_THAT(tmux.see("Deployment"), HasSubstr("█"));
}

}  // namespace
}  // namespace guandu::test
