#pragma once

#include "clients/terminal/ui/menu.hpp"
#include "clients/terminal/visit.hpp"

namespace guandu::terminal {

// What one tab of the camp shows of the save.
struct Tab {
  Entries entries;
  Prose text;
};

Tab briefing_tab(Visit& visit);
Tab shop_tab(Visit& visit);
Tab armory_tab(Visit& visit);
Tab report_tab(Visit& visit);
Tab chronicle_tab(Visit& visit);
Tab party_tab(Visit& visit);

// An action that sends `order` for the stage that the save is in now.
inline std::function<void()> camp_deed(Visit& visit, const v1::SaveCommand& order) {
  v1::Command command;
  command.set_decision(visit.view().save().status().decision());
  *command.mutable_save() = order;
  return [&visit, command] { visit.send(command); };
}

}  // namespace guandu::terminal
