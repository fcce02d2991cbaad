#include "server/cli/sim/flags.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>

namespace guandu::cli {
namespace {

void add_level(CLI::App& command, const std::string& flag, ai::Level& level,
               const std::string& about) {
  const std::vector<std::string> names(ai::level_names.begin(), ai::level_names.end());
  const auto set = [&level, names](const std::string& name) {
    level = static_cast<ai::Level>(std::ranges::find(names, name) - names.begin());
  };
  command.add_option_function<std::string>(flag, set, about)
      ->check(CLI::IsMember(names))
      ->default_str(std::string(ai::name_of(level)));
}

}  // namespace

void add_sim_flags(CLI::App& command, SimOptions& options) {
  auto* what = command.add_option_group("What to play")->require_option(1);
  what->add_option("SCENARIO", options.scenario_id,
                   "A scenario's id. A chapter gets the party that would have come to it");
  auto* campaign = what->add_option("--campaign", options.campaign_id, "A campaign's id");
  command.add_option("--data", options.data, "A pack's folder (default: the shipped pack)");
  command.add_option("--games", options.games, "How many games, or whole campaigns, to play")
      ->check(CLI::Range(1, 10'000'000))
      ->capture_default_str();
  command.add_option("--seed", options.seed, "The same seed gives the same games")
      ->capture_default_str();
  add_level(command, "--level", options.levels.player, "How well the player's side is played");
  add_level(command, "--enemy-level", options.levels.enemy, "How well the other side is played");
  command
      .add_option_function<std::string>(
          "--choice",
          [&options](const std::string& which) { options.takes_last_choice = which == "last"; },
          "Which answer the party gives to every choice")
      ->check(CLI::IsMember({"first", "last"}))
      ->default_str("first");
  command
      .add_flag("--each-battle", options.each_battle,
                "Play each battle by itself, with the party that the hard bot brings to it")
      ->needs(campaign);
  command
      .add_flag("--swap-sides", options.swaps_sides, "In a skirmish, change sides every other game")
      ->excludes(campaign);
  command.add_option("--threads", options.threads, "How many games at once (default: one a core)")
      ->check(CLI::Range(1, 1024));
  command.add_flag_function(
      "--progress,!--no-progress", [&options](std::int64_t count) { options.progress = count > 0; },
      "Show a progress bar on standard error (default: if that is a terminal)");
  auto* json = command.add_flag("--json", options.json, "Print JSON");
  command.add_flag("--csv", options.csv, "Print CSV")->excludes(json);
}

}  // namespace guandu::cli
