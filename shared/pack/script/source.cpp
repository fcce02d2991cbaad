#include "shared/pack/script/source.hpp"

#include <utility>

#include "shared/pack/json/unicode.hpp"

namespace guandu::pack {
namespace {

// How many bytes the comment at the start of `text` has, which may be none; npos if it is left
// open.
std::size_t comment_length(std::string_view text) {
  if (text.starts_with("//")) return std::min(text.find('\n'), text.size());
  if (!text.starts_with("/*")) return 0;
  const std::size_t end = text.find("*/", 2);
  return end == std::string_view::npos ? end : end + 2;
}

Position position_after(Position at, std::string_view passed) {
  for (const char byte : passed) {
    const bool continues_a_character = (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
    if (byte == '\n') {
      at = {at.line + 1, 1};
    } else if (!continues_a_character) {
      ++at.column;
    }
  }
  return at;
}

}  // namespace

bool is_name_byte(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
         (byte >= '0' && byte <= '9') || byte == '_';
}

void StatementScanner::pass_blanks() {
  while (next_ < text_.size()) {
    const CodePoint point = first_code_point(std::string_view(text_).substr(next_));
    if (!is_blank(point.value)) return;
    next_ += point.bytes;
  }
}

Position StatementScanner::position() {
  pass_blanks();
  return places_[next_];
}

std::string_view StatementScanner::rest() {
  pass_blanks();
  return std::string_view(text_).substr(next_);
}

bool StatementScanner::take(std::string_view mark) {
  if (!rest().starts_with(mark)) return false;
  next_ += mark.size();
  return true;
}

ScriptWord StatementScanner::take_name() {
  ScriptWord word{.at = position()};
  while (is_name_byte(peek_byte())) word.text += take_byte();
  return word;
}

bool StatementScanner::drop_closing_bracket() {
  const std::size_t bracket = text_.rfind(')');
  if (bracket == std::string::npos || bracket < next_) return false;
  const std::size_t start = std::exchange(next_, bracket + 1);
  const bool is_last = rest().empty();
  next_ = start;
  if (!is_last) return false;
  text_.resize(std::max(start, text_.find_last_not_of(" \t\n", bracket - 1) + 1));
  return true;
}

std::vector<StatementScanner> split_statements(std::string_view text, Document& document) {
  std::vector<StatementScanner> statements;
  std::string statement;
  std::vector<Position> places;
  Position at;
  const auto end_statement = [&] {
    places.push_back(at);
    StatementScanner scanner(std::exchange(statement, {}), std::exchange(places, {}));
    if (scanner.rest().empty()) return false;
    statements.push_back(std::move(scanner));
    return true;
  };
  while (!text.empty()) {
    const std::size_t comment = comment_length(text);
    if (comment == std::string_view::npos) {
      document.report(Finding::fault, nullptr, at, "this comment is never closed with `*/`");
      return {};
    }
    if (text[0] == ';') {
      end_statement();
    } else if (comment == 0) {
      statement += text[0];
      places.push_back(at);
    }
    const std::string_view passed = text.substr(0, std::max<std::size_t>(comment, 1));
    at = position_after(at, passed);
    text.remove_prefix(passed.size());
  }
  if (end_statement()) {
    document.report(Finding::fault, nullptr, statements.back().position(),
                    "this statement does not end with `;`");
  }
  return statements;
}

}  // namespace guandu::pack
