#include "field.hpp"

#include <gtest/gtest.h>

#include <cctype>
#include <sstream>
#include <stdexcept>

#include "shared/battle/phases.hpp"
#include "tests/support/scale.hpp"

namespace guandu {

void PrintTo(Rejection rejection, std::ostream* out) { *out << reason_for(rejection).code; }
void PrintTo(const Cell& cell, std::ostream* out) {
  *out << '[' << cell.x << ", " << cell.y << ']';
}

}  // namespace guandu

namespace guandu::test {
namespace {

constexpr std::string_view terrain_marks = ".#~^";

std::vector<Terrain> sample_palette() {
  return {{.id = "plain", .move_costs = {{"foot", 1}, {"mounted", 1}, {"water", 99}}},
          {.id = "wall"},
          {.id = "water", .move_costs = {{"foot", 99}, {"mounted", 99}, {"water", 1}}},
          {.id = "hill", .defense = 2, .avoid = 20, .move_costs = {{"foot", 2}, {"mounted", 3}}}};
}

}  // namespace

int seed_count(int usual) { return usual * test_scale(); }

Answer::~Answer() {
  if (verdict_ && !seen_) ADD_FAILURE() << "refused: " << reason_for(*verdict_).code;
}

UnitId Game::id(char letter) const {
  for (const battle::Unit& unit : state.units) {
    if (unit.identity.key == std::string{letter}) return unit.id;
  }
  return UnitId::none;
}

std::vector<std::string> Game::story() const {
  std::vector<std::string> texts;
  texts.reserve(state.story.lines.size());
  for (const battle::StoryLine& told : state.story.lines) texts.push_back(told.line.text);
  return texts;
}

battle::Options Game::options(char letter) const {
  return *battle::options_of(view((*this)[letter].team()), seat_of(letter), id(letter));
}

battle::Forecast Game::forecast(char letter, char target, const std::string& skill) const {
  return *battle::forecast(view((*this)[letter].team()), id(letter), id(target), skill, {});
}

Answer Game::send(SeatId seat, battle::Order order) {
  auto result = battle::play(state, {seat, state.flow.decision, std::move(order)});
  if (!result) return Answer(result.error());
  step = std::move(*result);
  return Answer(allowed);
}

Answer Game::move(char letter, Cell to) {
  return send(seat_of(letter), battle::Move{id(letter), to});
}
Answer Game::undo(char letter) { return send(seat_of(letter), battle::Undo{id(letter)}); }
Answer Game::wait(char letter) { return send(seat_of(letter), battle::Wait{id(letter)}); }

Answer Game::attack(char letter, char target) {
  return send(seat_of(letter), battle::Attack{id(letter), id(target)});
}

Answer Game::cast(char letter, const std::string& skill, char target) {
  return send(seat_of(letter), battle::UseSkill{id(letter), skill, id(target)});
}

Answer Game::use(char letter, const std::string& item, char target) {
  return send(seat_of(letter), battle::UseItem{id(letter), item, id(target)});
}

Answer Game::equip(char letter, Slot slot, const std::string& item) {
  const auto item_of = [](const StoredGear& stored) { return stored.gear.item_id; };
  const StoredGear* stored = find_where(inventory().gear, item_of, item);
  const Serial missing = item.empty() ? Serial::none : Serial{9999};
  return send(seat_of(letter),
              battle::Equip{id(letter), slot, stored == nullptr ? missing : stored->serial});
}

Answer Game::set_fielded(char letter, bool fielded) {
  return send(seat_of(letter), battle::SetFielded{id(letter), fielded});
}

Answer Game::place(char letter, Cell to) {
  return send(seat_of(letter), battle::Place{id(letter), to});
}

void Game::end_phase() {
  const battle::Seats awaited = battle::awaited_seats(view());
  if (awaited.none()) send(first_seat_of(state.flow.acting), battle::EndPhase{});
  for (unsigned number = 0; number < seat_count; ++number) {
    if (awaited[number]) send(static_cast<SeatId>(number), battle::EndPhase{});
  }
}

void Game::end_turn() {
  end_phase();
  if (state.flow.acting == Team::enemy) end_phase();
}

Deployment soldier(char letter, Cell position) {
  return {.unit_id = std::string{letter},
          .class_id = "soldier",
          .team = std::isupper(letter) != 0 ? Team::player : Team::enemy,
          .position = position};
}

Field::Field(std::string_view board) {
  std::vector<std::string> rows;
  std::istringstream words{std::string(board)};
  for (std::string row; words >> row;) rows.push_back(row);
  scenario.id = setup.origin.scenario_id = "field";
  scenario.map = {sample_palette(),
                  {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())}};
  Cell cell;
  for (const std::string& row : rows) {
    for (const char mark : row) {
      if (std::isalpha(mark) != 0) {
        scenario.deployments.push_back(soldier(mark, cell));
      } else {
        paint(cell, mark);
      }
      ++cell.x;
    }
    cell = {0, cell.y + 1};
  }
}

Deployment& Field::operator[](char letter) {
  Deployment* found = find_where(scenario.deployments, &Deployment::unit_id, std::string{letter});
  if (found == nullptr) throw std::out_of_range("no such letter on the board");
  return *found;
}

void Field::paint(Cell cell, char terrain) {
  scenario.map.cells[cell] = static_cast<std::uint16_t>(terrain_marks.find(terrain));
}

void Field::make_every_blow_land() {
  for (Terrain& terrain : scenario.map.palette) terrain.avoid = -100;
}

ScenarioEvent& Field::on(Trigger when, ScenarioAction action) {
  const std::size_t number = scenario.events.size() + 1;
  scenario.events.push_back({.id = number == 1 ? "event" : "event" + std::to_string(number),
                             .when = std::move(when),
                             .actions = {std::move(action)}});
  return scenario.events.back();
}

Game Field::open(std::uint64_t seed) const {
  auto pack = std::make_shared<Pack>(Pack{.defs = defs, .scenarios = {{scenario.id, scenario}}});
  battle::Setup seeded = setup;
  seeded.origin.seed = numbered_seed(seed);
  return {battle::open_battle(std::move(pack), seeded), {}};
}

Game Field::start(std::uint64_t seed) const {
  Game game = open(seed);
  game.end_phase();
  return game;
}

Trigger at_turn(int turn, Team team) {
  return {.kind = TriggerKind::turn_start, .units = {.team = team}, .turn = turn};
}

Trigger on_entering(Cell cell, UnitFilter who) {
  return {.kind = TriggerKind::unit_reaches_tile, .units = std::move(who), .cell = cell};
}

Game duel(const Field& field, const std::vector<bool>& hits) {
  const Game before = field.start();
  for (std::uint64_t seed = 0; seed < 5000; ++seed) {
    Game game = before;
    game.state.origin.seed = numbered_seed(seed);
    game.attack('A', 'b');
    if (std::ranges::equal(game.cues<battle::Struck>(), hits, {}, &battle::Struck::hit))
      return game;
  }
  throw std::logic_error("no seed makes the blows land like that");
}

}  // namespace guandu::test
