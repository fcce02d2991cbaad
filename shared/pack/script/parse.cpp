#include "shared/pack/script/parse.hpp"

#include <fmt/core.h>

#include <utility>

#include "shared/pack/json/spelling.hpp"
#include "shared/pack/json/unicode.hpp"
#include "shared/pack/script/commands.hpp"

namespace guandu::pack {
namespace {

// Puts statements together into functions and branches.
class BlockBuilder {
 public:
  explicit BlockBuilder(Document& document) : document_(document) {}

  void take(StatementScanner& scanner) {
    const ScriptWord word = scanner.take_name();
    if (word.text == "function") end_unclosed_function();
    CommandReader reader(scanner, document_, names_);
    if (word.text == "function") {
      begin_function(word.at, reader.function_header());
    } else if (word.text == "endfunction") {
      reader.end();
      if (!function_) {
        fail(word.at, "this `endfunction` has no `function`");
        script_.all_functions_read = false;
      }
      end_function();
    } else if (word.text == "if") {
      begin_branch(word.at, reader.condition());
    } else if (word.text == "elseif") {
      add_arm(word, reader.condition());
    } else if (word.text == "else") {
      reader.end();
      add_arm(word, {});
    } else if (word.text == "endif") {
      reader.end();
      end_branch(word.at);
    } else if (auto statement = reader.command(word)) {
      require_function(word.at);
      block().push_back(std::move(*statement));
    }
  }

  ParsedScript finish() && {
    end_unclosed_function();
    const Names known = names_in(script_.functions);
    for (const auto& [function, names] : script_.names) {
      for (const ScriptWord& call : names.calls) {
        if (!script_.all_functions_read || script_.functions.contains(call.text)) continue;
        fail(call.at, document_.is_full() ? "" : unknown_name("function", call.text, known));
      }
    }
    return std::move(script_);
  }

 private:
  struct OpenBranch {
    Position at;
    script::Branch branch;
    bool has_else = false;
  };

  void fail(Position at, std::string message) {
    document_.report(Finding::fault, nullptr, at, std::move(message));
  }

  script::Block& block() { return open_.empty() ? body_ : open_.back().branch.arms.back().block; }

  void require_function(Position at) {
    if (function_ || !open_.empty()) return;
    fail(at, "this statement is outside any function; put it after `function main();`");
  }

  void begin_function(Position at, const ScriptWord& name) {
    function_ = {name.text, at};
    if (name.text.empty()) {
      script_.all_functions_read = false;
    } else if (const auto [first, fresh] = first_lines_.emplace(name.text, at.line); !fresh) {
      fail(name.at, fmt::format("duplicate function {}; it is first defined on line {}",
                                ticked(name.text), first->second));
    }
  }

  void end_function() {
    for (const OpenBranch& branch : std::exchange(open_, {})) {
      fail(branch.at, "this `if` has no `endif`");
    }
    if (function_) {
      script_.functions.emplace(function_->text, std::move(body_));
      script_.names.emplace(function_->text, std::move(names_));
    }
    function_.reset();
    body_ = {};
    names_ = {};
  }

  void end_unclosed_function() {
    if (function_) fail(function_->at, "this `function` has no `endfunction`");
    end_function();
  }

  void begin_branch(Position at, std::vector<script::Test> tests) {
    require_function(at);
    if (std::ssize(open_) == script::max_nesting) {
      fail(at, fmt::format("branches are nested more than {} deep", script::max_nesting));
    }
    open_.push_back({.at = at});
    open_.back().branch.arms.push_back({.tests = std::move(tests)});
  }

  void add_arm(const ScriptWord& word, std::vector<script::Test> tests) {
    if (open_.empty()) {
      fail(word.at, fmt::format("this `{}` has no `if`", word.text));
      return;
    }
    OpenBranch& open = open_.back();
    if (open.has_else) fail(word.at, fmt::format("this `{}` comes after an `else`", word.text));
    open.has_else = open.has_else || word.text == "else";
    open.branch.arms.push_back({.tests = std::move(tests)});
  }

  void end_branch(Position at) {
    if (open_.empty()) {
      fail(at, "this `endif` has no `if`");
      return;
    }
    OpenBranch closed = std::move(open_.back());
    open_.pop_back();
    // A tree that is too deep is not built, since even freeing it recurses.
    if (std::ssize(open_) >= script::max_nesting) return;
    block().push_back({closed.at.line, std::move(closed.branch)});
  }

  Document& document_;
  ParsedScript script_{.all_functions_read = true};
  ById<int> first_lines_;
  // The function being read.
  std::optional<ScriptWord> function_;
  script::Block body_;
  ScriptNames names_;
  std::vector<OpenBranch> open_;
};

}  // namespace

ParsedScript parse_script(std::string_view text, Document& document) {
  const int faults = document.faults();
  std::vector<StatementScanner> statements = split_statements(text, document);
  if (statements.empty() && document.faults() != faults) return {};
  BlockBuilder builder(document);
  for (StatementScanner& statement : statements) builder.take(statement);
  return std::move(builder).finish();
}

}  // namespace guandu::pack
