#include "clients/terminal/camp/tabs.hpp"
#include "clients/terminal/words.hpp"

namespace guandu::terminal {
namespace {

Entry start_entry(Visit& visit, const std::string& verb, const v1::Briefing& briefing) {
  v1::SaveCommand order;
  order.mutable_start_battle()->set_scenario_id(briefing.scenario_id());
  Prose detail{{briefing.title(), style::heading}, {briefing.location(), style::faint}, {}};
  for (const v1::Line& line : briefing.lines()) append(detail, {{line_text(line)}, {}});
  append(detail, {{"Victory: " + briefing.victory_objective(), style::strong},
                  {"Defeat: " + briefing.defeat_objective()}});
  return {.label = verb + briefing.title(), .action = camp_deed(visit, order), .detail = detail};
}

}  // namespace

Tab briefing_tab(Visit& visit) {
  const v1::SaveView& save = visit.view().save();
  Tab tab;
  if (save.status().stage() == v1::SAVE_STAGE_COMPLETE) {
    tab.entries.push_back({"The campaign is complete."});
  } else if (!save.briefing().scenario_id().empty()) {
    tab.entries.push_back(start_entry(visit, "Begin: ", save.briefing()));
  }
  for (const v1::Chapter& chapter : save.chapters().chapters()) {
    if (chapter.completed())
      tab.entries.push_back(start_entry(visit, "Replay: ", chapter.briefing()));
  }
  if (!save.info().content_note().empty())
    tab.text.push_back({save.info().content_note(), style::faint});
  return tab;
}

}  // namespace guandu::terminal
