#include "tests/bench/versus/load/guandu/walkers.hpp"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>
#include <utility>

namespace guandu::bench {
namespace {

// A skirmish is drawn at turn 500.
constexpr int last_turn_to_walk = 490;

class Scout final : public Skirmish {
 public:
  Scout(Poller& poller, std::uint16_t port) : Skirmish(poller, port, {}, true) {}

  void play(Then then) override {
    then_ = std::move(then);
    const v1::BattleView& view = player(side_).view();
    for (const v1::Unit& unit : view.units()) {
      if (unit.identity().team() != view.info().viewer() || unit.moved()) continue;
      player(side_).ask_options(unit.id());
      return;
    }
    v1::BattleCommand command;
    command.mutable_end_phase();
    order(side_++, command, std::exchange(then_, {}));
  }

  bool is_done() const { return side_ == 2; }
  const Drill& drill() const { return drill_; }

 private:
  // Over open ground and clear of the middle, so that the way back is sure to be legal too.
  bool suits(const v1::Destination& move) const {
    const int steps = move.path_size() - 1;
    const int width = player(side_).view().board().width();
    return steps <= 3 && move.cost() == steps && std::abs(2 * move.cell().x() + 1 - width) > 4;
  }

  void on_options(const v1::Options& options) override {
    const v1::Destination* best = nullptr;
    for (const v1::Destination& move : options.moves()) {
      if (suits(move) && (best == nullptr || move.cost() > best->cost())) best = &move;
    }
    if (best == nullptr) throw std::runtime_error("a unit has nowhere to walk");
    Walk& walk = drill_.at(side_).emplace_back();
    walk.out.set_unit_id(options.unit_id());
    *walk.out.mutable_to() = best->cell();
    walk.back.set_unit_id(options.unit_id());
    *walk.back.mutable_to() = best->path(0);
    v1::BattleCommand command;
    *command.mutable_move() = walk.out;
    order(side_, command, std::exchange(then_, {}));
  }

  int side_ = 0;
  Drill drill_;
  Then then_;
};

}  // namespace

Drill scout_drill(Poller& poller, std::uint16_t port) {
  Scout scout(poller, port);
  bool done = false;
  Then go_on = [&] {
    done = scout.is_done();
    if (!done) scout.play(go_on);
  };
  scout.open(go_on);
  poller.run_until("the scout's turn", [&] { return done; });
  return scout.drill();
}

void Walkers::play(Then then) {
  static v1::BattleCommand command;
  const v1::Flow& flow = player(0).flow();
  const int side = flow.acting() == v1::TEAM_PLAYER ? 0 : 1;
  const std::vector<Walk>& walks = drill_.at(side);
  if (walked_ == walks.size()) {
    walked_ = 0;
    move_ = nullptr;
    command.mutable_end_phase();
  } else {
    // Last out is first back, so that each finds its way as it left it.
    move_ = flow.turn() % 2 == 1 ? &walks[walked_].out : &walks[walks.size() - 1 - walked_].back;
    ++walked_;
    *command.mutable_move() = *move_;
  }
  order(side, command, std::move(then));
}

bool Walkers::is_worn() const {
  return walked_ == 0 && player(0).flow().turn() > last_turn_to_walk;
}

void Walkers::on_diff(const v1::Diff& diff) {
  if (move_ == nullptr) return;
  const auto arrived = [&to = move_->to()](const v1::Unit& unit) {
    return unit.has_position() && unit.position().x() == to.x() && unit.position().y() == to.y();
  };
  if (std::none_of(diff.battle().units().begin(), diff.battle().units().end(), arrived)) {
    throw std::runtime_error("a move's diff does not show the unit where it was sent");
  }
}

}  // namespace guandu::bench
