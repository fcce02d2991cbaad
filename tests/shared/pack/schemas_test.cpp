// Holds the JSON Schemas and the loader to each other.
#include <nlohmann/json.hpp>

#include <set>

#include "shared/pack/read/shapes.hpp"
#include "tests/support/files.hpp"
#include "world_sample.hpp"

namespace guandu::test {
namespace {

using nlohmann::json;
using KeysByShape = std::map<std::string, std::set<std::string>>;

const std::map<std::string, json>& schemas() {
  static const auto by_name = [] {
    std::map<std::string, json> parsed;
    for (const auto& [name, text] : read_pack_files(source_path("schemas"))) {
      parsed[name] = json::parse(text);
    }
    return parsed;
  }();
  return by_name;
}

KeysByShape keys_of_loader() {
  KeysByShape keys;
  for (const pack::Shape* shape : pack::shapes::all()) {
    for (const std::string_view key : shape->keys) keys[std::string(shape->name)].emplace(key);
  }
  return keys;
}

// The first place where the sample pack uses a key.
struct KeyUse {
  std::string file;
  std::string pointer;
  json schema;
  bool required = false;
};

// Walks the sample pack and the schemas side by side.
class SchemaWalk {
 public:
  SchemaWalk() {
    const Sample sample = world_sample();
    for (const auto& [file, text] : sample.files()) {
      const std::filesystem::path path(file);
      if (path.extension() != ".json") continue;
      // The schema for a folder's files has its name, in the singular.
      std::string kind = path.parent_path().string();
      if (kind.ends_with('s')) kind.pop_back();
      if (kind == "def") kind = path.stem().string();
      file_ = file;
      visit({kind + ".schema.json", "", &schemas().at(kind + ".schema.json")}, json::parse(text),
            "");
    }
  }

  // By shape and key.
  const std::map<std::pair<std::string, std::string>, KeyUse>& uses() const { return uses_; }

 private:
  struct Place {
    std::string document;
    std::string definition;
    const json* schema = nullptr;

    Place at(const json& part) const {
      if (!part.contains("$ref")) return {document, "", &part};
      const std::string reference = part["$ref"];
      const std::string name = reference.substr(reference.rfind('/') + 1);
      const std::string other =
          reference[0] == '#' ? document : reference.substr(0, reference.find('#'));
      return {other, name, &schemas().at(other).at("definitions").at(name)};
    }
  };

  void visit(const Place& place, const json& value, const std::string& pointer) {
    const json& schema = *place.schema;
    for (const char* group : {"allOf", "anyOf"}) {
      if (!schema.contains(group)) continue;
      for (const json& part : schema[group]) visit(place.at(part), value, pointer);
    }
    const json type = schema.value("type", json());
    if (!(value.is_object() && type == "object") && !(value.is_array() && type == "array")) return;
    for (const auto& [key, child] : value.items()) {
      const std::string inner = std::string(pointer).append("/").append(key);
      if (schema.contains("properties")) {
        const Place member = place.at(schema["properties"].at(key));
        const bool required = contains(schema.value("required", json::array()), json(key));
        uses_.try_emplace({place.definition, key}, KeyUse{file_, inner, *member.schema, required});
        visit(member, child, inner);
      } else if (const json& each = schema.at(value.is_array() ? "items" : "additionalProperties");
                 each.is_object()) {
        visit(place.at(each), child, inner);
      }
    }
  }

  std::string file_;
  std::map<std::pair<std::string, std::string>, KeyUse> uses_;
};

bool mentions(const pack::Loaded& loaded, const std::string& words) {
  return listed(loaded.problems).find(words) != std::string::npos;
}

pack::Loaded load_with(const KeyUse& use, const json& value) {
  return world_sample().set(use.file, use.pointer, value.dump()).load();
}

TEST(Schemas, DefineExactlyTheKeysThatTheLoaderKnows) {
  KeysByShape keys;
  for (const auto& [file, schema] : schemas()) {
    for (const auto& [name, definition] : schema.at("definitions").items()) {
      if (!definition.contains("properties")) continue;
      const bool foreign = std::ranges::any_of(
          pack::shapes::all(),
          [&, &id = name](const auto* shape) { return shape->name == id && shape->foreign; });
      EXPECT_EQ(definition.at("additionalProperties"), foreign) << name;
      for (const auto& property : definition["properties"].items())
        keys[name].insert(property.key());
    }
  }
  EXPECT_EQ(keys, keys_of_loader());
}

TEST(Schemas, EveryKeyIsUsedByTheSamplePackAndReallyReadByTheLoader) {
  const SchemaWalk walk;
  KeysByShape keys;
  for (const auto& [name, use] : walk.uses()) {
    keys[name.first].insert(name.second);
    EXPECT_TRUE(mentions(load_with(use, 0.125), "found `0.125`")) << use.file << use.pointer;
  }
  EXPECT_EQ(keys, keys_of_loader());
}

TEST(Schemas, RequireOnlyWhatTheLoaderRequires) {
  const SchemaWalk walk;
  for (const auto& [name, use] : walk.uses()) {
    if (!use.required) continue;
    EXPECT_TRUE(
        mentions(world_sample().drop(use.file, use.pointer).load(), "missing key `" + name.second))
        << use.file << use.pointer;
  }
}

TEST(Schemas, OfferExactlyTheNamesThatTheLoaderKnows) {
  const SchemaWalk walk;
  for (const auto& [name, use] : walk.uses()) {
    if (!use.schema.contains("enum")) continue;
    const std::string message = load_with(use, "?????").problems.at(0).message;
    const std::string known = message.substr(message.find("known: `"));
    EXPECT_EQ(std::ranges::count(known, '`'), 2 * std::ssize(use.schema["enum"])) << message;
    for (const json& value : use.schema["enum"]) {
      EXPECT_NE(known.find("`" + value.get<std::string>() + "`"), std::string::npos) << message;
    }
  }
}

TEST(Schemas, BoundNumbersAsTheLoaderDoes) {
  const SchemaWalk walk;
  for (const auto& [name, use] : walk.uses()) {
    if (!use.schema.contains("maximum")) continue;
    const std::string bounds = "from " + use.schema["minimum"].dump() + " to " +
                               use.schema["maximum"].dump() + ", found `0.125`";
    // A base has a floor of its own, which the shared definition of stats cannot express.
    if (name.first == "stats") continue;
    Sample sample = world_sample();
    sample.set(rules_file, "/max_level", "999").set(rules_file, "/exp_per_level", "9999");
    EXPECT_TRUE(mentions(sample.set(use.file, use.pointer, "0.125").load(), bounds))
        << use.file << use.pointer;
  }
}

}  // namespace
}  // namespace guandu::test
