// Importing the single-player game's `campaign_save.json`.
#include <gmock/gmock.h>

#include <stdexcept>

#include "sample.hpp"
#include "saves.hpp"

namespace guandu::test {
namespace {

pack::SaveFile imported(const std::string& text, const Sample& sample = Sample()) {
  const pack::LoadedSave loaded = pack::read_save_file(text, *sample.pack());
  if (!loaded.problems.empty()) throw std::runtime_error(listed(loaded.problems));
  return *loaded.save;
}

TEST(OldSave, TakesItsCampaignDateAndRowsFromThePack) {
  const Sample sample = Sample().put("campaign/brief.json", R"({"scenarios": ["ford"]})");
  const pack::SaveFile save = imported(version_1_save, sample);
  EXPECT_EQ(save.progress.campaign_id, "rise");
  EXPECT_EQ(std::pair(save.progress.world.date, save.progress.target_date),
            std::pair(Date{184, 4}, Date{184, 4}));
  EXPECT_EQ(save.events, sample.pack()->campaigns.at("rise").events);
  EXPECT_EQ(save.progress.world.last_event_id, 2);
  EXPECT_EQ(save.progress.gold, 300);
}

TEST(OldSave, ThatFitsTwoCampaignsAsksForACampaignId) {
  const Sample sample = Sample().put("campaign/twin.json", R"({"scenarios": ["ford", "pass"]})");
  EXPECT_TRUE(is_only(pack::read_save_file(version_1_save, *sample.pack()).problems,
                      pack::Severity::error, "", "fits the campaigns `rise` and `twin`"));
  EXPECT_EQ(imported(with_value(version_1_save, "/campaign_id", R"("twin")"), sample)
                .progress.campaign_id,
            "twin");
}

TEST(OldSave, GearCountsBecomePieces) {
  EXPECT_EQ(imported(version_1_save).progress.inventory,
            (Inventory{{{"bean", 2}},
                       {{Serial{1}, {"lance"}}, {Serial{2}, {"lance"}}, {Serial{3}, {"seal"}}},
                       3}));
}

TEST(OldSave, AnOfficerKeepsFinalStatsAndTakesTheRestFromThePack) {
  const Career career = imported(version_1_save).progress.roster.at("cao_cao");
  EXPECT_EQ(sheet_of(career, Sample().pack()->defs),
            (Sheet{{{70, 14, 24, 11, 15, 9}}, 4, "foot", {1, 1}, {"spark", "mend"}}));
  EXPECT_EQ(std::tie(career.level, career.exp), std::tuple(3, 45));
  EXPECT_THAT(career.skills, testing::ElementsAre("mend"));
  EXPECT_EQ(career.equipment, (Equipment{{Gear{"sword"}, {}, {}}}));
}

TEST(OldSave, HpServesWhereThereIsNoMaximum) {
  const auto save = imported(without_value(version_1_save, "/roster/cao_cao/max_hp"));
  EXPECT_EQ(sheet_of(save.progress.roster.at("cao_cao"), Sample().pack()->defs).stats[Stat::hp],
            12);
}

TEST(OldSave, AnEntryUnderAUnitsIdGoesToItsOfficer) {
  const auto save = imported(with_value(version_1_save, "/roster/ren_2", R"({"level": 4})"));
  EXPECT_EQ(save.progress.roster.at("cao_ren").level, 4);
  EXPECT_EQ(save.progress.roster.at("cao_ren").class_id, "rider");
}

TEST(OldSave, TwoEntriesForOneOfficerAreAmbiguous) {
  const std::string text =
      with_value(version_1_save, "/roster/second", R"({"officer_id": "cao_cao"})");
  EXPECT_TRUE(is_only(pack::read_save_file(text, *Sample().pack()).problems, pack::Severity::error,
                      "roster.second", "in the roster twice"));
}

TEST(OldSave, APendingChoiceIsKeptAndNullMeansNone) {
  const auto pending = [](std::string_view value) {
    return imported(with_value(version_1_save, "/pending_post_battle_choice_scenario_id", value))
        .progress.pending_choice_scenario_id;
  };
  EXPECT_EQ(pending(R"("ford")"), "ford");
  EXPECT_EQ(pending("null"), "");
}

TEST(OldSave, AFinishedCampaignIsCompleteWhateverItCallsCurrent) {
  const std::string finished = with_value(version_1_save, "/completed_scenarios/1", R"("pass")");
  for (const char* current : {R"("pass")", R"("")", "null"}) {
    const auto save = imported(with_value(finished, "/current_scenario_id", current));
    EXPECT_EQ(save.progress.current_scenario_id, "");
    EXPECT_EQ(save.progress.world.date, (Date{184, 4}));
  }
}

TEST(OldSave, CanBeStoredAndExportedOnceImported) {
  const pack::SaveFile save = imported(version_1_save);
  EXPECT_TRUE(imported(pack::write_save_file(save)) == save);
  EXPECT_TRUE(pack::read_progress(pack::write_progress(save.progress), *Sample().pack())
                  .save.value()
                  .progress == save.progress);
}

}  // namespace
}  // namespace guandu::test
