#include <fmt/core.h>

#include "clients/terminal/camp/interlude.hpp"
#include "clients/terminal/camp/tabs.hpp"
#include "clients/terminal/ui/dialogs.hpp"
#include "clients/terminal/words.hpp"

namespace guandu::terminal {
namespace {

Prose spoils_prose(const v1::Spoils& spoils) {
  Prose prose;
  if (spoils.gold() != 0) prose.push_back({fmt::format("{:+} gold", spoils.gold())});
  for (const v1::Stack& stack : spoils.items()) {
    prose.push_back({fmt::format("{} x{}", stack.item().name(), stack.count())});
  }
  for (const std::string& name : spoils.joined()) prose.push_back({name + " joins."});
  for (const std::string& name : spoils.left()) prose.push_back({name + " leaves."});
  for (const std::string& name : spoils.cities()) prose.push_back({name + " is taken."});
  for (const std::string& name : spoils.nations()) prose.push_back({name + " is no more."});
  return prose;
}

Entry choice_entry(Visit& visit, const v1::Choice& choice) {
  v1::SaveCommand order;
  order.mutable_choose()->set_choice_id(choice.id());
  Prose detail{{choice.label(), style::heading}, {choice.description()}};
  append(detail, spoils_prose(choice.spoils()));
  return {.label = choice.label(),
          .action =
              [&visit, label = choice.label(), choose = camp_deed(visit, order)] {
                confirm(visit.context().shell, label, "This cannot be taken back.", choose);
              },
          .detail = detail};
}

Prose history_from(const v1::SaveView& save, std::uint32_t first_id) {
  Prose prose;
  std::string month;
  for (const v1::HistoryEntry& entry : save.history()) {
    if (entry.id() < first_id) continue;
    if (month != date_text(entry.date())) {
      month = date_text(entry.date());
      prose.push_back({month, style::heading});
    }
    prose.push_back({entry.text()});
  }
  return prose;
}

}  // namespace

Tab report_tab(Visit& visit) {
  const v1::SaveView& save = visit.view().save();
  const v1::Report& report = save.report();
  if (report.scenario_id().empty()) return {.text = {{"No battle has been won yet."}}};
  Tab tab{.text = {{"Won: " + report.title(), style::heading}}};
  append(tab.text, spoils_prose(report.spoils()));
  for (const v1::Advancement& step : report.advancements())
    tab.text.push_back({advancement_text(step)});
  if (!report.choices().empty()) tab.entries.push_back({"The host chooses"});
  for (const v1::Choice& choice : report.choices())
    tab.entries.push_back(choice_entry(visit, choice));
  if (!report.chosen().empty())
    append(tab.text, {{}, {"Chosen: " + report.chosen(), style::strong}});
  append(tab.text, transcript(report.interlude()));
  tab.text.emplace_back();
  append(tab.text, history_from(save, report.first_history_id()));
  return tab;
}

Tab chronicle_tab(Visit& visit) {
  const Prose history = history_from(visit.view().save(), 0);
  return {.text = history.empty() ? Prose{{"Nothing has been written yet."}} : history};
}

}  // namespace guandu::terminal
