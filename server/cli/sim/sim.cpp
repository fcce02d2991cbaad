#include "server/cli/sim/sim.hpp"

#include <fmt/format.h>

#include <cmath>

#include "server/cli/content.hpp"
#include "server/cli/known.hpp"
#include "server/cli/never_fired.hpp"
#include "server/cli/sim/trials.hpp"
#include "server/runtime/tabular.hpp"

namespace guandu::cli {
namespace {

double mean_of(std::int64_t sum, std::int64_t count) {
  return std::round(1000.0 * static_cast<double>(sum) / static_cast<double>(count)) / 1000;
}

bool plays_whole_campaigns(const SimOptions& options) {
  return !options.campaign_id.empty() && !options.each_battle;
}

std::vector<std::string> silent_triggers_of(const Tally& tally, const Trials& trials) {
  std::vector<std::string> ids;
  for (const auto& [scenario_id, event_id] : trials.coverage.silent_triggers()) {
    if (scenario_id == tally.scenario_id) ids.push_back(event_id);
  }
  return ids;
}

// One row of every format.
JsonOutput figures_of(const Tally& tally, const SimOptions& options) {
  JsonOutput figures{{"id", tally.scenario_id},
                     {"games", tally.games},
                     {"victories", tally.victories},
                     {"defeats", tally.defeats},
                     {"unfinished", tally.unfinished()},
                     {"win_rate", mean_of(tally.victories, tally.games)},
                     {"mean_turns", mean_of(tally.turns, tally.games)},
                     {"mean_losses", mean_of(tally.losses, tally.games)}};
  if (options.swaps_sides) figures["first_side_victories"] = tally.first_side_victories;
  if (plays_whole_campaigns(options)) figures["attempts"] = tally.attempts;
  return figures;
}

server::Tabular::Cell cell_of(const std::string& column, const JsonOutput& value, bool for_people) {
  if (value.is_string()) return {value.get<std::string>()};
  if (!for_people || !value.is_number_float()) return {value.dump(), true};
  const auto number = value.get<double>();
  return {
      column == "win_rate" ? fmt::format("{:.0f}%", 100 * number) : fmt::format("{:.1f}", number),
      true};
}

server::Tabular table_of(const Trials& trials, const SimOptions& options) {
  server::Tabular table;
  for (const Tally& tally : trials.tallies) {
    JsonOutput figures = figures_of(tally, options);
    figures["never_fired"] = fmt::format("{}", fmt::join(silent_triggers_of(tally, trials), " "));
    auto& row = table.rows.emplace_back();
    for (const auto& [column, value] : figures.items()) {
      if (table.rows.size() == 1) table.columns.push_back(column);
      row.push_back(cell_of(column, value, !options.csv));
    }
  }
  return table;
}

Tally total_of(const Trials& trials) {
  Tally total;
  for (const Tally& tally : trials.tallies) {
    total.games += tally.games;
    total.victories += tally.victories;
  }
  return total;
}

JsonOutput json_of(const Trials& trials, const SimOptions& options) {
  JsonOutput output = JsonOutput::object();
  if (options.campaign_id.empty()) {
    output = figures_of(trials.tallies.front(), options);
  } else {
    const Tally total = total_of(trials);
    output["win_rate"] = mean_of(total.victories, total.games);
    for (const Tally& tally : trials.tallies) {
      JsonOutput figures = figures_of(tally, options);
      if (!options.each_battle) figures["turns"] = tally.last_turns / tally.games;
      output["scenarios"].push_back(std::move(figures));
    }
  }
  if (plays_whole_campaigns(options)) {
    output["completed"] = trials.completed == options.games;
    output["runs"] = options.games;
    output["runs_completed"] = trials.completed;
  } else {
    output["commands"] = trials.commands;
    output["digest"] = trials.digest;
  }
  output["never_fired"] = never_fired_as_json(trials.coverage);
  return output;
}

void print_summary(const Trials& trials, const SimOptions& options) {
  const Tally total = total_of(trials);
  const double percent = 100 * mean_of(total.victories, total.games);
  print_silent_rows(trials.coverage);
  if (plays_whole_campaigns(options)) {
    fmt::print("completed: {} of {}, won at the first try: {:.1f}%\n", trials.completed,
               options.games, percent);
  } else {
    fmt::print("won: {:.1f}%, commands: {}, digest: {}\n", percent, trials.commands, trials.digest);
  }
}

void check_subject(const Pack& pack, const SimOptions& options) {
  if (!options.campaign_id.empty()) {
    known(pack.campaigns, "campaign", options.campaign_id);
  } else if (!is_for_people(known(pack.scenarios, "scenario", options.scenario_id), Team::enemy) &&
             options.swaps_sides) {
    throw std::runtime_error(
        fmt::format("`{}` is not a skirmish, so its sides cannot be swapped", options.scenario_id));
  }
}

}  // namespace

int run_sim(const SimOptions& options) {
  const std::shared_ptr<const Pack> pack = load_content(options.data).pack;
  check_subject(*pack, options);
  const Trials trials =
      plays_whole_campaigns(options) ? play_campaigns(pack, options) : play_battles(pack, options);
  if (options.json) {
    print_json(json_of(trials, options));
  } else if (options.csv) {
    fmt::print("{}", server::as_csv(table_of(trials, options)));
  } else {
    fmt::print("{}", server::as_text(table_of(trials, options)));
    print_summary(trials, options);
  }
  return 0;
}

}  // namespace guandu::cli
