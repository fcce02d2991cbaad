// What the validator says of story scripts and interludes.
#include <gmock/gmock.h>

#include "world_sample.hpp"

namespace guandu::test {
namespace {

using testing::ElementsAre;
using testing::StartsWith;

// `line:column: severity: message` for each problem, all of which are in the script.
std::vector<std::string> script_problems(const std::string& script) {
  std::vector<std::string> lines;
  for (const pack::Problem& problem : sample_with_script(script).load().problems) {
    lines.push_back(replaced(pack::describe(problem), "scripts/ferry.story:", ""));
  }
  return lines;
}

// The statement stands on line 2.
std::vector<std::string> problems_of_statement(const std::string& statement) {
  return script_problems("function main();\n" + statement + "\nendfunction;");
}

auto one_problem(const std::string& start) { return ElementsAre(StartsWith(start)); }

std::string nested_branches(int depth) {
  std::string text;
  for (int level = 0; level < depth; ++level) text += "if(1==1);\n";
  for (int level = 0; level < depth; ++level) text += "endif;";
  return text;
}

Sample raid_with(const std::string& pointer, std::string_view value) {
  return world_sample().set(raid_file, "/interlude" + pointer, value);
}

TEST(Interludes, AreReadAsWritten) {
  const auto pack = world_sample().pack();
  const Interlude& interlude = pack->scenarios.at("raid").interlude.value();
  EXPECT_EQ(interlude.cast.at("pilot"), "li_dian");
  EXPECT_EQ(interlude.functions.at("crossing").at(1).line, 4);
  const AutoBattlePlan& pirates = interlude.battles.at("pirates");
  EXPECT_EQ(
      std::tie(pirates.gold, pirates.exp, pirates.enemies.at(0).slot, pirates.enemies.at(1).slot),
      std::tuple(40, 31, 3, 1));
  EXPECT_EQ(pack->defs.officers.at("li_dian").auto_skill,
            (AutoSkill{.kind = AutoSkill::Kind::heal, .chance = 30, .count = 2, .amount = 25}));
  EXPECT_EQ(pack->scenarios.at("raid").deployments.at(1).auto_skill,
            (AutoSkill{.kind = AutoSkill::Kind::strike, .chance = 30, .count = 2, .percent = 120}));
}

TEST(Interludes, ASideIsOneToFiveInDifferentSlots) {
  const std::string path = "interlude.battles.pirates.enemies";
  const std::string levy = R"({"class_id": "levy"},)";
  EXPECT_TRUE(raid_with("/battles/pirates/enemies", "[]").fails(path, "needs an enemy"));
  EXPECT_TRUE(
      raid_with("/battles/pirates/enemies", "[" + levy + levy + levy + levy + levy + levy + "]")
          .fails(path, "at most 5"));
  EXPECT_TRUE(
      raid_with("/battles/pirates/enemies/0/slot", "1").fails(path + "[1]", "has the slot 1"));
  EXPECT_TRUE(
      raid_with("/battles/pirates/enemies/0/pos", "[0, 0]").fails(path + "[0].pos", "`slot`"));
  EXPECT_TRUE(
      raid_with("/battles/pirates/enemies/0", "{}").fails(path + "[0]", "needs a `class_id`"));
}

TEST(Interludes, TheCastTheEntryAndTheScriptMustExist) {
  EXPECT_TRUE(raid_with("/cast/pilot", R"("li_dan")").fails("interlude.cast.pilot", "`li_dian`?"));
  EXPECT_TRUE(raid_with("/entry", R"("crosing")").fails("interlude.entry", "`crossing`?"));
  EXPECT_TRUE(raid_with("/script", R"("scripts/fery.story")")
                  .fails("interlude.script", "did you mean `scripts/ferry.story`?"));
  EXPECT_TRUE(
      raid_with("/script", R"("../ferry.story")").fails("interlude.script", "leaves the pack"));
  EXPECT_TRUE(
      raid_with("/script", R"("maps/hills.json")").fails("interlude.script", "not a story"));
  EXPECT_TRUE(world_sample().put(ferry_file, "").fails("interlude.entry", "no function `main`"));
}

TEST(StoryScripts, MayLieAnywhereInThePackAndArePinnedWithIt) {
  const pack::Loaded loaded = raid_with("/script", R"("res://data/tales/Main.ls")")
                                  .rename(ferry_file, "tales/Main.ls")
                                  .load();
  ASSERT_TRUE(loaded.problems.empty()) << listed(loaded.problems);
  const auto pinned = pack::load_pinned(loaded.canonical).pack;
  ASSERT_NE(pinned, nullptr);
  EXPECT_EQ(pinned->hash, loaded.pack->hash);
  EXPECT_EQ(pinned->scenarios.at("raid").interlude->functions.at("crossing").at(1).line, 4);
}

TEST(StoryScripts, ChangeThePacksHashByTheirTextButNotByTheirEncoding) {
  const Sample plain = world_sample();
  std::string windows = "\xEF\xBB\xBF";
  std::string wide = "\xFF\xFE";
  for (const char byte : plain.files().at(ferry_file)) {
    windows += byte == '\n' ? "\r\n" : std::string(1, byte);
    wide += {byte, '\0'};
  }
  EXPECT_EQ(world_sample().put(ferry_file, windows).pack()->hash, plain.pack()->hash);
  EXPECT_EQ(world_sample().put(ferry_file, wide).pack()->hash, plain.pack()->hash);
  EXPECT_NE(world_sample().retype(ferry_file, "Fall", "Go").pack()->hash, plain.pack()->hash);
  EXPECT_THAT(script_problems("function main();\r\n// caf\xE9\r\n"), one_problem("2:1: error"));
}

TEST(StoryScripts, AreAtMost64KiB) {
  std::string script = "function main(); endfunction;";
  script.resize(65'536, ' ');
  EXPECT_TRUE(sample_with_script(script).is_clean());
  EXPECT_THAT(script_problems(script + " "),
              one_problem("1:1: error: the script is larger than 64 KiB"));
}

TEST(StoryScripts, NestAtMost16Deep) {
  EXPECT_THAT(problems_of_statement(nested_branches(16)), ElementsAre());
  EXPECT_THAT(problems_of_statement(nested_branches(17)),
              one_problem("18:1: error: branches are nested"));
  EXPECT_THAT(problems_of_statement(nested_branches(4000)), one_problem("18:1: error"));
}

TEST(StoryScripts, UnknownNamesAreErrorsAtTheirLineAndColumn) {
  EXPECT_THAT(
      problems_of_statement("  RPGTalk.Set(captain,0,Hi);"),
      one_problem("2:3: error: unknown command `RPGTalk.Set`; did you mean `RPGTalk.set`?"));
  EXPECT_THAT(problems_of_statement("RPGRunMode.set(1);"),
              one_problem("2:1: error: unknown command"));
  EXPECT_THAT(
      problems_of_statement("/* 曹操 */ RPGTalk.set(captian,0,Hi);"),
      one_problem("2:22: error: unknown cast id `captian` in the interlude of `raid`; did"));
  EXPECT_THAT(problems_of_statement("RPGMember.add(li_dian);"),
              one_problem("2:15: error: unknown cast"));
  EXPECT_THAT(problems_of_statement("RPGBattle.start(\nnavvy);"),
              one_problem("3:1: error: unknown battle"));
  EXPECT_THAT(problems_of_statement("Call.mian();"),
              one_problem("2:6: error: unknown function `mian`"));
}

TEST(StoryScripts, BlocksMustBalance) {
  EXPECT_THAT(problems_of_statement("if(1==1);"),
              one_problem("2:1: error: this `if` has no `endif`"));
  EXPECT_THAT(problems_of_statement("endif;"), one_problem("2:1: error: this `endif` has no `if`"));
  EXPECT_THAT(problems_of_statement("else;"), one_problem("2:1: error: this `else` has no `if`"));
  EXPECT_THAT(problems_of_statement("if(1==1); else; elseif(2==2); endif;"),
              one_problem("2:17: error: this `elseif` comes after an `else`"));
  EXPECT_THAT(problems_of_statement("endfunction;"), one_problem("3:1: error: this `endfunction`"));
  EXPECT_THAT(problems_of_statement("function other();"),
              one_problem("1:1: error: this `function`"));
  EXPECT_THAT(problems_of_statement("endfunction; function main();"),
              one_problem("2:23: error: duplicate function `main`; it is first defined on line 1"));
  EXPECT_THAT(problems_of_statement("/* if"),
              one_problem("2:1: error: this comment is never closed"));
  EXPECT_THAT(script_problems("function main();\nendfunction"),
              one_problem("2:1: error: this statement does not end with `;`"));
}

TEST(StoryScripts, AMisspeltHeaderIsNotHeldAgainstTheChaptersThatNeedItsFunction) {
  const auto problems =
      world_sample().retype(ferry_file, "function c", "funtion c").load().problems;
  ASSERT_FALSE(problems.empty());
  for (const pack::Problem& problem : problems) EXPECT_EQ(problem.file, ferry_file);
}

TEST(StoryScripts, EveryStatementIsInAFunction) {
  EXPECT_THAT(script_problems("function main(); endfunction;\nCall.main();"),
              one_problem("2:1: error: this statement is outside any function"));
  EXPECT_THAT(script_problems("if(1==1); Var.set(a,1); endif; function main(); endfunction;"),
              one_problem("1:1: error: this statement is outside any function"));
}

TEST(StoryScripts, NumbersHave32BitsAndThereIsNoArithmetic) {
  EXPECT_THAT(problems_of_statement("Var.set(a,2147483647); Var.set(a,-2147483648);"),
              ElementsAre());
  EXPECT_THAT(problems_of_statement("Var.set(a,2147483648);"),
              one_problem("2:11: error: `2147483648` does not fit in 32 bits"));
  EXPECT_THAT(problems_of_statement("Var.set(a,@a+1);"), one_problem("2:13: error: expected `)`"));
  EXPECT_THAT(problems_of_statement("Var.set(a,1.5);"), one_problem("2:12: error: expected `)`"));
  EXPECT_THAT(problems_of_statement("if(1=1); endif;"), one_problem("2:5: error: expected `==`"));
  EXPECT_THAT(problems_of_statement("if(1==1||2==2); endif;"),
              one_problem("2:8: error: expected `&&`"));
}

TEST(StoryScripts, CannotSetTheOutcomeOfABattle) {
  EXPECT_THAT(problems_of_statement("Var.set(OutcomeBattle,1);"),
              one_problem("2:9: error: `OutcomeBattle` is read-only"));
}

TEST(StoryScripts, AForgottenSemicolonIsPointedOut) {
  EXPECT_THAT(problems_of_statement("Var.set(a,1)\nVar.set(b,2);"),
              one_problem("3:1: error: expected `;`"));
  EXPECT_THAT(problems_of_statement("RPGMessageBox.show(One)\nRPGMessageBox.show(Two);"),
              one_problem("2:20: warning: this text runs on"));
}

TEST(StoryScripts, EveryMistakeIsListedInOneRun) {
  EXPECT_THAT(
      problems_of_statement("Talk(a);\nif(@);\nRPGMember.add(nobody);\nCall.none();"),
      ElementsAre(StartsWith("2:1: error: unknown command"), StartsWith("3:1: error: this `if`"),
                  StartsWith("3:5: error: expected"), StartsWith("4:15: error: unknown cast"),
                  StartsWith("5:6: error: unknown function")));
}

TEST(StoryScripts, AVariableThatNothingSetsIsAWarning) {
  EXPECT_THAT(problems_of_statement("if(@pressed>@bandits_gone); endif;"), ElementsAre());
  EXPECT_THAT(problems_of_statement("RPGMessageBox.show(@presed men);"),
              one_problem("2:21: warning: nothing sets the variable `presed`"));
}

TEST(StoryScripts, IntroduceTheirFlagsAndRecruitsToLaterChapters) {
  const std::string flag = "briefing.conditional_lines[0].campaign_flags.ferry";
  EXPECT_TRUE(
      world_sample().retype(ferry_file, "ferry,3", "ferry,2").warns(flag, "the value wanted"));
  EXPECT_TRUE(world_sample().retype(ferry_file, "ferry,3", "ferry,@pressed").is_clean());
  EXPECT_TRUE(world_sample()
                  .retype(ferry_file, "ferry,3", "boat,3")
                  .retype(ferry_file, "@ferry", "@boat")
                  .fails(flag, "unknown flag `ferry`"));
  EXPECT_TRUE(world_sample()
                  .retype(ferry_file, "RPGMember.add(pilot);", "")
                  .fails("deployments[1].requires_joined", "never joins"));
}

TEST(StoryScripts, SharedByTwoInterludesNeedOfEachOnlyTheIdsThatItsEntryReaches) {
  const auto shared = [](const std::string& more) {
    Sample sample = world_sample().set(
        siege_file, "/interlude",
        R"({"script": "scripts/ferry.story", "entry": "after", "cast": {"lord": "cao_cao"}})");
    return sample.put(ferry_file, sample.files().at(ferry_file) + more);
  };
  EXPECT_TRUE(shared("function after(); RPGTalk.set(lord,0,Done.); endfunction;").is_clean());
  EXPECT_TRUE(shared("function after(); RPGMember.add(pilot); endfunction;")
                  .fails("", "unknown cast id `pilot` in the interlude of `siege`"));
  EXPECT_TRUE(shared("function after(); endfunction; function x(); RPGMember.add(y); endfunction;")
                  .fails("", "unknown cast id `y`"));
  EXPECT_TRUE(shared("function after(); Oops(); endfunction;").fails("", "unknown command"));
}

}  // namespace
}  // namespace guandu::test
