#include "clients/terminal/camp/interlude.hpp"

#include <fmt/core.h>

#include "clients/terminal/ui/text.hpp"

namespace guandu::terminal {
namespace {

std::string line_up(const v1::AutoBattle& battle, v1::Team side) {
  std::vector<std::string> names;
  for (const v1::Fighter& fighter : battle.fighters()) {
    if (fighter.id().side() == side) names.push_back(fighter.name());
  }
  return join(names);
}

std::string fighter_name(const v1::AutoBattle& battle, const v1::FighterId& id) {
  for (const v1::Fighter& fighter : battle.fighters()) {
    if (fighter.id().side() == id.side() && fighter.id().slot() == id.slot()) return fighter.name();
  }
  return "";
}

std::string outcome_text(const v1::AutoEnd& end) {
  const bool won = end.result() == v1::AUTO_RESULT_WIN;
  const char* result = won ? "Won" : (end.result() == v1::AUTO_RESULT_LOSS ? "Lost" : "Drawn");
  return join({fmt::format("{} in round {}", result, end.rounds()),
               end.gold() > 0 ? fmt::format("+{} gold", end.gold()) : "",
               end.exp() > 0 ? fmt::format("+{} EXP", end.exp()) : ""}) +
         ".";
}

Prose fight_prose(const v1::AutoBattle& battle) {
  Prose prose{{"A fight: " + line_up(battle, v1::TEAM_PLAYER) + " against " +
                   line_up(battle, v1::TEAM_ENEMY) + ".",
               style::strong}};
  std::vector<std::string> falls;
  for (const v1::AutoAction& action : battle.script()) {
    for (const v1::FighterId& id : action.die().fighters())
      falls.push_back(fighter_name(battle, id) + " falls.");
    if (!action.has_over()) continue;
    if (!falls.empty()) prose.push_back({join(falls, " ")});
    prose.push_back({outcome_text(action.over()), style::strong});
  }
  return prose;
}

}  // namespace

Prose transcript(const v1::Interlude& interlude) {
  Prose prose;
  if (!interlude.error().empty())
    prose.push_back({"It was given up: " + interlude.error(), style::alarm});
  for (const v1::Beat& beat : interlude.beats()) {
    if (beat.has_talk())
      prose.push_back({join({beat.talk().speaker(), beat.talk().text()}, ": "), style::speech});
    if (beat.has_notice()) prose.push_back({beat.notice()});
    if (beat.has_joined()) prose.push_back({beat.joined() + " joins.", style::strong});
    if (beat.has_battle()) append(prose, fight_prose(beat.battle()));
  }
  if (!prose.empty()) prose.insert(prose.begin(), {{}, {"Interlude", style::heading}});
  return prose;
}

}  // namespace guandu::terminal
