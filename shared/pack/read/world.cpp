// A world file's nations and officers.
#include <fmt/core.h>

#include "shared/base/fixed.hpp"
#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/atlas.hpp"
#include "shared/pack/read/shapes.hpp"
#include "shared/pack/read/values.hpp"
#include "shared/world/state.hpp"

namespace guandu::pack {
namespace {

// A whole number of any size, which is clamped.
std::optional<int> read_clamped(const Node& node, Range range) {
  const bool whole = node.is(Json::Kind::number) &&
                     node.json().text.find('.') == std::string::npos &&
                     node.json().text.find("e-") == std::string::npos;
  const auto number = whole ? Fixed::parse(node.json().text) : std::nullopt;
  return number ? number->rounded_into(range.min, range.max) : node.integer(range.min, range.max);
}

// The elements of `entry`, then nothings up to `count.max`. Empty if it has too few or too many.
std::vector<Node> read_arguments(const Node& entry, Range count, std::string_view form) {
  if (!entry.is(Json::Kind::list) ||
      !count.covers(static_cast<int>(entry.json().children.size()))) {
    entry.expected(form);
    return {};
  }
  std::vector<Node> arguments = entry.tuple();
  arguments.resize(count.max, entry.nothing());
  return arguments;
}

std::string read_description(const Node& node) {
  return node.is(Json::Kind::number) ? node.json().text : node.text().value_or("");
}

std::optional<NameOrId> read_name_or_id(const Node& node) {
  if (!node) return std::nullopt;
  if (node.is(Json::Kind::string)) return node.text();
  if (node.is(Json::Kind::number)) return read_clamped(node, any_int);
  node.expected("a name or an id");
  return std::nullopt;
}

std::string read_banner_color(const Node& node) {
  std::string color = read_description(node);
  if (color.empty() || is_color(color)) return color;
  node.warn(fmt::format("{} is not a colour like `#a0522d`, so another is chosen", ticked(color)));
  return {};
}

class CastReader {
 public:
  CastReader(WorldDraft& draft, RowReader& rows) : draft_(draft), rows_(rows) {}

  void read_nations(const Node& list) {
    const std::vector<Node> entries = list.at_most(limits::nations).list();
    if (!list.is_sound()) draft_.nations.complete = false;
    for (const Node& entry : entries) read_nation(entry);
  }

  void read_officers(const Node& list, bool local) {
    for (const Node& entry : list.list()) {
      if (draft_.world.officers.size() == world::max_officers) {
        entry.fault(fmt::format("a world has at most {} officers", world::max_officers));
        return;
      }
      read_officer(entry, local);
    }
  }

 private:
  void read_nation(const Node& entry) {
    NationPlan& plan = draft_.world.nations.emplace_back();
    const auto parts = read_arguments(
        entry, {9, 9}, "a nation, `[name, colour, gold, rice, text, tech, type, level, [cities]]`");
    const auto name = parts.empty() ? std::nullopt : read_name(parts[0]);
    if (!name) draft_.nations.complete = false;
    if (parts.empty()) return;
    if (name == "") parts[0].mistake("a nation needs a name");
    plan.name = name.value_or("");
    if (name && !draft_.nations.ids.try_emplace(*name).second) {
      parts[0].warn(fmt::format("an earlier nation is called {} too, and the name means that one",
                                ticked(*name)));
    }
    plan.color = read_banner_color(parts[1]);
    assign(plan.gold, read_clamped(parts[2].required(), {0, world::max_holding}));
    assign(plan.rice, read_clamped(parts[3].required(), {0, world::max_holding}));
    plan.description = read_description(parts[4]);
    assign(plan.level, read_clamped(parts[7].required(), {0, world::max_nation_level}));
    for (const Node& city : parts[8].at_most(limits::cities).list()) read_holding(city, plan);
  }

  void read_holding(const Node& node, NationPlan& plan) {
    const auto city = node.text();
    if (!city) return;
    plan.cities.push_back(*city);
    rows_.check_city(node, *city);
    const auto [owner, fresh] = owners_.emplace(*city, plan.name);
    if (fresh || !draft_.cities.ids.contains(*city)) return;
    node.warn(fmt::format("{} belongs to {} already", ticked(*city), ticked(owner->second)));
  }

