// A JSON tree that remembers where each value stood. nlohmann-json knows no positions, refuses
// trailing commas, drops repeated keys and reads decimals as floating point.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace guandu::pack {

// Both count from 1; columns count code points.
struct Position {
  int line = 1;
  int column = 1;

  auto operator<=>(const Position&) const = default;
};

struct Json {
  enum class Kind : std::uint8_t { null, boolean, number, string, list, object };

  Kind kind = Kind::null;
  // A string's content, `true` or `false`, or a number in its shortest exact spelling.
  std::string text;
  // In file order.
  std::vector<Json> children;
  Position at;
  // Of a member of an object.
  std::string key;
  Position key_at;
  // The line of an earlier member of the same object with this key; 0 if there is none.
  int repeats_line = 0;
  // Of a number that was written with a point or an exponent.
  bool is_float = false;

  static Json boolean(bool value) { return {Kind::boolean, value ? "true" : "false"}; }
  static Json number(std::int64_t value) { return {Kind::number, std::to_string(value)}; }
  static Json string(std::string_view value) { return {Kind::string, std::string(value)}; }
  static Json list() { return {Kind::list}; }
  static Json object() { return {Kind::object}; }

  void push(Json element);
  void set(std::string_view name, Json member);
};

struct SyntaxError {
  Position at;
  std::string message;
};

struct Parsed {
  // Unset after an error that leaves the rest of the text in doubt.
  std::optional<Json> root;
  std::vector<SyntaxError> errors;
};

// Reads JSON in any encoding that `decode` knows, with comments and trailing commas.
Parsed parse_json(std::string_view bytes, int max_depth, std::size_t max_values);

// `3` for `3.0` and `0.3e1`, or nothing if `word` is no JSON number.
std::optional<std::string> shortest_number(std::string_view word);

void append_quoted(std::string& out, std::string_view text);

// Both write `2.0` as `2`, except in a ChangeCity, where the one multiplies and the other sets.
// On one line, with sorted keys and no `$schema`: the same text for the same content.
std::string canonical_json(const Json& json);
// For people, with the keys in their order.
std::string indented_json(const Json& json);

}  // namespace guandu::pack
