#include "shared/pack/json/node.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "shared/base/lookup.hpp"
#include "shared/pack/json/misplaced.hpp"
#include "shared/pack/json/unicode.hpp"
#include "shared/pack/limits.hpp"

namespace guandu::pack {
namespace {

std::string described(const Json& json) {
  switch (json.kind) {
    case Json::Kind::null: return "null";
    case Json::Kind::string: return "the text " + ticked(json.text);
    case Json::Kind::list: return fmt::format("a list of {}", json.children.size());
    case Json::Kind::object: return "an object";
    default: return ticked(json.text);
  }
}

// Empty if `id` will do.
std::string flaw_of_id(std::string_view id) {
  if (id.empty()) return "an id cannot be empty";
  if (id.size() > limits::id_bytes) {
    return fmt::format("the id {} is longer than {} bytes", ticked(id), limits::id_bytes);
  }
  for (std::size_t at = 0; at < id.size();) {
    const CodePoint point = first_code_point(id.substr(at));
    const bool at_edge = at == 0 || at + point.bytes == id.size();
    if (is_control(point.value) || (at_edge && is_blank(point.value))) {
      return fmt::format("the id {} has a stray space or control character", ticked(id));
    }
    at += point.bytes;
  }
  return {};
}

void warn_of_slip(const Node& member, const Shape& shape) {
  if (member.document().is_stored() || member.document().is_full()) return;
  if (const auto meant = likely_meant(member.key(), shape.keys)) {
    member.report_key(Finding::warning, fmt::format("unknown key {} is ignored; did you mean {}?",
                                                    ticked(member.key()), ticked(*meant)));
  }
}

// A nest of a foreign shape is foreign too, and has its turn when it is read.
void report_repeats_in(const Json& member, const Shape& shape, Document& document) {
  document.report_repeat(member);
  if (!find_where(shape.nests, &Shape::Nest::key, member.key)) document.report_repeats(member);
}

bool is_data(const Json& member) { return member.repeats_line == 0 && member.key != "$schema"; }

}  // namespace

bool Node::is_empty() const { return !*this || (json_->text.empty() && json_->children.empty()); }

bool Doubts::spare(Keys needed) const {
  return std::ranges::find_first_of(keys, needed) == keys.end();
}

bool Node::is_sound() const {
  return json_ == nullptr ? !document_->is_spoilt(owner_, wanted_)
                          : !document_->has_error_within(*json_);
}

void Node::report(Finding finding, std::string message) const {
  const Json* place = json_ == nullptr ? owner_ : json_;
  if (place == nullptr) return;
  if (finding != Finding::warning) document_->spoil(place, json_ == nullptr ? wanted_ : "");
  document_->report(finding, place, place->at, std::move(message));
}

void Node::report_key(Finding finding, std::string message) const {
  document_->report(finding, json_, json_->key_at, std::move(message));
}

void Node::report_unknown(Finding finding, std::string_view what, std::string_view name,
                          const Names& known) const {
  report(finding, document_->is_full() ? "" : unknown_name(what, name, known));
}

void Node::expected(std::string_view what) const {
  fault(fmt::format("expected {}, found {}", what, described(*json_)));
}

bool Node::has_kind(Json::Kind kind, std::string_view what) const {
  if (!*this) return false;
  if (json_->kind == kind) return true;
  std::string_view advice;
  const bool is_word = json_->text == "true" || json_->text == "false";
  if (kind == Json::Kind::string && !json_->text.empty()) advice = "; put it in double quotes";
  if ((kind == Json::Kind::number && shortest_number(json_->text)) ||
      (kind == Json::Kind::boolean && is_word)) {
    advice = "; remove the quotes";
  }
  fault(fmt::format("expected {}, found {}{}", what, described(*json_), advice));
  return false;
}

Node Node::required() const {
  if (*this) return *this;
  if (json_ == nullptr) {
    fault(fmt::format("missing key `{}`", wanted_));
  } else {
    expected("a value");
  }
  return nothing();
}

Node Node::at_most(std::size_t count) const {
  if (!*this || json_->children.size() <= count || document_->is_stored()) return *this;
  fault(
      fmt::format("this holds {} entries; at most {} are allowed", json_->children.size(), count));
  return nothing();
}

std::optional<bool> Node::boolean() const {
  if (!has_kind(Json::Kind::boolean, "true or false")) return std::nullopt;
  return json_->text == "true";
}

std::optional<int> Node::integer(int min, int max) const {
  if (!has_kind(Json::Kind::number, "a whole number")) return std::nullopt;
  const char* const end = json_->text.data() + json_->text.size();
  int value = 0;
  const auto read = std::from_chars(json_->text.data(), end, value);
  if (read.ec == std::errc{} && read.ptr == end && min <= value && value <= max) return value;
  expected(fmt::format("a whole number from {} to {}", min, max));
  return std::nullopt;
}

std::optional<std::string> Node::text() const {
  if (!has_kind(Json::Kind::string, "text")) return std::nullopt;
  if (json_->text.find('\0') != std::string::npos) mistake("text cannot hold \\u0000");
  return json_->text;
}

std::optional<std::string> Node::filled_text() const {
  auto value = text();
  if (!value) return value;
  for (std::string_view rest = *value; !rest.empty();) {
    const CodePoint point = first_code_point(rest);
    if (!is_blank(point.value)) return value;
    rest.remove_prefix(point.bytes);
  }
  mistake(wanted_.empty() ? "this text cannot be empty"
                          : fmt::format("`{}` cannot be empty", wanted_));
  return value;
}

std::optional<std::string> Node::id() const {
  if (!has_kind(Json::Kind::string, "an id")) return std::nullopt;
  std::string flaw = flaw_of_id(json_->text);
  if (flaw.empty()) return json_->text;
  fault(std::move(flaw));
  return std::nullopt;
}

const std::string& Node::key_as_id() const {
  std::string flaw = flaw_of_id(key());
  if (!flaw.empty()) report_key(Finding::fault, std::move(flaw));
  return key();
}

std::optional<std::size_t> Node::one_of(std::string_view what, const Names& names) const {
  const auto name = text();
  if (!name) return std::nullopt;
  const auto found = std::ranges::find(names, *name);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  report_unknown(Finding::fault, what, *name, names);
  return std::nullopt;
}

std::vector<Node> Node::tuple() const {
  std::vector<Node> elements;
  if (!has_kind(Json::Kind::list, "a list, `[...]`")) return elements;
  for (const Json& child : json_->children) {
    elements.push_back({document_, &child, nullptr, {}, around_});
  }
  return elements;
}

std::vector<Node> Node::list() const {
  std::vector<Node> elements;
  for (const Node& element : tuple()) {
    if (element.required()) elements.push_back(element);
  }
  return elements;
}

std::vector<Node> Node::entries() const {
  std::vector<Node> members;
  if (!has_kind(Json::Kind::object, "an object, `{...}`")) return members;
  for (const Json& child : json_->children) {
    const Node member(document_, &child);
    if (is_data(child) && member.required()) members.push_back(member);
  }
  return members;
}

Object Node::object(const Shape& shape) const {
  return {document_, has_kind(Json::Kind::object, "an object, `{...}`") ? json_ : nullptr, shape,
          around_};
}

Node Node::peek(std::string_view key) const {
  if (!is(Json::Kind::object)) return nothing();
  const auto member = std::ranges::find(json_->children, key, &Json::key);
  return {document_, member == json_->children.end() ? nullptr : &*member, json_};
}

Object::Object(Document* document, const Json* json, const Shape& shape, const Shape* around)
    : document_(document), json_(json), shape_(&shape), members_(shape.keys.size()) {
  if (json_ == nullptr) return;
  MisplacedKeys misplaced(shape, around);
  for (const Json& member : json_->children) {
    const std::size_t index = index_of_key(member.key);
    if (shape.foreign && index < members_.size()) report_repeats_in(member, shape, *document_);
    if (!is_data(member)) continue;
    if (index < members_.size()) {
      members_[index].json = &member;
    } else if (shape.foreign) {
      warn_of_slip({document_, &member}, shape);
    } else if (!document_->is_stored() && !misplaced.take({document_, &member})) {
      take_unknown(member);
    }
  }
  misplaced.report();
}

void Object::take_unknown(const Json& member) {
  const Node node(document_, &member);
  // Guessing at every key of a file that is all noise would take long.
  if (document_->problems_found() >= limits::warnings_per_file) {
    node.report_key(Finding::mistake, {});
    return;
  }
  const auto meant = likely_meant(member.key, shape_->keys);
  if (!meant) {
    node.report_key(Finding::warning, fmt::format("unknown key {} is ignored{}", ticked(member.key),
                                                  hint_for(member.key, shape_->keys)));
    return;
  }
  node.report_key(Finding::mistake, unknown_name("key", member.key, shape_->keys));
  Member& intended = members_[index_of_key(*meant)];
  if (intended.json == nullptr) intended.json = &member;
}

std::size_t Object::index_of_key(std::string_view key) const {
  std::size_t index = 0;
  while (index < members_.size() && shape_->keys[index] != key) ++index;
  return index;
}

Node Object::operator[](std::string_view key) {
  const std::size_t index = index_of_key(key);
  Member& member = members_.at(index);
  member.read = true;
  return {document_, member.json, json_, shape_->keys[index], shape_};
}

Doubts Object::doubts() const {
  Doubts doubts;
  for (std::size_t i = 0; i < members_.size(); ++i) {
    const Node member(document_, members_[i].json, json_, shape_->keys[i]);
    if (json_ == nullptr || !member.is_sound()) doubts.keys.push_back(shape_->keys[i]);
  }
  return doubts;
}

void Object::warn_of_unread(std::string_view what) const {
  for (const Member& member : members_) {
    const Node node(document_, member.json);
    if (member.read || node.is_empty()) continue;
    node.report_key(Finding::warning,
                    fmt::format("{} has no effect on {}", ticked(node.key()), what));
  }
}

}  // namespace guandu::pack
