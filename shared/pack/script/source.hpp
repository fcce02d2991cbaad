// A story script's text, cut into statements.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/pack/json/document.hpp"

namespace guandu::pack {

// A word of a script, and where it stands.
struct ScriptWord {
  std::string text;
  Position at;
};

// Reads one statement from left to right. Blanks before a token are passed over.
class StatementScanner {
 public:
  // `places` has one entry for each byte of `text`, and one for its end.
  StatementScanner(std::string text, std::vector<Position> places)
      : text_(std::move(text)), places_(std::move(places)) {}

  Position position();
  std::string_view rest();
  bool take(std::string_view mark);
  // Letters, digits and `_`; empty if something else comes next.
  ScriptWord take_name();
  // One byte, blank or not.
  char take_byte() { return text_[next_++]; }
  // The next byte, blank or not; zero at the end.
  char peek_byte() const { return text_[next_]; }
  // Cuts the statement short at the `)` that it ends with, and the blanks before that.
  bool drop_closing_bracket();

 private:
  void pass_blanks();

  std::string text_;
  std::vector<Position> places_;
  std::size_t next_ = 0;
};

bool is_name_byte(char byte);

// Without comments, semicolons and empty statements. `text` is UTF-8 with `\n` for line ends.
std::vector<StatementScanner> split_statements(std::string_view text, Document& document);

}  // namespace guandu::pack
