#include "shared/campaign/line_up.hpp"

namespace guandu::campaign {
namespace {

Deployment deployment_of(const std::string& officer_id) {
  return {.unit_id = officer_id, .officer_id = officer_id, .team = Team::player};
}

autobattle::Fighter lined_up(const Deployment& deployment, int slot, const Roster& roster,
                             const Definitions& defs) {
  const Career career = career_of(deployment, roster, defs);
  const Officer* officer = find_by_id(defs.officers, deployment.officer_id);
  const bool officers_skill = !deployment.auto_skill && officer != nullptr;
  return autobattle::fighter_of({.name = name_of(deployment, defs),
                                 .class_id = career.class_id,
                                 .officer_id = deployment.officer_id,
                                 .slot = slot,
                                 .level = career.level},
                                sheet_of(career, defs).stats,
                                officers_skill ? officer->auto_skill : deployment.auto_skill);
}

void share_exp(Progress& progress, const Definitions& defs, const autobattle::Record& record) {
  const auto& party = record.figures[index_of(Team::player)];
  const int share = party.empty() ? 0 : record.prize.exp / static_cast<int>(party.size());
  if (share == 0) return;
  for (const autobattle::Figure& figure : party) {
    Career career = career_of(deployment_of(figure.officer_id), progress.roster, defs);
    for (Advancement& gained : gain_exp(career, share, figure.officer_id, defs)) {
      gained.name = figure.name;
      if (progress.report) progress.report->advancements.push_back(std::move(gained));
    }
    progress.roster[figure.officer_id] = std::move(career);
  }
}

}  // namespace

autobattle::Record fight_with_party(Progress& progress, const Definitions& defs,
                                    const AutoBattlePlan& plan, Stream stream) {
  autobattle::LineUps sides;
  auto& party = sides[index_of(Team::player)];
  for (const std::string& officer_id : progress.joined_officers) {
    if (party.size() == autobattle::most_fighters) break;
    party.push_back(
        lined_up(deployment_of(officer_id), static_cast<int>(party.size()), progress.roster, defs));
  }
  for (const auto& [slot, deployment] : plan.enemies) {
    sides[index_of(Team::enemy)].push_back(lined_up(deployment, slot, {}, defs));
  }
  autobattle::Record record = autobattle::fight(sides, {plan.gold, plan.exp}, std::move(stream));
  add_gold(progress, record.prize.gold);
  share_exp(progress, defs, record);
  return record;
}

}  // namespace guandu::campaign
