#include <fmt/core.h>

#include <charconv>
#include <map>

#include "shared/pack/json/json.hpp"
#include "shared/pack/json/unicode.hpp"
#include "shared/pack/limits.hpp"

namespace guandu::pack {
namespace {

// Walks valid UTF-8 without zero bytes, counting lines of every convention.
class Cursor {
 public:
  explicit Cursor(std::string_view text) : rest_(text) {}

  std::string_view rest() const { return rest_; }
  Position position() const { return position_; }
  bool done() const { return rest_.empty(); }
  char peek() const { return rest_.empty() ? '\0' : rest_[0]; }
  bool at_line_end() const { return done() || peek() == '\n' || peek() == '\r'; }

  // Passes one code point, and returns it.
  std::string_view advance() {
    const std::string_view passed = rest_.substr(0, first_code_point(rest_).bytes);
    const bool line_ends = peek() == '\n' || (peek() == '\r' && !rest_.starts_with("\r\n"));
    position_ = line_ends ? Position{position_.line + 1, 1}
                          : Position{position_.line, position_.column + 1};
    rest_.remove_prefix(passed.size());
    return passed;
  }

  bool take(std::string_view ascii) {
    if (!rest_.starts_with(ascii)) return false;
    rest_.remove_prefix(ascii.size());
    position_.column += static_cast<int>(ascii.size());
    return true;
  }

 private:
  std::string_view rest_;
  Position position_;
};

// Names the likely cause of finding `rest` where something else belongs.
std::string_view advice_on(std::string_view rest) {
  for (const std::string_view quote : {"'", "“", "”", "‘", "’", "„", "«", "＂"}) {
    if (rest.starts_with(quote)) return "; JSON takes straight double quotes (\") only";
  }
  for (const std::string_view mark : {"，", "：", "、", "｛", "｝", "［", "］"}) {
    if (rest.starts_with(mark)) return "; this is a full-width mark, so type the ASCII one";
  }
  for (const std::string_view marker : {"<<<<<<<", "=======", ">>>>>>>"}) {
    if (rest.starts_with(marker)) return "; a merge conflict is left in the file";
  }
  if (rest.starts_with("```")) return "; remove the Markdown fence around the JSON";
  if (rest.starts_with("NaN") || rest.starts_with("Infinity")) return "; JSON has no such number";
  return {};
}

// Each `read_` function returns false after an error that it cannot go on from.
class Parser {
 public:
  Parser(std::string_view text, int max_depth, std::size_t max_values)
      : cursor_(text), max_depth_(max_depth), max_values_(max_values) {}

  Parsed run() && {
    Json root;
    if (read_document(root)) parsed_.root = std::move(root);
    return std::move(parsed_);
  }

 private:
  bool fail(Position at, std::string message) {
    parsed_.errors.push_back({at, std::move(message)});
    return false;
  }

  std::string_view next_word() const {
    return cursor_.rest().substr(0, cursor_.rest().find_first_of(" \t\r\n,:[]{}\"/#"));
  }

  bool expected(std::string_view what, std::string_view advice = {}) {
    const std::string_view rest = cursor_.rest();
    if (rest.empty()) {
      return fail(cursor_.position(), fmt::format("expected {}, but the file ends here", what));
    }
    return fail(cursor_.position(),
                fmt::format("expected {}, found {}{}", what,
                            ticked(next_word().empty() ? rest.substr(0, 1) : next_word()),
                            advice_on(rest).empty() ? advice : advice_on(rest)));
  }

  bool read_blanks() {
    while (!cursor_.done()) {
      const Position start = cursor_.position();
      // Old Windows tools end a file with Ctrl-Z.
      if (is_blank(first_code_point(cursor_.rest()).value) || cursor_.rest() == "\x1A") {
        cursor_.advance();
      } else if (cursor_.take("//") || cursor_.take("#")) {
        while (!cursor_.at_line_end()) cursor_.advance();
      } else if (cursor_.take("/*")) {
        while (!cursor_.take("*/")) {
          if (cursor_.done()) return fail(start, "this comment is never closed with `*/`");
          cursor_.advance();
        }
      } else {
        break;
      }
    }
    return true;
  }

  bool read_document(Json& root) {
    if (!read_blanks()) return false;
    if (cursor_.done()) return fail({}, "the file is empty; it should hold a JSON object, `{...}`");
    if (!read_value(root, 0) || !read_blanks()) return false;
    return cursor_.done() || expected("the end of the file", "; a file holds one JSON object");
  }

  bool read_value(Json& json, int depth) {
    json.at = cursor_.position();
    if (++values_ > max_values_) {
      return fail(json.at, fmt::format("the file holds more than {} values", max_values_));
    }
    if (cursor_.peek() == '{' || cursor_.peek() == '[') return read_children(json, depth + 1);
    if (cursor_.peek() != '"') return read_word(json);
    json.kind = Json::Kind::string;
    return read_string(json.text);
  }

