#pragma once

#include <functional>

#include "clients/terminal/battle/draft.hpp"
#include "clients/terminal/visit.hpp"

namespace guandu::terminal {

// Turns what the player points at into queries and commands.
class Orders {
 public:
  explicit Orders(Visit& visit) : visit_(visit) {}

  const Draft& draft() const { return draft_; }
  // Null for nobody.
  const v1::Unit* selected() const;
  // Whether the selected unit can be given orders now.
  bool is_commanding() const;

  // After every snapshot and diff.
  void refresh();
  void move_cursor(int dx, int dy);
  // Acts on the cell under the cursor. False if that is the selected unit, and nothing was done.
  bool pick();
  void cancel();
  // To the next or previous target while aiming, or else unit.
  void cycle(int direction);
  void aim(const Aim& aim);
  void undo();
  // Shows the side the cell under the cursor.
  void point();
  void toggle_danger();
  void toggle_cones() { draft_.all_cones = !draft_.all_cones; }

  // An action that sends `order` for the turn that is being played now, and for no later one.
  std::function<void()> deed(const v1::BattleCommand& order, std::function<void()> then = {});

 private:
  const v1::BattleView& view() const { return visit_.view().battle(); }
  void select(std::uint32_t unit_id);
  void ask_options();
  void ask_danger();
  void begin_turn();
  void consider(const Target& target);
  void carry_out(const Target& target);
  void walk_or_place();

  Visit& visit_;
  Draft draft_;
  // As of the last refresh.
  v1::Team viewer_ = v1::TEAM_UNSPECIFIED;
  std::optional<std::uint32_t> decision_;
};

}  // namespace guandu::terminal
