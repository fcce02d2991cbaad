#include "server/cli/replay_verify.hpp"

#include "server/admin/rerun.hpp"
#include "server/cli/json_output.hpp"
#include "server/runtime/text.hpp"

namespace guandu::cli {

int run_replay_verify(const ReplayVerifyOptions& options) {
  const admin::Rerun found = admin::rerun(options.database, options.battle_ids);
  if (options.json) {
    auto divergences = JsonOutput::array();
    for (const auto& [battle_id, entry, what] : found.divergences) {
      divergences.push_back({{"battle", battle_id}, {"entry", entry}, {"message", what}});
    }
    print_json({{"battles", found.battles},
                {"commands", found.commands},
                {"skipped", found.skipped},
                {"divergences", divergences}});
  } else {
    for (const std::string& id : found.skipped) {
      fmt::print("battle {}: skipped, for it was played under other rules\n",
                 server::printable(id));
    }
    for (const auto& [battle_id, entry, what] : found.divergences) {
      fmt::print("battle {}{}: {}\n", server::printable(battle_id),
                 entry == 0 ? "" : fmt::format(", entry {}", entry), server::printable(what));
    }
    fmt::print("battles: {}, commands: {}, divergences: {}\n", found.battles, found.commands,
               found.divergences.size());
  }
  return found.divergences.empty() ? 0 : 1;
}

}  // namespace guandu::cli
