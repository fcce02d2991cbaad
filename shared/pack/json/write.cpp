#include <fmt/core.h>

#include <algorithm>

#include "shared/pack/json/json.hpp"

namespace guandu::pack {
namespace {

void write_quoted(std::string& out, std::string_view text) {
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

bool has_brackets(const Json& json) {
  return json.kind == Json::Kind::list || json.kind == Json::Kind::object;
}

void write_canonical(std::string& out, const Json& json) {
  if (json.kind == Json::Kind::string) {
    write_quoted(out, json.text);
    return;
  }
  if (!has_brackets(json)) {
    out += json.kind == Json::Kind::null ? "null" : json.text;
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
      write_quoted(out, child->key);
      out += ':';
    }
    write_canonical(out, *child);
  }
  out += is_object ? '}' : ']';
}

void write_indented(std::string& out, const Json& json, const std::string& margin) {
  if (json.children.empty()) {
    write_canonical(out, json);
    return;
  }
  const bool is_object = json.kind == Json::Kind::object;
  const bool one_line = json.children.size() <= 6 && margin.size() > 1 &&
                        std::ranges::none_of(json.children, has_brackets);
  const std::string inner = margin + "  ";
  out += is_object ? '{' : '[';
  for (const Json& child : json.children) {
    if (&child != json.children.data()) out += one_line ? ", " : ",";
    if (!one_line) out += inner;
    if (is_object) {
      write_quoted(out, child.key);
      out += ": ";
    }
    write_indented(out, child, inner);
  }
  if (!one_line) out += margin;
  out += is_object ? '}' : ']';
}

}  // namespace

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
