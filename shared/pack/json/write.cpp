#include <fmt/core.h>

#include <algorithm>

#include "shared/pack/json/json.hpp"

namespace guandu::pack {
namespace {

bool has_brackets(const Json& json) {
  return json.kind == Json::Kind::list || json.kind == Json::Kind::object;
}

bool tells_floats_apart(const Json& json) {
  return json.kind == Json::Kind::list && !json.children.empty() &&
         json.children[0].text == "ChangeCity";
}

void write_canonical(std::string& out, const Json& json, bool keep_floats = false) {
  if (json.kind == Json::Kind::string) {
    append_quoted(out, json.text);
    return;
  }
  if (!has_brackets(json)) {
    out += json.kind == Json::Kind::null ? "null" : json.text;
    const bool looks_whole = json.text.find_first_of(".e") == std::string::npos;
    if (keep_floats && json.is_float && looks_whole) out += ".0";
    return;
  }
  const bool is_object = json.kind == Json::Kind::object;
  std::vector<const Json*> children;
  for (const Json& child : json.children) {
    if (child.key != "$schema" && child.repeats_line == 0) children.push_back(&child);
  }
  if (is_object) {
    std::sort(children.begin(), children.end(),
              [](const Json* one, const Json* other) { return one->key < other->key; });
  }
  out += is_object ? '{' : '[';
  for (const Json* child : children) {
    if (child != children.front()) out += ',';
    if (is_object) {
      append_quoted(out, child->key);
      out += ':';
    }
    write_canonical(out, *child, keep_floats || tells_floats_apart(json));
  }
  out += is_object ? '}' : ']';
}

void write_indented(std::string& out, const Json& json, const std::string& margin) {
  if (json.children.empty() || tells_floats_apart(json)) {
    write_canonical(out, json);
    return;
  }
  const bool is_object = json.kind == Json::Kind::object;
  // Deep down, long ones too stay on a line, or a world's officers would make a file too large.
  const bool fits = json.children.size() <= 6 ? margin.size() > 1 : margin.size() > 5;
  const bool one_line = fits && std::ranges::none_of(json.children, has_brackets);
  const std::string inner = margin + "  ";
  out += is_object ? '{' : '[';
  for (const Json& child : json.children) {
    if (&child != json.children.data()) out += one_line ? ", " : ",";
    if (!one_line) out += inner;
    if (is_object) {
      append_quoted(out, child.key);
      out += ": ";
    }
    write_indented(out, child, inner);
  }
  if (!one_line) out += margin;
  out += is_object ? '}' : ']';
}

}  // namespace

void append_quoted(std::string& out, std::string_view text) {
  out += '"';
  for (const char byte : text) {
    if (byte == '"' || byte == '\\') {
      out += {'\\', byte};
    } else if (byte == '\n') {
      out += "\\n";
    } else if (static_cast<unsigned char>(byte) < ' ') {
      out += fmt::format("\\u{:04x}", static_cast<unsigned char>(byte));
    } else {
      out += byte;
    }
  }
  out += '"';
}

void Json::push(Json element) { children.push_back(std::move(element)); }

void Json::set(std::string_view name, Json member) {
  member.key = name;
  push(std::move(member));
}

std::string canonical_json(const Json& json) {
  std::string out;
  write_canonical(out, json);
  return out;
}

std::string indented_json(const Json& json) {
  std::string out;
  write_indented(out, json, "\n");
  return out + "\n";
}

}  // namespace guandu::pack
