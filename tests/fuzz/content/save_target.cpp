#include "shared/campaign/armory.hpp"
#include "shared/campaign/shop.hpp"
#include "shared/campaign/story.hpp"
#include "tests/fuzz/content/oracles.hpp"
#include "tests/fuzz/content/samples.hpp"
#include "tests/fuzz/content/targets.hpp"
#include "tests/fuzz/kit/text_mutator.hpp"

namespace guandu::fuzz {
namespace {

// Play can count on from the largest figures that a file may claim, and no import takes the result.
bool claims_a_ceiling(std::string_view file) {
  return std::ranges::any_of(std::array{"99999", "1000000000", "10999"}, [&](const char* figure) {
    return file.find(figure) != std::string_view::npos;
  });
}

// As the lobby takes it in.
Result<campaign::Passage, std::string> story_of(pack::SaveFile save, const Pack& pack) {
  campaign::Progress& progress = save.progress;
  campaign::reconcile(progress, pack);
  if (progress.world.cities.empty() && !pack.campaigns.at(progress.campaign_id).world_id.empty()) {
    return campaign::adopt_world(progress, save.events, pack, numbered_seed(1));
  }
  return campaign::Passage{std::move(progress), world::EventTable(save.events)};
}

Reach run_save(std::string_view input) {
  const Pack& pack = sample_pack();
  const pack::LoadedSave loaded = pack::read_save_file(input, pack);
  check_problems(loaded.save.has_value(), loaded.problems, "save.json", input);
  if (!loaded.save) return Reach::refused;

  auto story = story_of(*loaded.save, pack);
  require(!!story, "an import can begin", story ? "" : story.error());
  campaign::wares_of(story->progress, pack);
  campaign::members_of(story->progress, pack);
  const auto later = after_months(*story, pack, 1);
  const campaign::Passage& last = later ? *later : *story;
  check_storable(last.progress, pack);
  if (claims_a_ceiling(input)) return Reach::played;
  check_exportable({loaded.save->name, last.progress, last.events.rows(), loaded.save->history},
                   pack);
  return Reach::played;
}

std::string file_of(const campaign::Passage& story) {
  return on_one_line(
      pack::write_save_file({"Seed", story.progress, story.events.rows(), story.ledger.notices}));
}

// At each stage of the campaign that has a world.
std::vector<std::string> saves_of_the_war() {
  const Pack& pack = sample_pack();
  campaign::Passage story = sample_story();
  std::vector<std::string> files{file_of(story)};
  campaign::take_result(story.progress, pack, {.scenario_id = "raid", .won = true}, 0);
  files.push_back(file_of(story));
  require(campaign::choose(story.progress, pack, "press") == allowed, "the sample has its choice");
  files.push_back(file_of(story));
  story = *after_months(story, pack, 14);
  story.ledger.notices.resize(2);
  story.progress.report.reset();
  story.progress.world.bets.at(0).tickets.push_back({OfficerId{1}, {NationId{1}}, 100});
  files.push_back(file_of(story));
  return files;
}

constexpr std::string_view save_of_version_1 = R"({
  "save_version": 1, "current_scenario_id": "pass", "completed_scenarios": ["ford"], "gold": 300.0,
  "inventory": {"seal": 1, "bean": 2, "lance": 2}, "joined_officers": ["cao_cao", "cao_ren"],
  "roster": {"cao_cao": {"class_id": "hero", "level": 3, "exp": 45, "max_hp": 70, "max_mp": 14,
    "atk": 24, "def": 11, "int": 15, "agi": 9, "growth": {"hp": "S"}, "growth_bonus": {"atk": 1},
    "skills": ["spark"], "equipment": {"weapon": "sword", "armor": "", "accessory": null}}},
  "flags": {"pursued": true}, "pending_post_battle_choice_scenario_id": ""})";

constexpr std::string_view save_without_its_world = R"({
  "save_version": 2, "campaign_id": "war", "current_scenario_id": "siege", "gold": 0,
  "completed_scenarios": ["raid"], "applied_post_battle_choices": {"raid": "press"},
  "bought": {"sword": 1}, "owners": {"cao_cao": 1}})";

}  // namespace

Target save_target() {
  std::vector<std::string> seeds = saves_of_the_war();
  seeds.push_back(on_one_line(save_without_its_world));
  seeds.push_back(on_one_line(save_of_version_1));
  seeds.push_back(on_one_line(
      pack::write_save_file(pack::read_save_file(save_of_version_1, sample_pack()).save.value())));
  return text_target(run_save, std::move(seeds));
}

}  // namespace guandu::fuzz
