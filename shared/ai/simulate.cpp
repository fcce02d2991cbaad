#include "shared/ai/simulate.hpp"

#include <stdexcept>
#include <utility>

#include "shared/ai/planner.hpp"
#include "shared/ai/quartermaster.hpp"
#include "shared/battle/play.hpp"
#include "shared/battle/turns/seats.hpp"
#include "shared/campaign/calendar.hpp"
#include "shared/campaign/story.hpp"

namespace guandu::ai {
namespace {

SeatId seat_to_play(const battle::State& state) {
  const battle::Seats awaited = battle::all_awaited_seats(state);
  for (unsigned number = 0; number < seat_count; ++number) {
    if (awaited[number]) return static_cast<SeatId>(number);
  }
  return first_seat_of(state.flow.acting);
}

std::vector<std::string> joined_before(const Pack& pack, const std::string& scenario_id) {
  for (const auto& [id, story] : pack.campaigns) {
    campaign::Progress progress = campaign::new_progress(story);
    for (const Chapter& chapter : story.chapters) {
      if (chapter.scenario_id == scenario_id) {
        campaign::reconcile(progress, pack);
        return progress.joined_officers;
      }
      progress.completed_scenarios.push_back(chapter.scenario_id);
    }
  }
  return {};
}

void take_passage(Result<campaign::Passage, std::string> passage, CampaignRun& run,
                  world::EventTable& events) {
  if (!passage) throw std::runtime_error(passage.error());
  run.progress = std::move(passage->progress);
  events = std::move(passage->events);
  run.coverage.add(passage->ledger);
}

}  // namespace

battle::Command next_in_self_play(const battle::State& state, Levels levels) {
  if (std::optional<battle::Command> tick = battle::due_tick(state)) return std::move(*tick);
  const SeatId seat = seat_to_play(state);
  return next_command({state, team_of(seat)}, seat, levels.of(team_of(seat)));
}

void play_out(battle::State& state, const Observer& observer, Levels levels) {
  while (state.flow.stage != battle::Stage::finished && state.flow.turn <= turn_cap) {
    const battle::Command command = next_in_self_play(state, levels);
    const auto step = battle::play(state, command);
    if (!step)
      throw std::logic_error("the bot broke a rule: " + std::string(reason_for(step.error()).code));
    if (observer) observer(command, *step);
  }
}

battle::State open_alone(const std::shared_ptr<const Pack>& pack, const std::string& scenario_id,
                         const Seed& seed) {
  return battle::open_battle(pack,
                             {.origin = {.scenario_id = scenario_id,
                                         .seed = seed,
                                         .joined_officers = joined_before(*pack, scenario_id)}});
}

Outcome outcome_for(Team side, const battle::State& state) {
  const auto has_fallen = [&](const battle::Unit& unit) {
    return unit.team() == side && unit.status.standing == battle::Standing::defeated;
  };
  Outcome outcome{.turns = std::min(state.flow.turn, turn_cap),
                  .losses = static_cast<int>(std::ranges::count_if(state.units, has_fallen))};
  if (state.flow.winner) outcome.won = state.flow.winner == side;
  return outcome;
}

CampaignRun play_campaign(const std::shared_ptr<const Pack>& pack, const std::string& campaign_id,
                          std::uint64_t seed, const CampaignStyle& style) {
  const Campaign& story = pack->campaigns.at(campaign_id);
  CampaignRun run;
  campaign::Progress& progress = run.progress;
  world::EventTable events;
  take_passage(campaign::found_story(*pack, story, numbered_seed(seed)), run, events);
  std::uint64_t battles = 0;

  while (campaign::stage_of(progress) == campaign::Stage::camp) {
    provision(progress, *pack);
    if (style.on_setting_out && !style.on_setting_out(progress)) return run;
    ChapterRun& chapter = run.chapters.emplace_back(ChapterRun{progress.current_scenario_id});
    while (!contains(progress.completed_scenarios, chapter.scenario_id)) {
      battle::State state = battle::open_battle(
          pack, *campaign::set_out(progress, chapter.scenario_id, numbered_seed(seed, battles++)));
      play_out(state, {}, style.levels);
      run.coverage.add(state);
      chapter.attempts.push_back(outcome_for(Team::player, state));
      campaign::BattleResult result = campaign::result_of(state);
      if (!result.won && std::cmp_greater(chapter.attempts.size(), retries_per_battle)) {
        if (!style.never_gives_up) return run;
        result.won = true;
      }
      campaign::take_result(progress, *pack, result, 0);
    }
    if (campaign::stage_of(progress) == campaign::Stage::choice) {
      const std::vector<Choice>& choices = pack->scenarios.at(chapter.scenario_id).choices;
      campaign::choose(progress, *pack,
                       (style.takes_last_choice ? choices.back() : choices.front()).id);
    }
    while (campaign::stage_of(progress) == campaign::Stage::calendar) {
      take_passage(campaign::pass_time({progress, events}, *pack), run, events);
    }
  }
  run.completed = true;
  return run;
}

}  // namespace guandu::ai
