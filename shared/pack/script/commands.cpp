#include "shared/pack/script/commands.hpp"

#include <fmt/core.h>

#include <array>
#include <charconv>
#include <utility>

#include "shared/pack/json/spelling.hpp"
#include "shared/pack/json/unicode.hpp"
#include "shared/pack/limits.hpp"

namespace guandu::pack {

void CommandReader::fail(Position at, std::string message) {
  if (!failed_) document_.report(Finding::fault, nullptr, at, std::move(message));
  failed_ = true;
}

void CommandReader::expected(std::string_view what) {
  const std::string_view rest = scanner_.rest();
  fail(scanner_.position(),
       rest.empty()
           ? fmt::format("expected {}, but the statement ends here", what)
           : fmt::format("expected {}, found {}", what, ticked(rest.substr(0, rest.find('\n')))));
}

void CommandReader::mark(std::string_view mark) {
  if (!scanner_.take(mark)) expected(ticked(mark));
}

void CommandReader::end() {
  if (!scanner_.rest().empty()) expected("`;`");
}

ScriptWord CommandReader::name(std::string_view what) {
  ScriptWord word = scanner_.take_name();
  if (word.text.empty()) {
    expected(fmt::format("{} of letters, digits and `_`", what));
  } else if (word.text.size() > limits::id_bytes) {
    fail(word.at, fmt::format("this name is longer than {} bytes", limits::id_bytes));
  }
  return word;
}

std::string CommandReader::use(std::string_view what, std::vector<ScriptWord>& uses) {
  ScriptWord word = name(what);
  if (!failed_) uses.push_back(word);
  return std::move(word.text);
}

int CommandReader::integer(std::string_view what) {
  const std::string_view rest = scanner_.rest();
  int number = 0;
  const auto read = std::from_chars(rest.data(), rest.data() + rest.size(), number);
  const std::string_view digits = rest.substr(0, read.ptr - rest.data());
  if (read.ec == std::errc::result_out_of_range) {
    fail(scanner_.position(), fmt::format("{} does not fit in 32 bits", ticked(digits)));
  } else if (read.ec != std::errc{}) {
    expected(what);
  }
  scanner_.take(digits);
  return number;
}

script::Variable CommandReader::variable() { return {use("a variable's name", names_.variables)}; }

script::Value CommandReader::value() {
  if (scanner_.take("@")) return variable();
  return integer("a whole number or an `@name`");
}

script::Comparison CommandReader::comparison() {
  using enum script::Comparison;
  constexpr std::array<std::pair<std::string_view, script::Comparison>, 6> signs{{{"==", equal},
                                                                                  {"!=", unequal},
                                                                                  {"<=", at_most},
                                                                                  {">=", at_least},
                                                                                  {"<", less},
                                                                                  {">", greater}}};
  for (const auto& [sign, meaning] : signs) {
    if (scanner_.take(sign)) return meaning;
  }
  expected("`==`, `!=`, `<`, `<=`, `>` or `>=`");
  return equal;
}

script::Text CommandReader::closing_text() {
  const Position start = scanner_.position();
  if (!failed_ && !scanner_.drop_closing_bracket()) {
    fail(start, "this text is not closed with `)`; it cannot hold `;`, `//` or `/*`");
  }
  if (failed_) return {};
  if (scanner_.rest().find(")\n") != std::string_view::npos) {
    document_.report(Finding::warning, nullptr, start,
                     "this text runs on past a `)` at the end of a line; is a `;` missing?");
  }
  script::Text text;
  std::string literal;
  const auto end_literal = [&] {
    if (!literal.empty()) text.emplace_back(std::exchange(literal, {}));
  };
  while (scanner_.peek_byte() != '\0') {
    const char byte = scanner_.take_byte();
    if (byte == '@' && is_name_byte(scanner_.peek_byte())) {
      end_literal();
      text.emplace_back(variable());
      continue;
    }
    if (byte == '@' && scanner_.peek_byte() == '@') scanner_.take_byte();
    literal += byte;
  }
  end_literal();
  return text;
}

script::SetVariable CommandReader::set_variable() {
  const ScriptWord target = name("a variable's name");
  if (target.text == script::outcome_variable) {
    fail(target.at, fmt::format("{} is read-only; a battle sets it", ticked(target.text)));
  }
  mark(",");
  script::SetVariable set{target.text, value()};
  const int* number = failed_ ? nullptr : std::get_if<int>(&set.value);
  names_.assignments.push_back({set.name, number ? std::optional(*number) : std::nullopt});
  mark(")");
  return set;
}

script::Say CommandReader::say() {
  script::Say say{.cast_id = use("a cast id", names_.cast)};
  mark(",");
  say.variant = integer("the number of a portrait");
  mark(",");
  say.text = closing_text();
  return say;
}

std::optional<script::Statement> CommandReader::command(const ScriptWord& first) {
  static const Names known{"Var.set",         "RPGTalk.set",   "RPGMessageBox.show",
                           "RPGBattle.start", "RPGMember.add", "Call.NAME"};
  script::Statement statement{.line = first.at.line};
  std::string verb = first.text;
  if (verb.empty()) expected("a command");
  const bool dotted = scanner_.take(".");
  if (dotted && verb == "Call") {
    statement.does = script::CallFunction{use("a function's name", names_.calls)};
    mark("(");
    mark(")");
  } else {
    if (dotted) verb += "." + scanner_.take_name().text;
    if (!contains(known, verb)) fail(first.at, unknown_name("command", verb, known));
    mark("(");
  }
  if (verb == "Var.set") {
    statement.does = set_variable();
  } else if (verb == "RPGTalk.set") {
    statement.does = say();
  } else if (verb == "RPGMessageBox.show") {
    statement.does = script::ShowMessage{closing_text()};
  } else if (verb == "RPGBattle.start") {
    statement.does = script::StartBattle{use("a battle id", names_.battles)};
    mark(")");
  } else if (verb == "RPGMember.add") {
    names_.recruits.push_back(use("a cast id", names_.cast));
    statement.does = script::AddMember{names_.recruits.back()};
    mark(")");
  }
  end();
  return failed_ ? std::nullopt : std::optional(std::move(statement));
}

std::vector<script::Test> CommandReader::condition() {
  std::vector<script::Test> tests;
  mark("(");
  while (!failed_ && (tests.empty() || scanner_.take("&&"))) {
    tests.push_back({value(), comparison(), value()});
  }
  if (!scanner_.take(")")) expected("`&&` or `)`");
  end();
  return tests;
}

ScriptWord CommandReader::function_header() {
  ScriptWord word = name("a function's name");
  mark("(");
  mark(")");
  end();
  return word;
}

}  // namespace guandu::pack
