#include "clients/terminal/camp/camp_screen.hpp"

#include <fmt/core.h>

#include <array>
#include <utility>

#include "clients/terminal/battle/battle_screen.hpp"
#include "clients/terminal/camp/tabs.hpp"
#include "clients/terminal/ui/text.hpp"
#include "clients/terminal/words.hpp"

namespace guandu::terminal {
namespace {

struct TabKind {
  const char* name;
  Tab (*contents)(Visit&);
};
constexpr auto tab_kinds = std::to_array<TabKind>({{"Briefing", briefing_tab},
                                                   {"Shop", shop_tab},
                                                   {"Armory", armory_tab},
                                                   {"Report", report_tab},
                                                   {"Chronicle", chronicle_tab},
                                                   {"Party", party_tab}});
constexpr int tab_count = tab_kinds.size();
constexpr int report_index = 3;
constexpr int party_index = 5;

}  // namespace

CampScreen::CampScreen(const Context& context, const std::string& room_id,
                       const std::string& invitation)
    : visit_(context, *this,
             {.room_id = room_id,
              .invitation = invitation,
              .on_snapshot = [this] { keep_up(); },
              .on_diff = [this](const v1::Diff&) { keep_up(); },
              .on_chat = [&context](const Paragraph& line) { context.shell.notify(line.text); }}) {}

void CampScreen::keep_up() {
  const std::string& report_id = save().report().scenario_id();
  const bool arriving = !report_id_;
  if (arriving ? !save().report().choices().empty() : report_id_ != report_id)
    turn_to(report_index);
  if (arriving && !visit_.seat()) turn_to(party_index);
  report_id_ = report_id;
  if (std::exchange(battle_id_, save().status().battle_id()) != save().status().battle_id()) {
    open_battle();
  }
}

void CampScreen::open_battle() {
  Shell& shell = visit_.context().shell;
  // The result of the last battle may still be on show.
  if (!battle_id_.empty() && shell.uncover(*this)) {
    shell.open<BattleScreen>(visit_.context(), battle_id_, save().info().invitation());
  }
}

void CampScreen::turn_to(int tab) {
  tab_ = (tab + tab_count) % tab_count;
  browser_ = {};
}

void CampScreen::fill() {
  Tab tab = tab_kinds[tab_].contents(visit_);
  browser_.set(std::move(tab.entries), std::move(tab.text));
}

std::string CampScreen::hint() const {
  const v1::SaveStatus& status = save().status();
  if (!status.calendar_error().empty())
    return "The calendar has stopped: " + status.calendar_error();
  if (!visit_.seat()) return "You are watching. Join the party in tab 6.";
  switch (status.stage()) {
    case v1::SAVE_STAGE_BATTLE: return "A battle is under way. b returns to it.";
    case v1::SAVE_STAGE_CHOICE: return "The report holds a choice for the host.";
    case v1::SAVE_STAGE_CALENDAR: return "The months pass…";
    case v1::SAVE_STAGE_COMPLETE: return "The campaign is complete.";
    default: return "Shop and arm your officers, then begin from the briefing.";
  }
}

Captions CampScreen::captions() const {
  if (!visit_.view().has_save()) {
    return {.hint = "Opening the camp…", .keys = "q leave", .trouble = visit_.trouble()};
  }
  return {.title = save().info().name(),
          .status = fmt::format("{} · {} gold", date_text(save().status().date()),
                                save().status().gold()),
          .hint = hint(),
          .keys = "? help  1-6, Left/Right tabs  Up/Down choose  Enter do it  t chat  q leave",
          .trouble = visit_.trouble()};
}

void CampScreen::draw(const Pane& pane) {
  if (!visit_.view().has_save()) return;
  const bool narrow = pane.width() < 72;
  int x = 0;
  for (int tab = 0; tab < tab_count; ++tab) {
    const std::string name = fmt::format("{} {}", tab + 1, tab_kinds[tab].name);
    const std::string label = tab == tab_ ? "[" + name + "]" : " " + name + (narrow ? "" : " ");
    pane.put(x, 0, label, tab == tab_ ? style::heading : Style());
    x += columns(label);
  }
  pane.rule_across(1);
  fill();
  browser_.draw(pane.below(2));
}

void CampScreen::press(Key pressed) {
  pressed = unalias(pressed);
  if (pressed == U'q') visit_.context().shell.close(*this);
  if (!visit_.view().has_save()) return;
  if (pressed >= U'1' && pressed < U'1' + tab_count) turn_to(static_cast<int>(pressed - U'1'));
  if (pressed == key::left || pressed == key::back_tab) turn_to(tab_ - 1);
  if (pressed == key::right || pressed == key::tab) turn_to(tab_ + 1);
  if (pressed == U'b') open_battle();
  if (pressed == U't') visit_.prompt_chat(false);
  fill();
  browser_.press(pressed);
}

Prose CampScreen::help() const {
  return {{"1-6, Left, Right   turn to a tab"},
          {"Up, Down           choose, or scroll"},
          {"PgUp, PgDn         scroll the text"},
          {"Enter              begin, buy, sell, equip or decide"},
          {"b                  return to the battle"},
          {"t                  chat; the Party tab keeps it"},
          {"q                  leave; the campaign is kept"}};
}

}  // namespace guandu::terminal
