#include "server/cli/sim/trials.hpp"

#include "proto/codec/battle_records.hpp"
#include "proto/codec/canonical.hpp"
#include "shared/base/digest.hpp"
#include "shared/campaign/story.hpp"

namespace guandu::cli {
namespace {

// So that memory does not grow with the number of games.
constexpr int games_at_a_time = 256;

// Plays `count` games on all threads, and hands them to `take` in order.
template <typename Game>
void play_in_order(const Crew& crew, int count, const std::function<Game(int)>& play,
                   const std::function<void(const Game&)>& take) {
  for (int first = 0; first < count; first += games_at_a_time) {
    std::vector<Game> games(std::min(games_at_a_time, count - first));
    crew.share(static_cast<int>(games.size()),
               [&](int index) { games[index] = play(first + index); });
    std::ranges::for_each(games, take);
  }
}

struct Fixture {
  std::string scenario_id;
  // Unset for a scenario that no campaign leads to.
  std::optional<battle::Setup> setup;
};

const Campaign* campaign_to_follow(const Pack& pack, const SimOptions& options) {
  if (options.each_battle) return &pack.campaigns.at(options.campaign_id);
  for (const auto& [id, story] : pack.campaigns) {
    if (find_where(story.chapters, &Chapter::scenario_id, options.scenario_id)) return &story;
  }
  return nullptr;
}

std::vector<Fixture> fixtures_for(const std::shared_ptr<const Pack>& pack,
                                  const SimOptions& options, Crew& crew) {
  const Campaign* story = campaign_to_follow(*pack, options);
  if (story == nullptr) return {{options.scenario_id}};
  const auto last = std::ranges::find(story->chapters, options.scenario_id, &Chapter::scenario_id);
  crew.expect("Raising the party", last - story->chapters.begin());
  std::vector<Fixture> fixtures;
  const auto note_party = [&](const campaign::Progress& progress) {
    const std::string& id = progress.current_scenario_id;
    if (options.each_battle || id == options.scenario_id) {
      fixtures.push_back({id, *campaign::set_out(progress, id, {})});
    }
    crew.step();
    return fixtures.size() < (options.each_battle ? story->chapters.size() : 1);
  };
  ai::play_campaign(pack, story->id, options.seed,
                    {.takes_last_choice = options.takes_last_choice,
                     .never_gives_up = true,
                     .on_setting_out = note_party});
  return fixtures;
}

struct PlayedBattle {
  ai::Outcome outcome;
  bool first_side_won = false;
  std::uint64_t commands = 0;
  std::string digest;
  ai::Coverage coverage;
};

battle::State open_fixture(const std::shared_ptr<const Pack>& pack, const Fixture& fixture,
                           const Seed& seed) {
  if (!fixture.setup) return ai::open_alone(pack, fixture.scenario_id, seed);
  battle::Setup setup = *fixture.setup;
  setup.origin.seed = seed;
  return battle::open_battle(pack, setup);
}

PlayedBattle play_battle(const std::shared_ptr<const Pack>& pack, const Fixture& fixture,
                         const SimOptions& options, int game) {
  const bool swapped = options.swaps_sides && game % 2 == 1;
  ai::Levels levels = options.levels;
  if (swapped) std::swap(levels.player, levels.enemy);
  battle::State state = open_fixture(pack, fixture, numbered_seed(options.seed, game));
  PlayedBattle played;
  std::string journal;
  const auto record = [&](const battle::Command& command, const battle::Step& step) {
    journal += codec::canonical_text(codec::to_entry(command, step));
    ++played.commands;
  };
  ai::play_out(state, record, levels);
  played.outcome = ai::outcome_for(swapped ? Team::enemy : Team::player, state);
  played.first_side_won = state.flow.winner == Team::player;
  played.digest = digest_of(journal);
  played.coverage.add(state);
  return played;
}

void add_run(Trials& trials, const ai::CampaignRun& run) {
  trials.completed += run.completed ? 1 : 0;
  trials.coverage.add(run.coverage);
  for (const ai::ChapterRun& chapter : run.chapters) {
    Tally* tally = find_where(trials.tallies, &Tally::scenario_id, chapter.scenario_id);
    if (tally == nullptr) tally = &trials.tallies.emplace_back(Tally{chapter.scenario_id});
    tally->add(chapter.attempts.front());
    tally->attempts += static_cast<int>(chapter.attempts.size());
    tally->last_turns += chapter.attempts.back().turns;
  }
}

}  // namespace

void Tally::add(const ai::Outcome& outcome) {
  ++games;
  if (outcome.won) ++(*outcome.won ? victories : defeats);
  turns += outcome.turns;
  losses += outcome.losses;
}

Trials play_battles(const std::shared_ptr<const Pack>& pack, const SimOptions& options) {
  Crew crew(options);
  const std::vector<Fixture> fixtures = fixtures_for(pack, options, crew);
  crew.expect("Playing", std::ssize(fixtures) * options.games);
  Trials trials;
  for (const Fixture& fixture : fixtures) {
    Tally& tally = trials.tallies.emplace_back(Tally{fixture.scenario_id});
    const auto play = [&](int game) {
      PlayedBattle played = play_battle(pack, fixture, options, game);
      crew.step();
      return played;
    };
    play_in_order<PlayedBattle>(crew, options.games, play, [&](const PlayedBattle& played) {
      tally.add(played.outcome);
      tally.first_side_victories += played.first_side_won ? 1 : 0;
      trials.commands += played.commands;
      trials.digest = digest_of(trials.digest + played.digest);
      trials.coverage.add(played.coverage);
    });
  }
  return trials;
}

Trials play_campaigns(const std::shared_ptr<const Pack>& pack, const SimOptions& options) {
  Crew crew(options);
  crew.expect("Playing",
              std::ssize(pack->campaigns.at(options.campaign_id).chapters) * options.games);
  const ai::CampaignStyle style{.levels = options.levels,
                                .takes_last_choice = options.takes_last_choice,
                                .on_setting_out = [&](const campaign::Progress&) {
                                  crew.step();
                                  return true;
                                }};
  Trials trials;
  play_in_order<ai::CampaignRun>(
      crew, options.games,
      [&](int run) {
        return ai::play_campaign(pack, options.campaign_id, options.seed + run, style);
      },
      [&](const ai::CampaignRun& run) { add_run(trials, run); });
  return trials;
}

}  // namespace guandu::cli
