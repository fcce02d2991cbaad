// The definitions read so far, and which of them later checks can rely on.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "shared/content/definitions.hpp"
#include "shared/pack/json/node.hpp"

namespace guandu::pack {

using IdSet = std::set<std::string, std::less<>>;

struct Mention {
  Node node;
  std::string id;
};

// The ids of one kind of thing.
struct Register {
  std::string_view what;
  ById<Doubts> ids;
  // False if ids may be missing because of a problem already reported.
  bool complete = true;

  template <typename Value>
  static Register of(std::string_view kind, const ById<Value>& values) {
    Register all{kind};
    for (const auto& entry : values) all.add(entry.first);
    return all;
  }

  void add(const std::string& id) { ids.try_emplace(id); }
  // Whether `id` is there, with no error under any of these keys.
  bool is_sound(std::string_view id, Keys keys) const;
  // Whether `id` is there. If it surely is not, that is reported at `node`.
  bool check(const Node& node, std::string_view id, Finding finding = Finding::fault) const;
  // The id that `node` holds, known or not; empty if it holds none.
  std::string read(const Node& node) const;
  std::vector<std::string> read_list(const Node& node) const;
  // Leaves out repeats.
  std::vector<std::string> read_set(const Node& node) const;
};

struct Catalog {
  Definitions defs;
  // By map character.
  ById<Terrain> terrain;

  Register officers{"officer"};
  Register classes{"class"};
  Register skills{"skill"};
  Register items{"item"};
  Register terrain_keys{"terrain key"};
  Register move_types{"move type"};

  int read_level(const Node& node, int otherwise) const;
  int read_exp(const Node& node) const;
  // Reports an item that does not go in `slot`, or that the class may not wear.
  void check_worn(const Node& node, Slot slot, const std::string& item_id,
                  const std::string& class_id) const;
};

Catalog catalog_of(const Definitions& defs);

// Each takes a whole file, and they go in this order.
void read_rules(const Node& file, Catalog& catalog);
void read_terrain(const Node& file, Catalog& catalog);
void read_skills(const Node& file, Catalog& catalog);
void read_items(const Node& file, Catalog& catalog);
void read_classes(const Node& file, Catalog& catalog);
void read_officers(const Node& file, Catalog& catalog);

// In the order of `required_files`.
inline constexpr std::array required_readers{read_terrain, read_skills, read_items, read_classes,
                                             read_officers};

// Reads a file of entries by id, noting in `known` what is in doubt about each.
template <typename Value, typename Read>
void read_table(const Node& file, const Shape& shape, Register& known, ById<Value>& values,
                Read read) {
  known.complete = file.is(Json::Kind::object);
  for (const Node& entry : file.required().entries()) {
    Object object = entry.object(shape);
    values[entry.key()] = read(entry, object);
    known.ids[entry.key()] = object.doubts();
  }
}

}  // namespace guandu::pack
