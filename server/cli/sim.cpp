#include "server/cli/sim.hpp"

#include "proto/codec/battle_records.hpp"
#include "proto/codec/canonical.hpp"
#include "server/cli/content.hpp"
#include "server/cli/known.hpp"
#include "server/cli/never_fired.hpp"
#include "server/runtime/text.hpp"
#include "shared/ai/simulate.hpp"
#include "shared/base/digest.hpp"

namespace guandu::cli {
namespace {

void sim_scenario(const std::shared_ptr<const Pack>& pack, const SimOptions& options) {
  known(pack->scenarios, "scenario", options.scenario_id);
  int victories = 0;
  int defeats = 0;
  std::uint64_t commands = 0;
  std::string digest;
  ai::Coverage coverage;
  for (int game = 0; game < options.games; ++game) {
    battle::State state =
        ai::open_alone(pack, options.scenario_id, numbered_seed(options.seed, game));
    std::string journal = digest;
    ai::play_out(state, [&](const battle::Command& command, const battle::Step& step) {
      journal += codec::canonical_text(codec::to_entry(command, step));
      ++commands;
    });
    digest = digest_of(journal);
    coverage.add(state);
    if (state.flow.winner) ++(*state.flow.winner == Team::player ? victories : defeats);
  }
  const int unfinished = options.games - victories - defeats;
  if (options.json) {
    print_json({{"games", options.games},
                {"victories", victories},
                {"defeats", defeats},
                {"unfinished", unfinished},
                {"commands", commands},
                {"never_fired", never_fired_as_json(coverage)},
                {"digest", digest}});
  } else {
    print_never_fired(coverage);
    fmt::print("games: {}, victories: {}, defeats: {}, unfinished: {}, commands: {}\ndigest: {}\n",
               options.games, victories, defeats, unfinished, commands, digest);
  }
}

void sim_campaign(const std::shared_ptr<const Pack>& pack, const SimOptions& options) {
  known(pack->campaigns, "campaign", options.campaign_id);
  const ai::CampaignRun run = ai::play_campaign(pack, options.campaign_id, options.seed);
  if (options.json) {
    JsonOutput output{{"completed", run.completed},
                      {"scenarios", JsonOutput::array()},
                      {"never_fired", never_fired_as_json(run.coverage)}};
    for (const ai::ChapterRun& chapter : run.chapters) {
      output["scenarios"].push_back(
          {{"id", chapter.scenario_id}, {"attempts", chapter.attempts}, {"turns", chapter.turns}});
    }
    print_json(output);
    return;
  }
  for (const ai::ChapterRun& chapter : run.chapters) {
    fmt::print("{}: attempts: {}, turns: {}\n", server::printable(chapter.scenario_id),
               chapter.attempts, chapter.turns);
  }
  print_never_fired(run.coverage);
  fmt::print("{}\n", run.completed ? "completed" : "not completed");
}

}  // namespace

int run_sim(const SimOptions& options) {
  const std::shared_ptr<const Pack> pack = load_content(options.data).pack;
  if (options.campaign_id.empty()) {
    sim_scenario(pack, options);
  } else {
    sim_campaign(pack, options);
  }
  return 0;
}

}  // namespace guandu::cli
