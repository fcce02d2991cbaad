#pragma once

#include <functional>
#include <string>

#include "clients/terminal/battle/board.hpp"
#include "clients/terminal/battle/journal.hpp"
#include "clients/terminal/battle/orders.hpp"
#include "clients/terminal/ui/menu.hpp"

namespace guandu::terminal {

class BattleScreen final : public Screen {
 public:
  BattleScreen(const Context& context, const std::string& room_id, const std::string& invitation);

  Captions captions() const override;
  void draw(const Pane& pane) override;
  void press(Key pressed) override;
  Prose help() const override;
  bool is_busy() const override { return visit_.is_waiting(); }

 private:
  const v1::BattleView& view() const { return visit_.view().battle(); }
  bool is_over() const { return view().flow().stage() == v1::STAGE_FINISHED; }
  void follow(const v1::Diff& diff);
  void draw_curtain(const Pane& pane) const;

  // Each of these three takes its own keys.
  void steer(Key pressed);
  void command(Key pressed);
  void look_up(Key pressed);
  void offer(const std::string& title, Entries entries);
  void end_turn();

  Shell& shell_;
  Visit visit_;
  Orders orders_{visit_};
  Journal journal_;
  Board board_;
};

}  // namespace guandu::terminal
