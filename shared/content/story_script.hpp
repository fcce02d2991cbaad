// A story script, parsed.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "shared/base/lookup.hpp"

namespace guandu::script {

// These two are checked at load, and the rest as the script runs.
inline constexpr std::size_t max_bytes = std::size_t{64} * 1024;
inline constexpr int max_nesting = 16;
inline constexpr int max_call_depth = 8;
inline constexpr int max_statements = 10'000;
inline constexpr int max_battles = 8;
// Of all that one run says, with its variables expanded.
inline constexpr std::size_t max_spoken_bytes = std::size_t{256} * 1024;

// Read-only and never saved: 1 after a victory, otherwise 0.
inline constexpr std::string_view outcome_variable = "OutcomeBattle";

struct Variable {
  std::string name;
};
using Value = std::variant<int, Variable>;
// Literal text and variables, in order.
using Text = std::vector<std::variant<std::string, Variable>>;

enum class Comparison : std::uint8_t { equal, unequal, less, at_most, greater, at_least };

struct Test {
  Value left;
  Comparison comparison = Comparison::equal;
  Value right;
};

struct Statement;
using Block = std::vector<Statement>;

struct SetVariable {
  std::string name;
  Value value;
};
struct Say {
  std::string cast_id;
  int variant = 0;
  Text text;
};
struct ShowMessage {
  Text text;
};
struct StartBattle {
  std::string battle_id;
};
struct AddMember {
  std::string cast_id;
};
struct CallFunction {
  std::string name;
};

struct Arm {
  // All have to hold. `else` has none.
  std::vector<Test> tests;
  Block block;
};
// Runs the first arm that holds.
struct Branch {
  std::vector<Arm> arms;
};

struct Statement {
  int line = 0;
  std::variant<SetVariable, Say, ShowMessage, StartBattle, AddMember, CallFunction, Branch> does;
};

using Functions = ById<Block>;

}  // namespace guandu::script
