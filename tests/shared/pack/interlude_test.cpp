// Story scripts, from their text to what they do to a save.
#include <gmock/gmock.h>

#include "shared/campaign/story.hpp"
#include "world_sample.hpp"

namespace guandu::test {
namespace {

using campaign::Beat;
using campaign::Joining;
using campaign::Message;
using campaign::Talk;
using testing::ElementsAre;

Sample sample_with_main(const std::string& body, const std::string& more = "") {
  return sample_with_script("function main();\n" + body + "\nendfunction;\n" + more);
}

// After the choice that sets `pressed` to 4.
Party after_interlude(const Sample& sample) { return Party(sample).win("raid").choose("press"); }

std::vector<std::string> notices_of(const std::string& body) {
  std::vector<std::string> texts;
  const Party party = after_interlude(sample_with_main(body));
  for (const Beat& beat : party.transcript().beats) texts.push_back(std::get<Message>(beat).text);
  return texts;
}

const autobattle::Record& first_battle(const Party& party) {
  return std::get<autobattle::Record>(party.transcript().beats.at(0));
}

std::string times(int count, const std::string& text) {
  std::string all;
  for (int done = 0; done < count; ++done) all += text;
  return all;
}

// `f1` to `fN`, each of which calls the next.
std::string call_chain(int length) {
  std::string text;
  for (int link = 1; link <= length; ++link) {
    text += "function f" + std::to_string(link) + "();";
    if (link < length) text += "Call.f" + std::to_string(link + 1) + "();";
    text += "endfunction;\n";
  }
  return text;
}

// Why the script was given up, having checked that none of its effects stayed; empty if it ran.
std::string limit_met_by(const std::string& body, const std::string& more = "") {
  const Party party = after_interlude(sample_with_main(
      "Var.set(a,1); RPGMember.add(pilot); RPGBattle.start(pirates);\n" + body, more));
  std::string error = party.transcript().error;
  campaign::Progress untouched = after_interlude(sample_with_main("")).progress;
  untouched.report->interlude.error = error;
  EXPECT_EQ(party.progress == untouched, !error.empty());
  return error;
}

TEST(FerryExample, AWinSetsTheFlagAndRecruitsThePilot) {
  const Party party = after_interlude(world_sample());
  EXPECT_EQ(first_battle(party).outcome, autobattle::Outcome::win);
  EXPECT_THAT(party.transcript().beats, ElementsAre(testing::_, Beat(Joining{"li_dian"})));
  EXPECT_EQ(party.progress.flags.at("ferry"), FlagValue(3));
  EXPECT_THAT(party.progress.joined_officers, ElementsAre("cao_cao", "li_dian"));
  EXPECT_FALSE(party.progress.flags.contains("OutcomeBattle"));
}

TEST(FerryExample, ALostFightSpeaksOneLineWithItsCommaAndPaysNothing) {
  const Party party = after_interlude(
      world_sample().set(raid_file, "/interlude/battles/pirates/enemies/1/atk", "900"));
  EXPECT_EQ(first_battle(party).outcome, autobattle::Outcome::loss);
  EXPECT_THAT(party.transcript().beats,
              ElementsAre(testing::_, Beat(Talk{"cao_cao", 0, "Fall back, all of you!"})));
  EXPECT_FALSE(party.progress.flags.contains("ferry"));
  EXPECT_EQ(party.progress.gold, 100);
  EXPECT_TRUE(party.progress.roster.empty());
}

TEST(FerryExample, NothingHappensOnceTheFlagIsSet) {
  Party party;
  party.progress.flags["ferry"] = true;
  EXPECT_EQ(party.win("raid").choose("halt").transcript(), campaign::Transcript{});
  EXPECT_THAT(party.progress.joined_officers, ElementsAre("cao_cao"));
}

TEST(InterludeText, RunsToTheLastBracketAndExpandsVariables) {
  EXPECT_THAT(notices_of("RPGMessageBox.show( @pressed, (or so) @@pressed @@@pressed: a @ b );"
                         "RPGMessageBox.show();"
                         "RPGMessageBox.show(曹操/* aside; */来了 // (no)\n);"),
              ElementsAre("4, (or so) @pressed @4: a @ b", "", "曹操来了"));
}

TEST(InterludeText, BlanksAroundTokensMeanNothing) {
  const Party party = after_interlude(sample_with_main(
      "if ( @pressed >= 4 && 1 < 2 ) ;\n\tRPGTalk.set ( pilot , 2 , Aye ) ; endif ;"));
  EXPECT_THAT(party.transcript().beats, ElementsAre(Beat(Talk{"li_dian", 2, "Aye"})));
}

TEST(InterludeBranches, TheFirstArmThatHoldsRunsAndNoOther) {
  const auto arm_for = [](const std::string& value) {
    return notices_of("Var.set(n," + value + R"();
        if(@n<0); RPGMessageBox.show(below);
        elseif(@n==0); RPGMessageBox.show(none);
        elseif(@n<=4&&@n!=2); RPGMessageBox.show(few);
        elseif(@n>3); RPGMessageBox.show(many);
        else; RPGMessageBox.show(two); endif;)");
  };
  EXPECT_THAT(arm_for("-1"), ElementsAre("below"));
  EXPECT_THAT(arm_for("@halted"), ElementsAre("none"));
  EXPECT_THAT(arm_for("@pressed"), ElementsAre("few"));
  EXPECT_THAT(arm_for("5"), ElementsAre("many"));
  EXPECT_THAT(arm_for("2"), ElementsAre("two"));
}

TEST(InterludeBattles, TheOutcomeIsThatOfTheLatestAndTheScriptGoesOnEitherWay) {
  const Party party = after_interlude(sample_with_main(R"(
      Var.set(Before,@OutcomeBattle);
      RPGBattle.start(pirates); Var.set(won,@OutcomeBattle);
      RPGBattle.start(navy); Var.set(lost,@OutcomeBattle);)"));
  EXPECT_EQ(party.progress.flags, (Flags{{"Before", 0}, {"lost", 0}, {"pressed", 4}, {"won", 1}}));
}

TEST(InterludeBattles, AVictoryPaysItsGoldAndSplitsItsExpDiscardingTheRemainder) {
  const Party party =
      after_interlude(sample_with_main("RPGMember.add(pilot); RPGBattle.start(pirates);"));
  EXPECT_EQ(party.progress.gold, 100 + 40);
  EXPECT_EQ(party.progress.roster.at("cao_cao").exp, 10 + 15);
  EXPECT_EQ(party.progress.roster.at("li_dian").exp, 15);
}

TEST(InterludeBattles, TheFirstFiveWhoJoinedFight) {
  const Party party = after_interlude(
      world_sample()
          .set(officers_file, "/fifth", R"({"class_id": "levy"})")
          .set(officers_file, "/sixth", R"({"class_id": "levy"})")
          .set(war_file, "/initial_joined_officers",
               R"(["yue_jin", "cao_cao", "cao_ren", "li_dian", "fifth", "sixth"])"));
  std::vector<std::string> fielded;
  for (const auto& figure : first_battle(party).figures[0]) fielded.push_back(figure.officer_id);
  EXPECT_THAT(fielded, ElementsAre("yue_jin", "cao_cao", "cao_ren", "li_dian", "fifth"));
  EXPECT_FALSE(party.progress.roster.contains("sixth"));
}

TEST(InterludeBattles, AreDecidedByTheSavesSeed) {
  const auto fought = [](std::uint64_t seed) {
    return first_battle(Party(world_sample(), seed).win("raid").choose("halt"));
  };
  EXPECT_EQ(fought(1), fought(1));
  EXPECT_NE(fought(1), fought(2));
}

TEST(InterludeRecruits, JoinOnceAndStayWhenTheSaveIsLoadedAgain) {
  Party party = after_interlude(
      sample_with_main("RPGMember.add(pilot); RPGMember.add(pilot); RPGMember.add(captain);"));
  EXPECT_THAT(party.transcript().beats, ElementsAre(Beat(Joining{"li_dian"})));
  campaign::reconcile(party.progress, *party.pack);
  EXPECT_THAT(party.progress.joined_officers, ElementsAre("cao_cao", "li_dian"));
}

TEST(InterludeRecruits, WhoLeftWithTheVictoryAndWereBroughtBackStayToo) {
  Party party =
      after_interlude(world_sample().set(raid_file, "/rewards/leave_officers", R"(["li_dian"])"));
  campaign::reconcile(party.progress, *party.pack);
  EXPECT_THAT(party.progress.joined_officers, ElementsAre("cao_cao", "li_dian"));
}

TEST(InterludeTiming, ItWaitsForTheChoiceIfThereIsOne) {
  Party party;
  EXPECT_TRUE(party.win("raid").transcript().beats.empty());
  EXPECT_FALSE(party.choose("halt").transcript().beats.empty());
  EXPECT_FALSE(Party(world_sample().drop(raid_file, "/post_battle_choices"))
                   .win("raid")
                   .transcript()
                   .beats.empty());
}

TEST(InterludeTiming, ItFollowsOnlyTheFirstVictory) {
  Party party(
      sample_with_main("RPGBattle.start(pirates);").drop(raid_file, "/post_battle_choices"));
  campaign::take_result(party.progress, *party.pack, {.scenario_id = "raid", .won = false}, 0);
  EXPECT_EQ(party.progress.gold, 0);
  EXPECT_EQ(party.win("raid").progress.gold, 140);
  EXPECT_EQ(party.win("raid").progress.gold, 140);
}

TEST(InterludeLimits, EightBattles) {
  EXPECT_EQ(limit_met_by(times(7, "RPGBattle.start(navy);")), "");
  EXPECT_EQ(limit_met_by(times(8, "RPGBattle.start(navy);\n")),
            "scripts/ferry.story:10: more than 8 battles");
}

TEST(InterludeLimits, EightCallsDeepWithTheEntry) {
  EXPECT_EQ(limit_met_by("Call.f1();", call_chain(7)), "");
  EXPECT_EQ(limit_met_by("Call.f1();", call_chain(8)),
            "scripts/ferry.story:11: more than 8 calls within each other");
}

TEST(InterludeLimits, TenThousandStatements) {
  // Three come first, and a call with its body is a hundred.
  const std::string hundred = "function f();" + times(99, "Var.set(a,2);") + "endfunction;";
  const std::string body = times(99, "Call.f();") + times(97, "Var.set(a,3);");
  EXPECT_EQ(limit_met_by(body, hundred), "");
  EXPECT_EQ(limit_met_by(body + "\nVar.set(a,4);", hundred),
            "scripts/ferry.story:4: more than 10000 statements run");
}

TEST(InterludeLimits, AQuarterMebibyteOfText) {
  const std::string speech =
      "function f(); RPGMessageBox.show(" + std::string(32'768, 'x') + "); endfunction;";
  EXPECT_EQ(limit_met_by(times(8, "Call.f();"), speech), "");
  EXPECT_EQ(limit_met_by(times(9, "Call.f();"), speech),
            "scripts/ferry.story:5: more than 262144 bytes of text");
}

}  // namespace
}  // namespace guandu::test
