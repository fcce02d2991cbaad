#include "shared/ai/realm/world_run.hpp"
#include "shared/ai/simulate.hpp"
#include "shared/battle/play.hpp"
#include "shared/campaign/story.hpp"
#include "shared/pack/lone_scenario.hpp"
#include "shared/pack/read/shapes.hpp"
#include "tests/fuzz/content/oracles.hpp"
#include "tests/fuzz/content/samples.hpp"
#include "tests/fuzz/content/targets.hpp"
#include "tests/fuzz/kit/text_mutator.hpp"

namespace guandu::fuzz {
namespace {

constexpr std::string_view editor_path = "editor";

void play_opening(const std::shared_ptr<const Pack>& pack, const std::string& scenario_id) {
  constexpr int commands = 16;
  battle::State state = ai::open_alone(pack, scenario_id, numbered_seed(1));
  for (int count = 0; count < commands && state.flow.stage != battle::Stage::finished; ++count) {
    require(!!battle::play(state, ai::next_in_self_play(state)), "the computer keeps to the rules");
  }
}

// Wins the first chapter without fighting it.
void play_first_chapter(const Pack& pack, const Campaign& campaign) {
  auto story = campaign::found_story(pack, campaign, numbered_seed(1));
  require(!!story, "a campaign that loads can begin", story ? "" : story.error());
  campaign::Progress& progress = story->progress;
  const Scenario& first = pack.scenarios.at(progress.current_scenario_id);
  campaign::take_result(progress, pack, {.scenario_id = first.id, .won = true}, 0);
  if (!first.choices.empty()) {
    require(campaign::choose(progress, pack, first.choices.back().id) == allowed,
            "a choice on offer can be made");
  }
  if (const auto later = after_months(std::move(*story), pack, 1)) {
    check_storable(later->progress, pack);
  }
}

// Playing all of a pack would take most of a run, so only what `path` bears on is played.
void play_part(const std::shared_ptr<const Pack>& pack, const std::string& path, std::size_t pick) {
  const bool defines = path.starts_with("defs/");
  for (const auto& [id, scenario] : pack->scenarios) {
    const bool picked = defines && pick++ % pack->scenarios.size() == 0;
    const bool renamed = !sample_pack().scenarios.contains(id);
    if (picked || renamed || path == "scenarios/" + id + ".json") play_opening(pack, id);
  }
  for (const auto& [id, campaign] : pack->campaigns) play_first_chapter(*pack, campaign);
  if (!path.starts_with("worlds/") && !path.starts_with("maps/")) return;
  for (const auto& [id, scenario] : pack->worlds) {
    if (!scenario.conquest) continue;
    const auto run = ai::play_world(*pack, scenario, 1, 2);
    require(run || run.error().find("event row") != std::string::npos, "only a row halts a world");
  }
}

Reach run_lone_scenario(std::string_view text) {
  static const pack::Groundwork groundwork =
      pack::groundwork_of(pack::load(battle_files()).canonical);
  const pack::Loaded loaded = pack::load_lone_scenario(groundwork, text);
  check_problems(loaded.pack != nullptr, loaded.problems, "scenarios/scenario.json", text);
  if (!loaded.pack) return Reach::refused;
  play_opening(loaded.pack, loaded.pack->scenarios.begin()->first);
  return Reach::played;
}

Reach run_pack_file(std::string_view input) {
  const std::string path(input.substr(0, input.find('\n')));
  const std::string_view text = input.substr(std::min(input.size(), path.size() + 1));
  if (path == editor_path) return run_lone_scenario(text);

  pack::Files files = battle_files().contains(path) ? battle_files() : world_files();
  files[path] = text;
  const pack::Loaded loaded = pack::load(files);
  check_problems(loaded.pack != nullptr, loaded.problems, path, text);
  if (!loaded.pack) return Reach::refused;

  const pack::Loaded pinned = pack::load_pinned(loaded.canonical);
  require(pinned.pack != nullptr, "a pack that loads opens when pinned", listed(pinned.problems));
  require(pinned.pack->hash == loaded.pack->hash, "a pinned pack keeps its hash");
  play_part(pinned.pack, path, text.size());
  return Reach::played;
}

}  // namespace

Target pack_target() {
  pack::Files files = battle_files();
  files.insert(world_files().begin(), world_files().end());
  std::vector<std::string> seeds;
  for (const auto& [path, text] : files) {
    const std::string body = '\n' + (path.ends_with(".json") ? on_one_line(text) : text);
    seeds.push_back(path + body);
    if (path.starts_with("scenarios/")) seeds.push_back(std::string(editor_path) + body);
  }
  // Comments, line ends and indentation are for the parser to deal with too.
  seeds.push_back("scenarios/duel.json\n/* A\r\nduel. */ # Yes.\n" +
                  files.at("scenarios/duel.json"));

  std::vector<std::string> keys{"\xEF\xBB\xBF", "\xFF\xFE", "\\ud83d\\ude00",
                                "$schema",      "//",       "/*"};
  for (const pack::Shape* shape : pack::shapes::all()) {
    keys.insert(keys.end(), shape->keys.begin(), shape->keys.end());
  }
  return text_target(run_pack_file, std::move(seeds), std::move(keys));
}

}  // namespace guandu::fuzz
