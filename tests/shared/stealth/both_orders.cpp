#include "both_orders.hpp"

#include <stdexcept>

#include "shared/ai/simulate.hpp"
#include "shared/battle/turns/allowance.hpp"

namespace guandu {

void PrintTo(const Pose& pose, std::ostream* out) {
  PrintTo(pose.cell, out);
  *out << ' ' << std::string_view("NESW").at(static_cast<std::size_t>(pose.facing));
}

}  // namespace guandu

namespace guandu::test {
namespace {

bool is_up(const Game& game, char letter) {
  return battle::has_the_turn(game.state.flow, game.state.rules(), game[letter]);
}

}  // namespace

Belief belief(const Game& game, char observer, char subject) {
  const battle::Record record = game.record(observer, subject);
  return {record.awareness, record.poi};
}

Field arena(int width, int height, const std::vector<std::pair<char, Pose>>& soldiers) {
  std::string board;
  for (int row = 0; row < height; ++row) board.append(width, '.').push_back(' ');
  Field field(board);
  for (const auto& [letter, pose] : soldiers) {
    field.scenario.deployments.push_back(soldier(letter, pose.cell));
    field[letter].facing = pose.facing;
  }
  return field;
}

void await(Game& game, char letter) {
  if (!is_up(game, letter) || game[letter].status.done) game.skip_to(letter);
}

void let_computer_lead(Game& game, char letter) {
  await(game, letter);
  const auto decision = [&] { return game.state.flow.decision_of(game[letter].team()); };
  const std::uint32_t first = decision();
  game.step = {};
  for (int commands = 0; commands < 1000; ++commands) {
    if (!battle::due_tick(game.state) && (decision() != first || !is_up(game, letter))) return;
    const auto step = battle::play(game.state, ai::next_in_self_play(game.state));
    if (!step) throw std::logic_error(std::string(reason_for(step.error()).code));
    game.step.cues.insert(game.step.cues.end(), step->cues.begin(), step->cues.end());
  }
  throw std::logic_error("the computer's turn never ends");
}

void idle(Game& game, char letter, int turns) {
  for (int turn = 0; turn < turns; ++turn) {
    await(game, letter);
    game.end_phase();
  }
}

battle::Destination way_to(const Game& game, char letter, Cell cell) {
  const battle::Options options = game.options(letter);
  const battle::Destination* found = find_where(options.moves, &battle::Destination::cell, cell);
  if (found == nullptr) throw std::out_of_range("no move leads there");
  return *found;
}

Field BothOrders::plain(Field field) {
  field.scenario.rules = {.turn_order = GetParam(), .no_random = true};
  for (Deployment& unit : field.scenario.deployments) {
    if (unit.team == Team::enemy) unit.initiative = 4;
  }
  return field;
}

Field BothOrders::stealthy(Field field) {
  field = plain(std::move(field));
  field.scenario.rules.stealth = true;
  return field;
}

Field BothOrders::foggy(Field field) {
  field = stealthy(std::move(field));
  field.scenario.rules.fog = true;
  return field;
}

std::string name_of_order(const testing::TestParamInfo<TurnOrder>& order) {
  return order.param == TurnOrder::ctr ? "Counters" : "Phases";
}

}  // namespace guandu::test
