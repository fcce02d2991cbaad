#include "shared/pack/save_file.hpp"

#include "sample.hpp"
#include "saves.hpp"
#include "shared/ai/simulate.hpp"
#include "tests/support/files.hpp"

namespace guandu::test {
namespace {

// Imports the full save with one value changed.
testing::AssertionResult import_fails(const std::string& pointer, std::string_view value,
                                      std::string_view path, std::string_view words) {
  const pack::LoadedSave loaded = pack::read_save_file(
      with_value(pack::write_save_file(full_save()), pointer, value), *Sample().pack());
  if (loaded.save) return testing::AssertionFailure() << "imported";
  return is_only(loaded.problems, pack::Severity::error, path, words);
}

std::string repeated(const std::string& element, int count) {
  std::string list = "[";
  for (int i = 1; i <= count; ++i) {
    const bool numbered = element.find('#') != std::string::npos;
    list += (numbered ? replaced(element, "#", std::to_string(i)) : element) + ",";
  }
  return list + "]";
}

TEST(StoredProgress, KeepsEveryField) {
  EXPECT_TRUE(stores_exactly(full_save().progress, *Sample().pack()));
}

TEST(StoredProgress, HasThePathsThatSqlViewsRead) {
  const std::string text = pack::write_progress(full_save().progress);
  EXPECT_EQ(text.find('\n'), std::string::npos);
  const auto stored = nlohmann::json::parse(text);
  const auto at = [&](const char* pointer) {
    return stored.at(nlohmann::json::json_pointer(pointer)).dump();
  };
  EXPECT_EQ(at("/campaign_id") + at("/current_scenario_id") + at("/gold"), R"("rise""pass"1234)");
  EXPECT_EQ(at("/date") + at("/target_date"), "[184,3][184,4]");
  EXPECT_EQ(at("/completed_scenarios") + at("/joined_officers"),
            R"(["ford"]["cao_ren","cao_cao"])");
  EXPECT_EQ(at("/flags"), R"({"pursued":true,"road":"north","scouts":2})");
  EXPECT_EQ(at("/inventory"), R"({"bean":3})");
  EXPECT_EQ(at("/gear/0"), R"({"enhancement":1,"item_id":"sword","serial":5,"wear":7})");
  EXPECT_EQ(
      at("/roster/cao_cao/equipment"),
      R"({"accessory":null,"armor":null,"weapon":{"enhancement":2,"item_id":"sword","wear":40}})");
  EXPECT_EQ(at("/roster/cao_cao/class_id") + at("/roster/cao_cao/level"), R"("lord"6)");
}

TEST(StoredProgress, KeepsWhateverPlayCanComeTo) {
  campaign::Progress progress = full_save().progress;
  progress.gold = campaign::max_gold;
  progress.inventory.consumables["bean"] = 5 * campaign::max_stack;
  for (std::size_t i = 0; i <= campaign::max_stored_gear; ++i) store(progress.inventory, {"robe"});
  progress.applied_choices.clear();
  progress.pending_choice_scenario_id = "ford";
  progress.target_date = {10000, 1};
  EXPECT_TRUE(stores_exactly(progress, *Sample().pack()));
}

TEST(StoredProgress, OpensUnderARebalancedPack) {
  campaign::Progress progress = full_save().progress;
  progress.roster["dropped_unit"] = {};
  EXPECT_TRUE(stores_exactly(progress, *Sample()
                                            .set(items_file, "/sword/durability", "5")
                                            .set(items_file, "/sword/max_enhancement", "0")
                                            .set(rules_file, "/exp_per_level", "11")
                                            .pack()));
}

TEST(StoredProgress, IsRefusedIfAnIdDoesNotResolve) {
  campaign::Progress progress = full_save().progress;
  progress.inventory.consumables["plum"] = 1;
  const auto loaded = pack::read_progress(pack::write_progress(progress), *Sample().pack());
  EXPECT_FALSE(loaded.save.has_value());
  EXPECT_TRUE(is_only(loaded.problems, pack::Severity::error, "inventory.plum", "unknown item"));
}

TEST(SaveExport, IsImportedAsItWas) {
  const auto loaded = pack::read_save_file(pack::write_save_file(full_save()), *Sample().pack());
  EXPECT_TRUE(loaded.problems.empty()) << listed(loaded.problems);
  EXPECT_TRUE(loaded.save == full_save());
}

TEST(SaveExport, OfAPlayedCampaignIsImportedAsItWas) {
  const auto pack = pack::load(small_pack_files()).pack;
  pack::SaveFile save{"Played", ai::play_campaign(pack, "cao_cao_campaign", 1).progress};
  ASSERT_FALSE(save.progress.roster.empty());
  ASSERT_FALSE(save.progress.world.cities.empty());
  EXPECT_TRUE(stores_exactly(save.progress, *pack));
  save.progress.world.seed.clear();
  EXPECT_TRUE(pack::read_save_file(pack::write_save_file(save), *pack).save == save);
}

TEST(SaveExport, FromBeforeARebalanceIsImportedAsItWasWithAWarning) {
  const auto warns = [](const Sample& sample, std::string_view path, std::string_view words) {
    const auto loaded = pack::read_save_file(pack::write_save_file(full_save()), *sample.pack());
    EXPECT_TRUE(loaded.save == full_save()) << path;
    return is_only(loaded.problems, pack::Severity::warning, path, words);
  };
  EXPECT_TRUE(warns(Sample().set(items_file, "/sword/durability", "30"),
                    "roster.cao_cao.equipment.weapon.wear", "allows only 30"));
  EXPECT_TRUE(warns(Sample().set(items_file, "/sword/max_enhancement", "1"),
                    "roster.cao_cao.equipment.weapon.enhancement", "allows only 1"));
  EXPECT_TRUE(warns(Sample().set(rules_file, "/exp_per_level", "20"), "roster.cao_cao.exp",
                    "allows only 19"));
  EXPECT_TRUE(warns(Sample().remove(duel_file), "roster.west", "unknown officer or unit"));
}

TEST(SaveImport, ANewerVersionIsRefusedAsSuch) {
  EXPECT_TRUE(import_fails("/save_version", "3", "save_version", "import it on a newer one"));
}

TEST(SaveImport, AFileThatIsNoSaveIsOneProblem) {
  const auto loaded = pack::read_save_file(Sample().files().at(pass_file), *Sample().pack());
  EXPECT_TRUE(is_only(loaded.problems, pack::Severity::error, "", "no `save_version`"));
}

TEST(SaveImport, EveryIdMustResolve) {
  EXPECT_TRUE(import_fails("/campaign_id", R"("rize")", "campaign_id", "did you mean `rise`?"));
  EXPECT_TRUE(import_fails("/current_scenario_id", R"("duel")", "current_scenario_id", "unknown"));
  EXPECT_TRUE(
      import_fails("/completed_scenarios/1", R"("x")", "completed_scenarios[1]", "unknown"));
  EXPECT_TRUE(import_fails("/joined_officers/0", R"("lu_bu")", "joined_officers[0]", "unknown"));
  EXPECT_TRUE(import_fails("/inventory/plum", "1", "inventory.plum", "unknown item"));
  EXPECT_TRUE(import_fails("/gear/0/item_id", R"("axe")", "gear[0].item_id", "unknown item"));
  EXPECT_TRUE(import_fails("/roster/lu_bu", "{}", "roster.lu_bu", "unknown officer or unit"));
  EXPECT_TRUE(
      import_fails("/roster/cao_cao/class_id", R"("god")", "roster.cao_cao.class_id", "unknown"));
  EXPECT_TRUE(
      import_fails("/roster/cao_cao/skills/0", R"("fly")", "roster.cao_cao.skills[0]", "unknown"));
  EXPECT_TRUE(import_fails("/applied_post_battle_choices/ford", R"("flee")",
                           "applied_post_battle_choices.ford", "unknown choice"));
}

TEST(SaveImport, EveryNumberMustFit) {
  EXPECT_TRUE(import_fails("/gold", "-1", "gold", "from 0 to 999999999"));
  EXPECT_TRUE(import_fails("/gold", "null", "gold", "found null"));
  EXPECT_TRUE(import_fails("/gold", "1e30", "gold", "from 0 to 999999999"));
  EXPECT_TRUE(import_fails("/inventory/bean", "-3", "inventory.bean", "from 0 to"));
  EXPECT_TRUE(import_fails("/gear/0/enhancement", "100", "gear[0].enhancement", "from 0 to 99"));
  EXPECT_TRUE(import_fails("/gear/0/wear", "10000", "gear[0].wear", "from 0 to 9999"));
  EXPECT_TRUE(import_fails("/roster/cao_cao/level", "41", "roster.cao_cao.level", "from 1 to 40"));
  EXPECT_TRUE(import_fails("/roster/cao_cao/exp", "-1", "roster.cao_cao.exp", "from 0 to 9999"));
  EXPECT_TRUE(
      import_fails("/roster/cao_cao/base/atk", "10000", "roster.cao_cao.base.atk", "to 9999"));
  EXPECT_TRUE(
      import_fails("/roster/cao_cao/growth/hp", "2e9", "roster.cao_cao.growth.hp", "whole number"));
  EXPECT_TRUE(import_fails("/owners/cao_cao", "4", "owners.cao_cao", "from 0 to 3"));
  EXPECT_TRUE(import_fails("/history/0/type", "9", "history[0].type", "from 0 to 8"));
}

TEST(SaveImport, GearKeepsToTheSlotRules) {
  EXPECT_TRUE(import_fails("/roster/cao_cao/equipment/armor", R"("sword")",
                           "roster.cao_cao.equipment.armor", "does not go in the armor slot"));
  EXPECT_TRUE(import_fails("/roster/cao_cao/class_id", R"("rider")",
                           "roster.cao_cao.equipment.weapon", "cannot wear"));
  EXPECT_TRUE(import_fails("/gear/0/item_id", R"("bean")", "gear[0].item_id", "not gear"));
}

TEST(SaveImport, OnlyAUnitWithoutAClassCanHaveNone) {
  EXPECT_TRUE(import_fails("/roster/cao_cao/class_id", R"("")", "roster.cao_cao.class_id",
                           "needs a class"));
  pack::SaveFile save = full_save();
  save.progress.roster["cao_ren"] = {};
  const auto pack = Sample().set(duel_file, "/units/0/id", R"("cao_ren")").pack();
  save.progress.roster.erase("west");
  EXPECT_TRUE(pack::read_save_file(pack::write_save_file(save), *pack).save == save);
}

TEST(SaveImport, ASerialNamesOnePieceAndIsNeverGivenOutAgain) {
  EXPECT_TRUE(import_fails("/gear/1/serial", "5", "gear[1].serial", "duplicate serial"));
  EXPECT_TRUE(import_fails("/last_serial", "4", "last_serial", "from 5 to"));
}

TEST(SaveImport, AChoiceBelongsToACompletedScenarioAndIsTakenOnce) {
  constexpr const char* pending = "pending_post_battle_choice_scenario_id";
  EXPECT_TRUE(
      import_fails(std::string("/") + pending, R"("ford")", pending, "both pending and applied"));
  EXPECT_TRUE(import_fails(std::string("/") + pending, R"("pass")", pending, "not completed"));
  EXPECT_TRUE(import_fails("/completed_scenarios", "[]", "applied_post_battle_choices.ford",
                           "not completed"));
}

TEST(SaveImport, TheCalendarHasAtMost1200MonthsToRun) {
  EXPECT_TRUE(import_fails("/target_date", "[284, 4]", "target_date", "0 to 1200 months"));
  EXPECT_TRUE(import_fails("/target_date", "[184, 2]", "target_date", "0 to 1200 months"));
  pack::SaveFile save = full_save();
  save.progress.world.date = save.progress.target_date = {1, 1};
  EXPECT_TRUE(is_only(pack::read_save_file(pack::write_save_file(save), *Sample().pack()).problems,
                      pack::Severity::error, "date", "more than 1200 months before"));
}

TEST(SaveImport, EventRowsAreCheckedLikeACampaigns) {
  EXPECT_TRUE(import_fails("/events/0/actions/0/0", R"("GrantGod")", "events[0].actions[0]",
                           "did you mean `GrantGold`?"));
  EXPECT_TRUE(import_fails("/events/0/condition", "7", "events[0].condition", "a condition is"));
  EXPECT_TRUE(import_fails("/events/1/id", "2", "events[1].id", "duplicate event row id"));
}

TEST(SaveImport, ARowIdIsNeverGivenOutAgain) {
  const std::string text = with_value(pack::write_save_file(full_save()), "/last_event_id", "0");
  EXPECT_EQ(pack::read_save_file(text, *Sample().pack()).save.value().progress.world.last_event_id,
            7);
}

TEST(SaveImport, SizesAreBounded) {
  EXPECT_TRUE(import_fails("/inventory/robe", "10000", "inventory.robe", "at most 9999 pieces"));
  EXPECT_TRUE(import_fails("/gear", repeated(R"({"serial": #, "item_id": "robe"})", 10'000), "gear",
                           "at most 9999"));
  const std::string row = R"({"id": #, "target": "MONTH", "condition": true, "actions": []})";
  EXPECT_TRUE(import_fails("/events", repeated(row, 10'001), "events", "at most 10000"));
  EXPECT_TRUE(import_fails("/events/0/actions", repeated(R"(["DeleteEvent"])", 5002),
                           "events[0].actions[5001]", "at most 5001 actions"));
  EXPECT_TRUE(import_fails("/history", repeated("0", 50'001), "history", "at most 50000"));
  EXPECT_TRUE(import_fails("/report/advancements", repeated("{}", 10'000), "report.advancements",
                           "at most 9999"));
}

TEST(SaveImport, RowsThatTheCampaignLacksCannotFloodTheChronicle) {
  const std::string notice = R"(["NoticeToHistoryLog", ")" + std::string(40'000, 'x') + "\"]";
  EXPECT_TRUE(import_fails("/events/0/actions/0", notice, "events", "not the campaign's own"));

  const auto pack = Sample().set(campaign_file, "/events/0/3", notice).pack();
  pack::SaveFile save = full_save();
  save.events = pack->campaigns.at("rise").events;
  EXPECT_TRUE(pack::read_save_file(pack::write_save_file(save), *pack).save == save);
}

}  // namespace
}  // namespace guandu::test