  bool read_word(Json& json) {
    const std::string_view word = cursor_.rest().substr(
        0, cursor_.rest().find_first_not_of("+-._0123456789abcdefghijklmnopqrstuvwxyz"
                                            "ABCDEFGHIJKLMNOPQRSTUVWXYZ"));
    if (word == "true" || word == "false") {
      json.kind = Json::Kind::boolean;
      json.text = word;
    } else if (auto number = shortest_number(word)) {
      json.kind = Json::Kind::number;
      json.text = std::move(*number);
      json.is_float = word.find_first_of(".eE") != std::string_view::npos;
    } else if (word.find_first_of("+-.0123456789") == 0) {
      return expected("a number", "; write plain digits with no leading zero, as in 7 or -12");
    } else if (word != "null") {
      return expected("a value", next_word().empty()
                                     ? ""
                                     : "; text needs double quotes, and true, false and null are "
                                       "written in lower case");
    }
    return cursor_.take(word);
  }

  bool read_children(Json& json, int depth) {
    if (depth > max_depth_) {
      return fail(json.at, fmt::format("values are nested more than {} deep", max_depth_));
    }
    const bool is_object = cursor_.advance() == "{";
    const std::string_view closer = is_object ? "}" : "]";
    json.kind = is_object ? Json::Kind::object : Json::Kind::list;
    std::map<std::string, int> key_lines;
    while (read_blanks()) {
      if (cursor_.take(closer)) return true;
      Json& child = json.children.emplace_back();
      if (is_object) {
        if (!read_key(child)) return false;
        const auto [first, fresh] = key_lines.emplace(child.key, child.key_at.line);
        if (!fresh) child.repeats_line = first->second;
      }
      if (!read_value(child, depth) || !read_comma(json, closer)) return false;
    }
    return false;
  }

  bool read_key(Json& member) {
    member.key_at = cursor_.position();
    if (cursor_.peek() != '"') {
      const bool digit = cursor_.peek() >= '0' && cursor_.peek() <= '9';
      return expected("a key in double quotes, or `}`",
                      digit ? "; a number cannot have a comma in it" : "");
    }
    if (!read_string(member.key) || !read_blanks()) return false;
    return cursor_.take(":") ? read_blanks() : expected("`:` after the key");
  }

  bool read_comma(const Json& parent, std::string_view closer) {
    const Position value_end = cursor_.position();
    if (!read_blanks()) return false;
    if (cursor_.take(",") || cursor_.rest().starts_with(closer)) return true;
    // A comma forgotten at the end of a line leaves no doubt about the rest.
    const Json& last = parent.children.back();
    const bool is_object = parent.kind == Json::Kind::object;
    const bool sibling_follows =
        is_object ? cursor_.peek() == '"' && cursor_.position().column == last.key_at.column
                  : cursor_.position().column == last.at.column &&
                        cursor_.rest().find_first_of("\"[{") == 0;
    if (sibling_follows && parsed_.errors.size() < limits::problems_per_file) {
      fail(value_end, "a comma is missing after this value");
      return true;
    }
    return expected(fmt::format("`,` or the `{}` that closes line {}", closer, parent.at.line));
  }

  bool read_string(std::string& text) {
    const Position start = cursor_.position();
    cursor_.advance();
    while (cursor_.peek() != '"') {
      if (cursor_.at_line_end()) {
        return fail(start, "this text has no closing `\"` on its line; write \\n for a line break");
      }
      if (cursor_.peek() != '\\') {
        text += cursor_.advance();
      } else if (!read_escape(text)) {
        return false;
      }
    }
    cursor_.advance();
    return true;
  }

  // Negative unless `\uXXXX` comes next.
  int take_code_unit() {
    const std::string_view escape = cursor_.rest().substr(0, 6);
    if (escape.size() < 6 || !escape.starts_with("\\u")) return -1;
    std::uint16_t unit = 0;
    if (std::from_chars(&escape[2], &escape[5] + 1, unit, 16).ptr != &escape[5] + 1) return -1;
    cursor_.take(escape);
    return unit;
  }

  bool read_escape(std::string& text) {
    const Position start = cursor_.position();
    int point = take_code_unit();
    if (point < 0) {
      cursor_.advance();
      const std::size_t known = std::string_view("\"\\/bfnrt").find(cursor_.peek());
      if (known == std::string_view::npos) {
        return fail(start, R"(unknown escape; write \\ for a backslash, and / in a path)");
      }
      text += "\"\\/\b\f\n\r\t"[known];
      cursor_.advance();
      return true;
    }
    if (point >= 0xD800 && point < 0xE000) {
      const int low = take_code_unit() - 0xDC00;
      if (point >= 0xDC00 || low < 0 || low >= 0x400) {
        return fail(start, "this \\u escape is half of a surrogate pair, which is no character");
      }
      point = 0x10000 + ((point - 0xD800) << 10) + low;
    }
    append_code_point(text, point);
    return true;
  }

  Cursor cursor_;
  int max_depth_;
  std::size_t max_values_;
  std::size_t values_ = 0;
  Parsed parsed_;
};

}  // namespace

Parsed parse_json(std::string_view bytes, int max_depth, std::size_t max_values) {
  const Decoded decoded = decode(bytes);
  if (decoded.fault.empty()) return Parser(decoded.text, max_depth, max_values).run();
  Cursor cursor(decoded.text);
  while (!cursor.done()) cursor.advance();
  return {.errors = {{cursor.position(), decoded.fault}}};
}

}  // namespace guandu::pack
