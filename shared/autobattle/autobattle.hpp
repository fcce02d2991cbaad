// Line-up fights. The server resolves one whole, and clients play its script back.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "shared/base/ids.hpp"
#include "shared/base/stream.hpp"
#include "shared/content/definitions.hpp"

namespace guandu::autobattle {

inline constexpr std::size_t most_fighters = 5;
inline constexpr int last_round = 30;

// What an onlooker is shown of a fighter.
struct Figure {
  std::string name;
  std::string class_id;
  std::string officer_id;
  // From 0 to 4, and different within a side.
  int slot = 0;
  int level = 1;
  int hp = 1;

  bool operator==(const Figure&) const = default;
};

struct Fighter {
  Figure figure;
  int attack = 0;
  int defense = 0;
  int morale = 0;
  std::optional<AutoSkill> skill;
};

// Fills in the figure's HP. `stats` are final ones, equipment included.
Fighter fighter_of(Figure figure, const Stats& stats, std::optional<AutoSkill> skill = {});

struct FighterId {
  Team side = Team::player;
  int slot = 0;

  bool operator==(const FighterId&) const = default;
};

struct Target {
  FighterId fighter;
  // The damage dealt, or the HP really restored.
  int amount = 0;
  int hp_left = 0;

  bool operator==(const Target&) const = default;
};

struct Effect {
  FighterId fighter;
  AutoSkill::Kind skill = AutoSkill::Kind::heal;

  bool operator==(const Effect&) const = default;
};
struct AddHp {
  std::vector<Target> targets;

  bool operator==(const AddHp&) const = default;
};
struct Attack {
  FighterId fighter;

  bool operator==(const Attack&) const = default;
};
struct Hurt {
  std::vector<Target> targets;

  bool operator==(const Hurt&) const = default;
};
struct Die {
  std::vector<FighterId> fighters;

  bool operator==(const Die&) const = default;
};
using Action = std::variant<Effect, AddHp, Attack, Hurt, Die>;

// For the player's side.
enum class Outcome : std::uint8_t { win, loss, draw };

struct Prize {
  int gold = 0;
  int exp = 0;

  bool operator==(const Prize&) const = default;
};

struct Record {
  // By team.
  std::array<std::vector<Figure>, 2> figures;
  std::vector<Action> script;
  Outcome outcome = Outcome::draw;
  int rounds = 0;
  // Nothing unless it was won.
  Prize prize;

  bool operator==(const Record&) const = default;
};

// By team. A side with nobody has lost.
using LineUps = std::array<std::vector<Fighter>, 2>;
// A number from 0 to `sides - 1`.
using Dice = std::function<int(int sides)>;

Record fight(const LineUps& sides, Prize prize, const Dice& dice);
Record fight(const LineUps& sides, Prize prize, Stream stream);

int hp_at_the_end(const Record& record, Team side, const Figure& figure);

}  // namespace guandu::autobattle