  void read_officer(const Node& entry, bool local) {
    const auto parts = read_arguments(entry, {9, 14},
                                      "an officer, `[affinity, name, picture, nation, city, "
                                      "leadership, strength, intel, rank, birth, death, ...]`");
    if (parts.empty()) return;
    OfficerPlan plan{.name = read_name(parts[1]).value_or(""), .local = local};
    assign(plan.nation, read_name_or_id(parts[3]));
    check_master(parts[3], plan.nation);
    plan.city = read_name_or_id(parts[4]);
    if (parts[4].is(Json::Kind::string)) rows_.check_city(parts[4], parts[4].json().text);
    constexpr Range stats{1, world::max_stat};
    assign(plan.leadership, read_clamped(parts[5].required(), stats));
    assign(plan.strength, read_clamped(parts[6].required(), stats));
    assign(plan.intel, read_clamped(parts[7].required(), stats));
    assign(plan.rank, read_clamped(parts[8], {world::free_rank, world::ruler_rank}));
    constexpr Range years{-limits::year, 2 * limits::year};
    assign(plan.birth, read_clamped(parts[9], years));
    assign(plan.death, read_clamped(parts[10], years));
    draft_.world.officers.push_back(std::move(plan));
  }

  // A number that is no nation's is the usual way to say that somebody is free.
  void check_master(const Node& node, const NameOrId& nation) {
    const auto* name = std::get_if<std::string>(&nation);
    if (name == nullptr || name->empty() || !draft_.nations.complete) return;
    if (draft_.nations.ids.contains(*name) || node.document().is_full()) return;
    if (!missing_nations_.insert(*name).second) return;
    node.warn(fmt::format("there is no nation {}, so its officers are free{}", ticked(*name),
                          hint_for(*name, names_in(draft_.nations.ids))));
  }

  WorldDraft& draft_;
  RowReader& rows_;
  // City names to nation names.
  ById<std::string> owners_;
  IdSet missing_nations_;
};

// Sammo's files have an object here, which names a map of their own game.
const MapDraft* map_chosen_by(const Node& node, const Atlas& atlas) {
  if (node && !node.is(Json::Kind::object) && !node.is(Json::Kind::list)) {
    Register maps = Register::of("map", atlas.maps);
    maps.complete = atlas.all_maps_read;
    return find_by_id(atlas.maps, maps.read(node));
  }
  if (!atlas.maps.empty()) return &atlas.maps.begin()->second;
  node.fault("a world needs a map, and the pack has no `maps/NAME.json`");
  return nullptr;
}

}  // namespace

WorldDraft read_world_scenario(const Node& file, const std::string& file_stem, const Atlas& atlas,
                               const Catalog& catalog) {
  Object object = file.required().object(shapes::world_file);
  WorldDraft draft{{.id = object["id"].id().value_or(file_stem)}, object["id"], file};
  WorldScenario& world = draft.world;
  world.title = object["title"].filled_text().value_or(world.id);
  assign(world.description, object["description"].text());
  assign(world.conquest, object["conquest"].boolean());
  if (const MapDraft* map = map_chosen_by(object["map"], atlas)) {
    world.map_id = map->map.id;
    draft.cities = map->cities;
  }
  for (const Node& line : object["history"].at_most(limits::history_lines).list()) {
    world.history.push_back(line.text().value_or(""));
  }

  RowReader rows(catalog.items, draft.cities, limits::actions_per_world_row);
  CastReader cast(draft, rows);
  cast.read_nations(object["nation"]);
  // There would be nothing to lead.
  if (world.nations.empty() && draft.nations.complete) world.conquest = false;
  cast.read_officers(object["general"], false);
  cast.read_officers(object["general_ex"], false);
  cast.read_officers(object["general_neutral"], true);
  world.timeline = read_timeline_keys(object, rows);
  draft.flags = rows.flags();
  if (!object) draft.nations.complete = draft.flags.all_set_known = false;
  return draft;
}

}  // namespace guandu::pack
