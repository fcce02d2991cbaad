#include "tests/fuzz/kit/text_mutator.hpp"

#include <algorithm>
#include <array>

#include "shared/pack/limits.hpp"

namespace guandu::fuzz {
namespace {

using pack::Json;

constexpr std::size_t longest_word = 40;

constexpr std::array edge_numbers{
    "0",          "1",          "2",           "3",   "5",     "12",      "13",        "32",
    "64",         "99",         "100",         "128", "150",   "255",     "999",       "1000",
    "9999",       "10999",      "-1",          "-3",  "-9999", "1000000", "999999999", "1000000000",
    "2147483647", "2147483648", "-2147483648", "0.5", "2.0",   "1e18",    "1e-30",     "-1e400"};

std::optional<Json> tree_in(std::string_view text) {
  return pack::parse_json(text, pack::limits::depth, text.size()).root;
}

bool is_branch(const Json& json) {
  return json.kind == Json::Kind::list || json.kind == Json::Kind::object;
}

std::string joined(const std::vector<std::string>& parts, char separator) {
  std::string text;
  for (const std::string& part : parts) text += part + separator;
  text.pop_back();
  return text;
}

// Longer ones are the likelier.
std::string& weighted_part(std::vector<std::string>& parts, Chance& chance) {
  std::size_t total = 0;
  for (const std::string& part : parts) total += part.size() + 1;
  std::size_t at = chance.below(total);
  auto part = parts.begin();
  for (; at > part->size(); ++part) at -= part->size() + 1;
  return *part;
}

struct Spot {
  Json* json;
  std::string place;
  std::string parent_place;
};

std::string place_within(const std::string& place, const Json& child) {
  return child.key.empty() ? place + "[]" : child.key;
}

void gather(const Spot& spot, std::vector<Spot>& spots) {
  spots.push_back(spot);
  for (Json& child : spot.json->children) {
    gather({&child, place_within(spot.place, child), spot.place}, spots);
  }
}

void replace_value(Json& json, Json value) {
  value.key = json.key;
  json = std::move(value);
}

}  // namespace

std::vector<std::string> split(std::string_view text, std::string_view separators) {
  std::vector<std::string> parts;
  for (;;) {
    const std::size_t end = text.find_first_of(separators);
    parts.emplace_back(text.substr(0, end));
    if (end == std::string_view::npos) return parts;
    text.remove_prefix(end + 1);
  }
}

TextMutator::TextMutator(const std::vector<std::string>& seeds, std::vector<std::string> words)
    : words_(std::move(words)) {
  for (const std::string& seed : seeds) {
    for (const std::string& line : split(seed, "\n")) {
      lines_.push_back(line);
      for (const std::string& field : split(line, "\t")) {
        if (const auto tree = tree_in(field)) learn(*tree, "");
      }
    }
  }
  std::erase_if(words_,
                [](const auto& word) { return word.empty() || word.size() > longest_word; });
  std::ranges::sort(words_);
  words_.erase(std::unique(words_.begin(), words_.end()), words_.end());
}

void TextMutator::learn(const Json& json, const std::string& place) {
  words_.push_back(json.key);
  if (json.kind == Json::Kind::string) words_.push_back(json.text);
  for (const Json& child : json.children) {
    children_[place].push_back(child);
    learn(child, place_within(place, child));
  }
}

std::string TextMutator::operator()(std::string_view input, Chance& chance) const {
  if (chance.one_in(10)) return chance.scramble(std::string(input));
  std::vector<std::string> lines = split(input, "\n");
  std::string& line = weighted_part(lines, chance);
  // A whole file on one line is seldom worth doubling or dropping.
  if (line.size() > 400 || !chance.one_in(3)) {
    std::vector<std::string> fields = split(line, "\t");
    std::string& field = weighted_part(fields, chance);
    field = mutate_field(field, chance);
    line = joined(fields, '\t');
  } else if (lines.size() > 1 && chance.one_in(3)) {
    lines.erase(lines.begin() + (&line - lines.data()));
  } else {
    std::string added = chance.one_of(chance.one_in(3) ? lines : lines_);
    lines.insert(lines.begin() + (&line - lines.data()) + 1, std::move(added));
  }
  return joined(lines, '\n');
}

std::string TextMutator::mutate_field(const std::string& field, Chance& chance) const {
  auto tree = tree_in(field);
  if (!tree) return chance.scramble(field);
  mutate_tree(*tree, chance);
  return pack::canonical_json(*tree);
}

void TextMutator::mutate_tree(Json& root, Chance& chance) const {
  std::vector<Spot> spots;
  gather({&root}, spots);
  const Spot& spot = chance.one_of(spots);
  Json& json = *spot.json;
  if (chance.one_in(20)) {
    static const Json oddities = *tree_in(R"([null, "", [], {}, true, 0.5, [[]], "\u0000", "曹"])");
    replace_value(json,
                  chance.one_in(2) ? chance.one_of(oddities.children) : *chance.one_of(spots).json);
    return;
  }
  const auto siblings = children_.find(spot.parent_place);
  if (siblings != children_.end() && chance.one_in(3)) {
    std::vector<const Json*> alike;
    for (const Json& other : siblings->second) {
      if (other.key == json.key && (other.kind == json.kind || !json.key.empty()))
        alike.push_back(&other);
    }
    if (!alike.empty()) {
      json = *chance.one_of(alike);
      return;
    }
  }
  if (is_branch(json)) {
    mutate_children(json, spot.place, chance);
  } else {
    mutate_scalar(json, chance);
  }
}

void TextMutator::mutate_children(Json& json, const std::string& place, Chance& chance) const {
  std::vector<Json>& children = json.children;
  const auto known = children_.find(place);
  if (known != children_.end() && (children.empty() || chance.one_in(2))) {
    const Json& added = chance.one_of(known->second);
    if (json.kind == Json::Kind::object) {
      std::erase_if(children, [&](const Json& child) { return child.key == added.key; });
    }
    children.insert(children.begin() + chance.below(children.size() + 1), added);
    return;
  }
  if (children.empty()) return;
  const auto child = children.begin() + chance.below(children.size());
  if (chance.one_in(2)) {
    children.erase(child);
  } else if (json.kind == Json::Kind::list) {
    children.insert(child, chance.one_in(8) ? 1 + chance.below(40) : 1, Json(*child));
  } else {
    child->key = chance.one_of(words_);
  }
}

void TextMutator::mutate_scalar(Json& json, Chance& chance) const {
  if (json.kind == Json::Kind::boolean) {
    json.text = json.text == "true" ? "false" : "true";
  } else if (json.kind == Json::Kind::string) {
    json.text = chance.one_in(2) ? chance.one_of(words_) : chance.scramble(json.text);
  } else {
    json.kind = Json::Kind::number;
    json.is_float = false;
    json.text = chance.one_in(2) ? std::to_string(chance.below(10)) : chance.one_of(edge_numbers);
  }
}

Target text_target(Reach (*run)(std::string_view), std::vector<std::string> seeds,
                   std::vector<std::string> words) {
  const TextMutator mutator(seeds, std::move(words));
  return {run, std::move(seeds), mutator.words(), mutator};
}

}  // namespace guandu::fuzz
