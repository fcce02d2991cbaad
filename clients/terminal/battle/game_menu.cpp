#include "clients/terminal/battle/game_menu.hpp"

#include "clients/terminal/battle/units.hpp"
#include "clients/terminal/ui/dialogs.hpp"
#include "clients/terminal/words.hpp"

namespace guandu::terminal {
namespace {

Entry command_entry(Visit& visit, const std::string& label, const v1::Command& command) {
  return {label, [&visit, command] { visit.send(command); }};
}

Entry difficulty_entry(Visit& visit, const v1::Seat& seat) {
  const v1::Difficulty next = difficulty_after(seat.difficulty());
  v1::Command command;
  command.mutable_table()->mutable_seat_computer()->set_seat(seat.number());
  command.mutable_table()->mutable_seat_computer()->set_difficulty(next);
  return command_entry(
      visit, "Make " + side_name(seat.team()) + "'s computer " + difficulty_name(next), command);
}

void add_seats(Entries& entries, Visit& visit) {
  const v1::BattleView& view = visit.view().battle();
  const bool hosting = view.table().host_id() == visit.context().account.id();
  v1::Command command;
  for (const std::uint32_t number : view.seating().free()) {
    const std::string side = side_name(number < 4 ? v1::TEAM_PLAYER : v1::TEAM_ENEMY);
    if (!visit.seat()) {
      command.mutable_take_seat()->set_number(number);
      entries.push_back(command_entry(visit, "Take a seat for " + side, command));
    } else if (hosting) {
      command.mutable_table()->mutable_seat_computer()->set_seat(number);
      entries.push_back(command_entry(visit, "Seat the computer for " + side, command));
    }
  }
  for (const v1::Seat& seat : view.seating().taken()) {
    if (!hosting || &seat == visit.seat()) continue;
    if (!seat.has_account()) entries.push_back(difficulty_entry(visit, seat));
    if (view.info().playtest()) continue;
    command.mutable_table()->mutable_kick()->set_seat(seat.number());
    entries.push_back(command_entry(visit, "Send away " + seat_name(seat), command));
  }
  command.mutable_leave_seat();
  if (visit.seat()) entries.push_back(command_entry(visit, "Give up your seat", command));
}

void add_draw(Entries& entries, Visit& visit) {
  const v1::Team offerer = visit.view().battle().table().draw_offered_by();
  const bool own = offerer == visit.seat()->team();
  const bool none = offerer == v1::TEAM_UNSPECIFIED;
  v1::Command command;
  command.mutable_table()->mutable_offer_draw();
  if (!own)
    entries.push_back(command_entry(visit, none ? "Offer a draw" : "Accept the draw", command));
  command.mutable_table()->mutable_decline_draw();
  if (!none)
    entries.push_back(
        command_entry(visit, own ? "Withdraw the offer" : "Decline the draw", command));
}

Entry resign_entry(Visit& visit, bool campaign) {
  const std::string label = campaign ? "Retreat to camp" : "Resign";
  v1::Command command;
  command.mutable_battle()->mutable_resign();
  return {label, [&visit, label, campaign, command] {
            confirm(visit.context().shell, label,
                    campaign ? "The party keeps nothing from this battle, and can try it again."
                             : "Your side loses.",
                    [&visit, command] { visit.send(command); });
          }};
}

}  // namespace

Entries game_entries(Visit& visit) {
  const v1::BattleView& view = visit.view().battle();
  const v1::Stage stage = view.flow().stage();
  const v1::Seat* seat = visit.seat();
  Entries entries;
  v1::Command command;
  if (view.has_table() && stage == v1::STAGE_DEPLOYMENT) {
    add_seats(entries, visit);
  } else if (seat && stage == v1::STAGE_FINISHED) {
    const bool asked = holds(view.table().rematch_ids(), seat->account().id());
    command.mutable_table()->mutable_rematch()->set_withdraw(asked);
    if (view.has_table() && !view.info().playtest()) {
      entries.push_back(command_entry(visit, asked ? "Call off the rematch" : "Rematch", command));
    }
  } else if (seat && seat->computer()) {
    command.mutable_take_seat();
    entries.push_back(command_entry(visit, "Take over from the computer", command));
  } else if (seat) {
    if (view.has_table()) add_draw(entries, visit);
    entries.push_back(resign_entry(visit, !view.has_table()));
  }
  if (!view.info().invitation().empty()) {
    entries.push_back(
        {"Invitation", [&visit, code = view.info().invitation()] { visit.show_invitation(code); }});
  }
  entries.push_back({"Back", [] {}});
  return entries;
}

}  // namespace guandu::terminal
