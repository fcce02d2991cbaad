#include <algorithm>
#include <cctype>

#include "shared/base/lookup.hpp"
#include "shared/world/events/syntax.hpp"

namespace guandu::world {
namespace {

using Test = std::function<bool(const Env&)>;
using Comparison = bool (*)(std::strong_ordering);

Comparison comparison_in(const Call& call, const Json& sign) {
  static const ById<Comparison> by_sign{
      {"==", [](std::strong_ordering order) { return std::is_eq(order); }},
      {"!=", [](std::strong_ordering order) { return std::is_neq(order); }},
      {"<", [](std::strong_ordering order) { return std::is_lt(order); }},
      {"<=", [](std::strong_ordering order) { return std::is_lteq(order); }},
      {">", [](std::strong_ordering order) { return std::is_gt(order); }},
      {">=", [](std::strong_ordering order) { return std::is_gteq(order); }},
  };
  const Comparison* found =
      sign.is_string() ? find_by_id(by_sign, sign.get<std::string>()) : nullptr;
  if (found == nullptr) call.expected("comparison", "==, !=, <, <=, > or >=", sign);
  return *found;
}

Test constant(bool value) {
  return [value](const Env&) { return value; };
}

Test const_bool(Call& call) {
  const Json& value = call.any("value");
  if (!value.is_boolean()) call.expected("value", "true or false", value);
  return constant(value.get<bool>());
}

// A null year or month is left out of both sides.
Test date_test(Call& call, bool relative) {
  const Comparison compare = comparison_in(call, call.any("comparison"));
  const auto year = call.whole_or_null("year");
  const auto month = call.whole_or_null("month");
  if (!year && !month) call.refuse("it needs a year, a month or both");
  return [=](const Env& env) {
    const std::int64_t this_year = std::int64_t{env.date.year} - (relative ? env.start_year : 0);
    return compare(std::pair(this_year, env.date.month) <=>
                   std::pair(year ? *year : this_year, month.value_or(env.date.month)));
  };
}

Test remain_nation(Call& call) {
  const Comparison compare = comparison_in(call, call.any("comparison"));
  return [compare, count = call.whole("count")](const Env& env) {
    return compare(env.nations <=> count);
  };
}

Test interval(Call& call) {
  const auto months = [](std::int64_t year, int month) { return (12 * year) + month - 1; };
  const int from_year = call.whole("fromYear");
  const std::int64_t from = months(from_year, call.whole("fromMonth"));
  const int every = call.whole("everyMonths");
  if (every < 1) call.expected("everyMonths", "at least 1", every);
  const auto to_year = call.whole_or_null("toYear");
  const auto to_month = call.whole_or_null("toMonth");
  if (!to_year && to_month) call.refuse("`toMonth` must be null when `toYear` is");
  return [=](const Env& env) {
    const std::int64_t now = months(env.date.year, env.date.month);
    const bool ended = to_year && now > months(*to_year, to_month.value_or(12));
    return now >= from && !ended && (now - from) % every == 0;
  };
}

// `[name]`, `[name, value]` or `[name, comparison, number]`.
Test flag_test(Call& call) {
  static const Flags no_flags;
  const auto held = [](const Env& env) -> const Flags& {
    return env.flags == nullptr ? no_flags : *env.flags;
  };
  const std::string name = call.text("name");
  call.mention(Mention::Kind::flag_read, name);
  if (!call.has_more()) return [=](const Env& env) { return flag_is_set(name, held(env)); };
  const Json& second = call.any("value");
  if (!call.has_more()) {
    return [=, wanted = Flags{{name, call.as_flag_value(second)}}](const Env& env) {
      return flags_match(wanted, held(env));
    };
  }
  const Comparison compare = comparison_in(call, second);
  return [=, number = call.whole("value")](const Env& env) {
    return compare(flag_number(name, held(env)) <=> number);
  };
}

Predicate leaf(const std::string& name, Test test) {
  return [link = '"' + name + '"', test = std::move(test)](const Env& env, std::string* chain) {
    if (chain != nullptr) *chain += link;
    return test(env);
  };
}

Predicate negation(Predicate operand) {
  return [operand = std::move(operand)](const Env& env, std::string* chain) {
    const bool value = !operand(env, chain);
    if (chain != nullptr) *chain += R"(,"not")";
    return value;
  };
}

// `and` stops at the first false and `or` at the first true; `xor` takes them all.
Predicate junction(const std::string& name, std::vector<Predicate> operands) {
  return [name, is_and = name == "and", is_xor = name == "xor", operands = std::move(operands)](
             const Env& env, std::string* chain) {
    const auto trace = [&](std::string_view text) {
      if (chain != nullptr) *chain += text;
    };
    bool value = is_and;
    trace("[");
    for (const Predicate& operand : operands) {
      trace(&operand == operands.data() ? "[" : ",[");
      const bool holds = operand(env, chain);
      trace("]");
      value = is_xor ? value != holds : holds;
      if (!is_xor && holds != is_and) break;
    }
    trace("],\"");
    trace(name);
    trace("\"");
    return value;
  };
}

Predicate logic(const std::string& name, Call& call) {
  std::vector<Predicate> operands;
  while (call.has_more()) operands.push_back(compile_condition(call.any(""), call.mentions()));
  if (name != "not") return junction(name, std::move(operands));
  if (operands.size() != 1) call.refuse("it takes exactly one condition");
  return negation(std::move(operands.front()));
}

}  // namespace

Predicate compile_condition(const Json& condition, std::vector<Mention>& mentions) {
  static const ById<Test (*)(Call&)> leaves{
      {"ConstBool", const_bool},
      {"Date", [](Call& call) { return date_test(call, false); }},
      {"DateRelative", [](Call& call) { return date_test(call, true); }},
      {"Flag", flag_test},
      {"Interval", interval},
      {"RemainNation", remain_nation},
  };
  static const std::vector<std::string> operators{"not", "and", "or", "xor"};

  if (condition.is_boolean()) return leaf("ConstBool", constant(condition.get<bool>()));
  Call call(condition, "a condition is `true`, `false` or", mentions);
  if (const auto* read = find_by_id(leaves, call.name())) {
    Test test = (*read)(call);
    call.end();
    return leaf(call.name(), std::move(test));
  }
  std::string lowered = call.name();
  std::ranges::transform(lowered, lowered.begin(), [](unsigned char letter) {
    return static_cast<char>(std::tolower(letter));
  });
  if (contains(operators, lowered)) return logic(lowered, call);

  std::vector<std::string> known = operators;
  for (const auto& entry : leaves) known.push_back(entry.first);
  call.unknown("condition", std::move(known));
}

}  // namespace guandu::world
