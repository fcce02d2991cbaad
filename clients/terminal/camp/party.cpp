#include "clients/terminal/camp/tabs.hpp"
#include "clients/terminal/words.hpp"

namespace guandu::terminal {

Tab party_tab(Visit& visit) {
  const v1::SaveView& save = visit.view().save();
  Tab tab{.text = {{"The party", style::heading}}};
  for (const v1::Seat& seat : save.seating().taken()) {
    const bool host = &seat == &save.seating().taken(0);
    tab.text.push_back(
        {seat_name(seat) + (host ? ", host" : "") + (visit.is_present(seat) ? "" : ", away")});
  }
  if (!visit.chat().empty()) append(tab.text, {{}, {"Chat, newest first", style::heading}});
  tab.text.insert(tab.text.end(), visit.chat().rbegin(), visit.chat().rend());

  if (!visit.seat()) {
    v1::Command command;
    command.mutable_take_seat();
    tab.entries.push_back({"Join the party", [&visit, command] { visit.send(command); }});
    return tab;
  }
  tab.entries.push_back(
      {"Invitation", [&visit, code = save.info().invitation()] { visit.show_invitation(code); }});
  v1::SaveCommand order;
  order.mutable_lock_purse()->set_locked(!save.info().purse_locked());
  tab.entries.push_back({.label = "Who may spend",
                         .action = camp_deed(visit, order),
                         .note = save.info().purse_locked() ? "the host" : "everybody"});
  order.mutable_set_difficulty()->set_difficulty(difficulty_after(save.info().difficulty()));
  tab.entries.push_back({.label = "Difficulty",
                         .action = camp_deed(visit, order),
                         .note = difficulty_name(save.info().difficulty())});
  return tab;
}

}  // namespace guandu::terminal
