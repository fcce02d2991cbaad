#include "tests/bench/versus/load/guandu/fighters.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <utility>

namespace guandu::bench {
namespace {

// Walking straight at the foe can leave the last units facing each other across the river.
constexpr int last_turn_to_fight = 25;

int steps_between(const v1::Cell& from, const v1::Cell& to) {
  return std::abs(from.x() - to.x()) + std::abs(from.y() - to.y());
}

// The foes in view; or, if fog hides them all, the middle of the board.
std::vector<v1::Cell> goals_in(const v1::BattleView& view) {
  std::vector<v1::Cell> goals;
  for (const v1::Unit& unit : view.units()) {
    if (unit.identity().team() != view.info().viewer() && unit.standing() == v1::STANDING_FIELDED) {
      goals.push_back(unit.position());
    }
  }
  if (goals.empty()) {
    goals.emplace_back().set_x(view.board().width() / 2);
    goals.back().set_y(view.board().height() / 2);
  }
  return goals;
}

const v1::Destination* best_move(const v1::BattleView& view, const v1::Options& options) {
  const std::vector<v1::Cell> goals = goals_in(view);
  const v1::Destination* best = nullptr;
  int nearest = std::numeric_limits<int>::max();
  for (const v1::Destination& move : options.moves()) {
    if (!move.attack_target_ids().empty()) return &move;
    for (const v1::Cell& goal : goals) {
      if (const int steps = steps_between(move.cell(), goal); steps < nearest) {
        nearest = steps;
        best = &move;
      }
    }
  }
  return best;
}

}  // namespace

void Fighters::play(Then then) {
  then_ = std::move(then);
  think();
}

// Under fog a side hears of its phase in its own time.
bool Fighters::is_to_play(int side) const {
  const v1::BattleView& seen = player(side).view();
  return seen.flow().stage() == v1::STAGE_FIGHTING && seen.flow().acting() == seen.info().viewer();
}

bool Fighters::is_over() const {
  return player(0).flow().stage() == v1::STAGE_FINISHED &&
         player(1).flow().stage() == v1::STAGE_FINISHED;
}

const v1::Unit* Fighters::ready_unit(std::uint32_t id) const {
  for (const v1::Unit& unit : view().units()) {
    if (unit.id() != id) continue;
    const bool ready = unit.identity().team() == view().info().viewer() &&
                       unit.standing() == v1::STANDING_FIELDED && !unit.done();
    return ready ? &unit : nullptr;
  }
  return nullptr;
}

void Fighters::think() {
  if (!is_to_play(side_)) {
    handled_.clear();
    attack_.Clear();
    if (is_over()) {
      ++counts_.games;
      side_ = 0;
      open([this] { think(); });
    } else {
      side_ = 1 - side_;
      when([this] { return is_to_play(side_) || is_over(); }, [this] { think(); });
    }
    return;
  }

  v1::BattleCommand command;
  *command.mutable_attack() = std::exchange(attack_, {});
  // Under fog a walk can be cut short.
  const v1::Unit* attacker = ready_unit(command.attack().unit_id());
  if (attacker != nullptr && steps_between(attacker->position(), attack_from_) == 0) {
    give(command);
    return;
  }
  if (view().flow().turn() > last_turn_to_fight) {
    command.mutable_resign();
    give(command);
    return;
  }
  for (const v1::Unit& unit : view().units()) {
    if (std::ranges::count(handled_, unit.id()) > 0 || ready_unit(unit.id()) == nullptr) continue;
    handled_.push_back(unit.id());
    ++counts_.queries;
    player(side_).ask_options(unit.id());
    return;
  }
  command.mutable_end_phase();
  give(command);
}

void Fighters::on_options(const v1::Options& options) {
  v1::BattleCommand command;
  if (!options.attack_target_ids().empty()) {
    aim(options.unit_id(), options.attack_target_ids());
    *command.mutable_attack() = std::exchange(attack_, {});
    give(command);
  } else if (const v1::Destination* move = best_move(view(), options)) {
    aim(options.unit_id(), move->attack_target_ids());
    attack_from_ = move->cell();
    command.mutable_move()->set_unit_id(options.unit_id());
    *command.mutable_move()->mutable_to() = move->cell();
    give(command);
  } else {
    think();
  }
}

void Fighters::aim(std::uint32_t unit_id,
                   const google::protobuf::RepeatedField<std::uint32_t>& targets) {
  int weakest = std::numeric_limits<int>::max();
  for (const v1::Unit& unit : view().units()) {
    if (unit.hp() >= weakest || std::ranges::count(targets, unit.id()) == 0) continue;
    weakest = unit.hp();
    attack_.set_unit_id(unit_id);
    attack_.set_target_id(unit.id());
  }
}

void Fighters::give(const v1::BattleCommand& command) {
  if (command.has_attack()) ++counts_.attacks;
  order(side_, command, std::exchange(then_, {}));
}

}  // namespace guandu::bench
