#include "clients/terminal/battle/battle_screen.hpp"

#include <fmt/core.h>

#include <utility>

#include "clients/terminal/battle/game_menu.hpp"
#include "clients/terminal/battle/guidance.hpp"
#include "clients/terminal/battle/order_menu.hpp"
#include "clients/terminal/battle/sidebar.hpp"
#include "clients/terminal/battle/tiles.hpp"
#include "clients/terminal/battle/units.hpp"
#include "clients/terminal/ui/dialogs.hpp"
#include "clients/terminal/ui/text.hpp"

namespace guandu::terminal {
namespace {

int log_rows(const Pane& pane) { return std::clamp(pane.height() / 4, 3, 8); }

}  // namespace

BattleScreen::BattleScreen(const Context& context, const std::string& room_id,
                           const std::string& invitation)
    : shell_(context.shell),
      visit_(context, *this,
             {.room_id = room_id,
              .invitation = invitation,
              .on_snapshot =
                  [this] {
                    journal_.catch_up(view());
                    orders_.refresh();
                  },
              .on_diff = [this](const v1::Diff& diff) { follow(diff); },
              .on_chat = [this](const Paragraph& line) { journal_.add(line); }}) {}

void BattleScreen::follow(const v1::Diff& diff) {
  journal_.record(view(), diff);
  orders_.refresh();
  const std::string& rematch = diff.battle().table().rematch_room_id();
  if (!rematch.empty() && visit_.seat() && shell_.close(*this)) {
    shell_.open<BattleScreen>(visit_.context(), rematch, "");
  }
}

Captions BattleScreen::captions() const {
  Captions captions{.title = view().info().name(), .trouble = visit_.trouble()};
  const v1::Flow& flow = view().flow();
  if (!visit_.view().has_battle()) {
    captions.hint = "Opening the battle…";
    captions.keys = "q leave";
    return captions;
  }
  captions.hint = next_step(visit_, orders_);
  if (flow.stage() == v1::STAGE_DEPLOYMENT) {
    captions.status = "Deployment";
    captions.keys = "? help  e ready  r roster  o objectives  t chat  g game  q leave";
  } else if (is_over()) {
    captions.status = "Battle over";
    captions.keys = view().has_table() ? "Enter leave  g rematch  v log  t chat"
                                       : "Enter to camp  v log  t chat";
  } else {
    captions.status = join({fmt::format("Turn {}", flow.turn()),
                            acting_text(view(), flow.acting(), flow.active_unit_id())},
                           " · ");
    captions.keys = "? help  Tab unit  a attack  m orders  u undo  e end turn  d danger  t chat";
  }
  if (journal_.dialogue()) {
    captions.hint.clear();
    captions.keys = "Enter read on  Esc skip";
  }
  return captions;
}

void BattleScreen::draw(const Pane& pane) {
  if (!visit_.view().has_battle()) return;
  const int side_width = pane.width() >= 120 ? 34 : 28;
  const int left = pane.width() - side_width - 2;
  const int rows = pane.height() - log_rows(pane) - 1;
  board_.draw(pane.part(0, 0, left, rows), visit_, orders_.draft());
  pane.part(0, 0, left, pane.height()).rule_across(rows);
  pane.part(1, rows + 1, left - 2, log_rows(pane)).write_tail(journal_.log());
  pane.rule_down(left);
  pane.part(left + 2, 0, side_width, pane.height()).write(sidebar(visit_, orders_.draft()));
  draw_curtain(pane);
}

void BattleScreen::draw_curtain(const Pane& pane) const {
  const v1::Line* line = journal_.dialogue();
  if (!line && !is_over()) return;
  const int width = line ? pane.width() - 4 : 36;
  const Prose prose = wrap(line ? Prose{{line->text()}} : verdict(view()), width);
  const int rows = std::max(static_cast<int>(prose.size()), line ? log_rows(pane) - 1 : 0);
  // Dialogue covers the log, and leaves the field in view.
  const Pane place = line ? pane.below(pane.height() - rows - 2) : pane;
  place.box(line ? line->speaker() : "", width, rows).write(prose);
}

void BattleScreen::press(Key pressed) {
  pressed = unalias(pressed);
  if (journal_.dialogue()) {
    if (pressed == key::enter) journal_.read_on();
    if (pressed == key::escape || pressed == U'q') journal_.skip_dialogue();
  } else if (pressed == U'q' || (is_over() && pressed == key::enter)) {
    shell_.close(*this);
  } else if (visit_.view().has_battle()) {
    steer(pressed);
    if (!is_over()) command(pressed);
    look_up(pressed);
  }
}

void BattleScreen::steer(Key pressed) {
  switch (pressed) {
    case key::left: orders_.move_cursor(-1, 0); break;
    case key::right: orders_.move_cursor(1, 0); break;
    case key::up: orders_.move_cursor(0, -1); break;
    case key::down: orders_.move_cursor(0, 1); break;
    case U'H': orders_.move_cursor(-5, 0); break;
    case U'L': orders_.move_cursor(5, 0); break;
    case U'K': orders_.move_cursor(0, -5); break;
    case U'J': orders_.move_cursor(0, 5); break;
    case key::tab:
    case U'n': orders_.cycle(1); break;
    case key::back_tab: orders_.cycle(-1); break;
    case key::escape: orders_.cancel(); break;
    default: break;
  }
}

void BattleScreen::command(Key pressed) {
  const bool deploying = view().flow().stage() == v1::STAGE_DEPLOYMENT;
  if (pressed == key::enter) {
    if (orders_.pick()) return;
    if (deploying || !orders_.is_commanding()) {
      orders_.cancel();
      return;
    }
    pressed = U'm';
  }
  if (pressed == U'e') end_turn();
  if (pressed == U'u') orders_.undo();
  if (pressed == U'r' && deploying && visit_.seat()) {
    shell_.open<Picker>(shell_, "Roster", [this] { return roster_entries(view(), orders_); });
  }
  if (deploying || (pressed != U'a' && pressed != U'm' && pressed != U'w')) return;
  if (!orders_.is_commanding()) {
    shell_.notify("First pick a unit marked @, with Tab.");
  } else if (pressed == U'a') {
    orders_.aim({});
  } else if (pressed == U'm') {
    offer(orders_.selected()->identity().name(), order_entries(view(), orders_));
  } else if (const Entries ways = wait_entries(view(), orders_); ways.size() > 1) {
    offer("Wait", ways);
  } else {
    ways.front().action();
  }
}

void BattleScreen::look_up(Key pressed) {
  const v1::Unit* unit = unit_at(view(), orders_.draft().cursor);
  switch (pressed) {
    case U'd': orders_.toggle_danger(); break;
    case U'p': orders_.point(); break;
    case U'c': orders_.toggle_cones(); break;
    case U'o': shell_.open<Reader>(shell_, "Objectives", overview(visit_)); break;
    case U'v': shell_.open<Reader>(shell_, "Log", journal_.log()).show_end(); break;
    case U't':
    case U'T': visit_.prompt_chat(pressed == U'T'); break;
    case U'g': offer("Game", game_entries(visit_)); break;
    case U'i':
      if (unit) shell_.open<Reader>(shell_, "Unit", inspection(view(), *unit));
      break;
    default: break;
  }
}

void BattleScreen::offer(const std::string& title, Entries entries) {
  if (!entries.empty()) shell_.open<Picker>(shell_, title, Prose(), std::move(entries));
}

void BattleScreen::end_turn() {
  const v1::Flow& flow = view().flow();
  const v1::Seat* seat = visit_.seat();
  const bool deploying = flow.stage() == v1::STAGE_DEPLOYMENT;
  v1::BattleCommand order;
  if (deploying && seat && holds(flow.ended_seats(), seat->number())) {
    order.mutable_unready();
  } else {
    order.mutable_end_phase();
  }
  const auto unused = std::ranges::count(ready_units(view(), seat), false, &v1::Unit::moved);
  if (deploying || flow.active_unit_id() != 0 || unused == 0) {
    orders_.deed(order)();
  } else {
    confirm(shell_, "End the turn", fmt::format("Units without orders: {}.", unused),
            orders_.deed(order));
  }
}

Prose BattleScreen::help() const {
  Prose prose = battle_keys();
  prose.emplace_back();
  append(prose, tile_legend());
  return prose;
}

}  // namespace guandu::terminal
