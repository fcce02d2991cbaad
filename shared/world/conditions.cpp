#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "shared/base/lookup.hpp"
#include "shared/world/syntax.hpp"

namespace guandu::world {
namespace {

using CompiledCondition = Result<Predicate, RowError>;
using Comparison = bool (*)(std::strong_ordering);

const ById<Comparison>& comparisons() {
  static const ById<Comparison> by_sign{
      {"==", [](std::strong_ordering order) { return std::is_eq(order); }},
      {"!=", [](std::strong_ordering order) { return std::is_neq(order); }},
      {"<", [](std::strong_ordering order) { return std::is_lt(order); }},
      {"<=", [](std::strong_ordering order) { return std::is_lteq(order); }},
      {">", [](std::strong_ordering order) { return std::is_gt(order); }},
      {">=", [](std::strong_ordering order) { return std::is_gteq(order); }},
  };
  return by_sign;
}

Predicate constant(bool value) {
  return [value](const Env&) { return value; };
}

CompiledCondition const_bool(const Json& call) {
  if (call.size() != 2 || !call[1].is_boolean()) {
    return RowError{.message = "ConstBool takes `true` or `false`"};
  }
  return constant(call[1].get<bool>());
}

// A null year or month is left out of both sides.
CompiledCondition date_is(const Json& call) {
  if (call.size() != 4) {
    return RowError{.message =
                        R"(Date takes a comparison, a year and a month: ["Date", "==", 190, 1])"};
  }
  const Comparison* compare =
      call[1].is_string() ? find_by_id(comparisons(), call[1].get<std::string>()) : nullptr;
  if (compare == nullptr) return RowError{.message = "Date compares with ==, !=, <, <=, > or >="};
  const auto year = whole_number(call[2]);
  const auto month = whole_number(call[3]);
  if ((!year && !call[2].is_null()) || (!month && !call[3].is_null())) {
    return RowError{.message = "Date's year and month must be whole numbers or null"};
  }
  if (!year && !month) return RowError{.message = "Date needs a year, a month or both"};
  return Predicate([year, month, test = *compare](const Env& env) {
    return test(env.date <=> Date{year.value_or(env.date.year), month.value_or(env.date.month)});
  });
}

CompiledCondition logic(const std::string& name, const Json& call) {
  std::vector<Predicate> operands;
  for (std::size_t index = 1; index < call.size(); ++index) {
    auto operand = compile_condition(call[index]);
    if (!operand) return operand;
    operands.push_back(std::move(*operand));
  }
  if (name == "not" && operands.size() != 1) {
    return RowError{.message = "`not` takes exactly one condition"};
  }
  return Predicate([name, operands = std::move(operands)](const Env& env) {
    const auto is_true = [&](const Predicate& operand) { return operand(env); };
    if (name == "not") return !is_true(operands.front());
    if (name == "and") return std::ranges::all_of(operands, is_true);
    if (name == "or") return std::ranges::any_of(operands, is_true);
    return std::ranges::count_if(operands, is_true) % 2 == 1;
  });
}

}  // namespace

Result<Predicate, RowError> compile_condition(const Json& condition) {
  static const ById<CompiledCondition (*)(const Json&)> leaves{{"ConstBool", const_bool},
                                                               {"Date", date_is}};
  static const std::vector<std::string> operators{"not", "and", "or", "xor"};

  if (condition.is_boolean()) return constant(condition.get<bool>());
  if (!is_call(condition)) {
    return RowError{.message = "a condition is `true`, `false` or a list that starts with a name"};
  }
  const auto name = condition[0].get<std::string>();
  if (const auto* leaf = find_by_id(leaves, name)) return (*leaf)(condition);

  std::string lowered = name;
  std::ranges::transform(lowered, lowered.begin(), [](unsigned char letter) {
    return static_cast<char>(std::tolower(letter));
  });
  if (contains(operators, lowered)) return logic(lowered, condition);

  RowError error{.message = fmt::format("unknown condition `{}`", name),
                 .unknown_name = name,
                 .known_names = operators};
  for (const auto& leaf : leaves) error.known_names.push_back(leaf.first);
  return error;
}

}  // namespace guandu::world
