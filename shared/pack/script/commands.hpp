// The grammar within one statement of a story script.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/pack/script/parse.hpp"

namespace guandu::pack {

// Reports the first thing that is wrong with its statement, and reads no further.
class CommandReader {
 public:
  CommandReader(StatementScanner& scanner, Document& document, ScriptNames& names)
      : scanner_(scanner), document_(document), names_(names) {}

  // Each reads what follows the statement's first word, to its end.
  std::optional<script::Statement> command(const ScriptWord& first);
  std::vector<script::Test> condition();
  // Its text is empty if there is no name.
  ScriptWord function_header();
  void end();

 private:
  void fail(Position at, std::string message);
  void expected(std::string_view what);
  void mark(std::string_view mark);
  ScriptWord name(std::string_view what);
  // A name that is noted in `uses`.
  std::string use(std::string_view what, std::vector<ScriptWord>& uses);
  int integer(std::string_view what);
  script::Variable variable();
  script::Value value();
  script::Comparison comparison();
  script::Text closing_text();

  script::SetVariable set_variable();
  script::Say say();

  StatementScanner& scanner_;
  Document& document_;
  ScriptNames& names_;
  bool failed_ = false;
};

}  // namespace guandu::pack
