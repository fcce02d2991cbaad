// Small battles, drawn in ASCII.
#pragma once

#include <cstdint>
#include <ostream>
#include <string>
#include <vector>

#include "shared/battle/deployment.hpp"
#include "shared/battle/play.hpp"
#include "shared/battle/queries.hpp"

namespace guandu {

void PrintTo(Rejection rejection, std::ostream* out);
void PrintTo(const Cell& cell, std::ostream* out);

}  // namespace guandu

namespace guandu::test {

inline constexpr SeatId host_seat{0};
inline constexpr SeatId guest_seat{1};
inline constexpr SeatId foe_seat{4};

// `usual` times GUANDU_TEST_SCALE.
int seed_count(int usual);

// A handful of classes, skills, items and officers with round figures.
Definitions sample_definitions();

// A refusal that nobody looks at fails the test, so that no step of a set-up is silently lost.
class Answer {
 public:
  explicit Answer(Verdict verdict) : verdict_(verdict) {}
  Answer(const Answer&) = delete;
  Answer& operator=(const Answer&) = delete;
  ~Answer();

  Verdict rejection() {
    seen_ = true;
    return verdict_;
  }

 private:
  Verdict verdict_;
  bool seen_ = false;
};

// A battle in which units go by their letters. An order comes from the seat that leads the unit.
struct Game {
  battle::State state;
  // Of the last accepted command.
  battle::Step step;

  // UnitId::none if there is no such unit.
  UnitId id(char letter) const;
  const battle::Unit& operator[](char letter) const { return state.units.at(index(letter)); }
  battle::Status& status(char letter) { return state.units.at(index(letter)).status; }
  const Career& career(char letter) const { return (*this)[letter].ability.career; }
  int hp(char letter) const { return (*this)[letter].status.hp; }
  battle::View view(Team team = Team::player) const { return {state, team}; }
  const Inventory& inventory() const { return state.supplies[index_of(Team::player)]; }
  std::optional<Team> winner() const { return state.flow.winner; }
  std::vector<std::string> story() const;
  battle::Options options(char letter) const;
  battle::Forecast forecast(char letter, char target, const std::string& skill = "") const;

  template <typename Kind>
  std::vector<Kind> cues() const {
    std::vector<Kind> found;
    for (const battle::Cue& cue : step.cues) {
      if (const auto* wanted = std::get_if<Kind>(&cue)) found.push_back(*wanted);
    }
    return found;
  }

  Answer send(SeatId seat, battle::Order order);
  Answer move(char letter, Cell to);
  Answer undo(char letter);
  Answer wait(char letter);
  Answer attack(char letter, char target);
  Answer cast(char letter, const std::string& skill, char target);
  Answer use(char letter, const std::string& item, char target);
  // The first such piece in the inventory; an empty id bares the slot.
  Answer equip(char letter, Slot slot, const std::string& item);
  Answer set_fielded(char letter, bool fielded);
  Answer place(char letter, Cell to);
  // For every seat that the phase is waiting for.
  void end_phase();
  void end_turn();

 private:
  std::size_t index(char letter) const { return static_cast<std::size_t>(id(letter)) - 1; }
  SeatId seat_of(char letter) const { return (*this)[letter].status.seat; }
};

// A soldier has 30 HP, 10 attack, 5 in defense, intellect and agility, and moves 3 cells.
// Capitals fight for the player.
Deployment soldier(char letter, Cell position);

// Each letter is a soldier on plain ground. `.` is plain, `#` wall and `~` water. `^` is a hill:
// defense 2, avoid 20, 2 to enter on foot and 3 mounted. Rows are separated by spaces.
struct Field {
  explicit Field(std::string_view board);

  Deployment& operator[](char letter);
  void paint(Cell cell, char terrain);
  void make_every_blow_land();
  void stock(const std::string& item_id) { add_item(setup.inventory, item_id, defs); }
  // The event's id is `event`, `event2` and so on.
  ScenarioEvent& on(Trigger when, ScenarioAction action);

  // At the deployment stage.
  Game open(std::uint64_t seed = 0) const;
  // In the player's first phase.
  Game start(std::uint64_t seed = 0) const;

  Definitions defs = sample_definitions();
  Scenario scenario;
  battle::Setup setup;
};

Trigger at_turn(int turn, Team team = Team::player);
Trigger on_entering(Cell cell, UnitFilter who = {});

// After A has attacked b, under the first seed for which the blows land as `hits` says.
Game duel(const Field& field, const std::vector<bool>& hits);

}  // namespace guandu::test
