#include "shared/campaign/story.hpp"

#include "shared/campaign/interlude.hpp"

namespace guandu::campaign {
namespace {

void change_membership(Progress& progress, const Rewards& rewards) {
  for (const std::string& officer : rewards.join_officers) {
    if (!contains(progress.joined_officers, officer)) progress.joined_officers.push_back(officer);
  }
  for (const std::string& officer : rewards.leave_officers) {
    std::erase(progress.joined_officers, officer);
  }
}

void grant(Progress& progress, const Rewards& rewards, const Definitions& defs) {
  add_gold(progress, rewards.gold);
  for (const std::string& item_id : rewards.items) add_item(progress.inventory, item_id, defs);
  change_membership(progress, rewards);
  if (!progress.world.cities.empty()) progress.claims.add(rewards.claims);
}

// Whom an interlude brought in, only the save knows. That may be somebody who had left before.
void keep_recruits(Progress& progress, const Scenario& scenario,
                   const std::vector<std::string>& saved) {
  if (!scenario.interlude) return;
  for (const auto& [cast_id, officer_id] : scenario.interlude->cast) {
    if (contains(saved, officer_id)) change_membership(progress, {.join_officers = {officer_id}});
  }
}

// The first chapter still to be won from `scenario_id` on, or else the first of all.
const Chapter* next_chapter(const Progress& progress, const Campaign& campaign,
                            const std::string& scenario_id) {
  const auto& chapters = campaign.chapters;
  const auto open = [&](const Chapter& chapter) {
    return !contains(progress.completed_scenarios, chapter.scenario_id);
  };
  auto next = std::find_if(std::ranges::find(chapters, scenario_id, &Chapter::scenario_id),
                           chapters.end(), open);
  if (next == chapters.end()) next = std::ranges::find_if(chapters, open);
  return next == chapters.end() ? nullptr : &*next;
}

void turn_to(Progress& progress, const Chapter* chapter) {
  progress.current_scenario_id = chapter == nullptr ? "" : chapter->scenario_id;
  progress.bought.clear();
  if (chapter != nullptr) progress.target_date = std::max(progress.target_date, chapter->date);
}

// Where the ledger is silent, the flags may tell: but only if exactly one choice fits them.
const Choice* choice_taken(const Progress& progress, const Scenario& scenario) {
  if (const std::string* id = find_by_id(progress.applied_choices, scenario.id)) {
    return find_where(scenario.choices, &Choice::id, *id);
  }
  if (progress.pending_choice_scenario_id == scenario.id) return nullptr;
  const auto fits = [&](const Choice& choice) {
    const bool all_saved = std::ranges::all_of(
        choice.set_flags, [&](const auto& flag) { return progress.flags.contains(flag.first); });
    return !choice.set_flags.empty() && all_saved && flags_match(choice.set_flags, progress.flags);
  };
  if (std::ranges::count_if(scenario.choices, fits) != 1) return nullptr;
  return &*std::ranges::find_if(scenario.choices, fits);
}

}  // namespace

std::vector<Line> briefing_lines(const Scenario& scenario, const Flags& flags) {
  std::vector<Line> lines;
  for (const auto& [wanted, line] : scenario.briefing.lines) {
    if (flags_match(wanted, flags)) lines.push_back(line);
  }
  return lines;
}

Result<battle::Setup, Rejection> set_out(const Progress& progress, const std::string& scenario_id,
                                         const Seed& seed) {
  const Stage stage = stage_of(progress);
  if (stage != Stage::camp && stage != Stage::complete) return Rejection::wrong_stage;
  const bool current = stage == Stage::camp && scenario_id == progress.current_scenario_id;
  if (!current && !contains(progress.completed_scenarios, scenario_id)) {
    return Rejection::scenario_closed;
  }
  return battle::Setup{
      .origin = {scenario_id, seed, progress.flags, progress.joined_officers, progress.roster},
      .inventory = progress.inventory,
      .owners = progress.owners};
}

BattleResult result_of(const battle::State& state) {
  BattleResult result{.scenario_id = state.origin.scenario_id,
                      .won = state.flow.winner == Team::player,
                      .inventory = state.supplies[index_of(Team::player)],
                      .advancements = state.story.advancements};
  for (const battle::Unit& unit : state.units) {
    if (unit.team() != Team::player || !unit.identity.persistent) continue;
    result.roster.emplace(unit.roster_key(), unit.ability.career);
    result.owners.emplace(unit.roster_key(), unit.status.seat);
  }
  return result;
}

void take_result(Progress& progress, const Pack& pack, const BattleResult& result,
                 int history_size) {
  if (!result.won || contains(progress.completed_scenarios, result.scenario_id)) return;
  const Scenario& scenario = pack.scenarios.at(result.scenario_id);

  progress.completed_scenarios.push_back(scenario.id);
  for (const auto& [key, career] : result.roster) progress.roster[key] = career;
  for (const auto& [key, seat] : result.owners) progress.owners[key] = seat;
  progress.inventory = result.inventory;
  grant(progress, scenario.rewards, pack.defs);
  progress.report = Report{scenario.id, result.advancements, history_size};
  if (scenario.choices.empty()) {
    play_interlude(progress, pack.defs, scenario);
  } else {
    progress.pending_choice_scenario_id = scenario.id;
  }

  const Chapter* next =
      next_chapter(progress, pack.campaigns.at(progress.campaign_id), scenario.id);
  turn_to(progress, next);
  if (next == nullptr) progress.target_date = month_after(progress.world.date);
}

Verdict choose(Progress& progress, const Pack& pack, const std::string& choice_id) {
  if (stage_of(progress) != Stage::choice) return Rejection::wrong_stage;
  const Scenario& scenario = pack.scenarios.at(progress.pending_choice_scenario_id);
  const Choice* choice = find_where(scenario.choices, &Choice::id, choice_id);
  if (choice == nullptr) return Rejection::unknown_choice;

  for (const auto& [flag, value] : choice->set_flags) progress.flags[flag] = value;
  grant(progress, choice->rewards, pack.defs);
  progress.applied_choices[scenario.id] = choice->id;
  progress.pending_choice_scenario_id.clear();
  play_interlude(progress, pack.defs, scenario);
  return allowed;
}

void reconcile(Progress& progress, const Pack& pack) {
  const Campaign& campaign = pack.campaigns.at(progress.campaign_id);
  const std::vector<std::string> before = progress.joined_officers;
  for (const Chapter& chapter : campaign.chapters) {
    if (!contains(progress.completed_scenarios, chapter.scenario_id)) continue;
    const Scenario& scenario = pack.scenarios.at(chapter.scenario_id);
    change_membership(progress, scenario.rewards);
    if (const Choice* choice = choice_taken(progress, scenario)) {
      change_membership(progress, choice->rewards);
      progress.applied_choices[scenario.id] = choice->id;
    }
    keep_recruits(progress, scenario, before);
  }
  // Someone who left and came back would otherwise move down the list at every load.
  if (std::ranges::is_permutation(before, progress.joined_officers)) {
    progress.joined_officers = before;
  }

  const Chapter* next = next_chapter(progress, campaign, progress.current_scenario_id);
  if ((next == nullptr ? "" : next->scenario_id) != progress.current_scenario_id) {
    turn_to(progress, next);
  }
}

}  // namespace guandu::campaign
