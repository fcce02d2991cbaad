#include <fmt/core.h>

#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/shapes.hpp"
#include "shared/pack/read/values.hpp"
#include "shared/pack/save/format.hpp"

namespace guandu::pack {
namespace {

// A base is fitted to final stats by taking growth and bonuses off, so it can be far below zero.
constexpr int max_base = 999'999;
constexpr int max_growth_a_level = limits::growth_by_grade + (100 * limits::growth_bonus);

const Shape& career_shape() {
  static const Shape shape{
      "career",
      {"class_id", "level", "exp", "base", "growth", "skills", "equipment",
       // A version 1 save has final stats.
       "officer_id", "hp", "max_hp", "mp", "max_mp", "atk", "def", "int", "agi",
       // It also has what follows from the pack, which is not read.
       "id", "unit_id", "name", "team", "faction", "class_name", "tier", "move", "move_type",
       "min_range", "range", "attack_range", "growth_bonus"}};
  return shape;
}

// Everybody whom a roster can hold.
struct Recruits {
  // As the pack first gives them.
  ById<Deployment> by_id;
  // Those whom some scenario deploys without a class.
  IdSet classless;
};

Recruits recruits_of(const Pack& pack) {
  Recruits recruits;
  for (const auto& officer : pack.defs.officers) {
    recruits.by_id[officer.first].officer_id = officer.first;
  }
  const auto add = [&](const std::vector<Deployment>& units) {
    for (const Deployment& unit : units) {
      if (unit.team != Team::player) continue;
      recruits.by_id.emplace(unit.unit_id, unit);
      if (unit.class_id.empty() && unit.officer_id.empty()) recruits.classless.insert(unit.unit_id);
    }
  };
  for (const auto& [id, scenario] : pack.scenarios) {
    add(scenario.deployments);
    for (const ScenarioEvent& event : scenario.events) {
      for (const ScenarioAction& action : event.actions) {
        if (const auto* spawn = std::get_if<SpawnAction>(&action)) add(spawn->deployments);
      }
    }
  }
  return recruits;
}

void read_equipment(Object& entry, const Catalog& catalog, Career& career) {
  static const Shape shape{"gear", {"item_id", "enhancement", "wear"}};
  Object slots = entry["equipment"].object(shapes::equipment);
  for (const Slot slot : all_slots) {
    const Node node = slots[key_of(slot)];
    auto& gear = career.equipment[slot];
    if (slots) gear.reset();
    if (!node.is_empty()) {
      const bool bare_id = node.is(Json::Kind::string);
      Object details = (bare_id ? node.nothing() : node).object(shape);
      gear = read_gear(bare_id ? node : details["item_id"].required(), details, catalog);
    }
    if (gear) {
      catalog.check_worn(slots ? node : entry["class_id"], slot, gear->item_id, career.class_id);
    }
  }
}

void read_parts_of_stats(Object& entry, Career& career) {
  constexpr int most_growth = limits::level * max_growth_a_level;
  const int earned = career.level * max_growth_a_level;
  Object base = entry["base"].object(shapes::stats);
  Object growth = entry["growth"].object(shapes::stats);
  for (const Stat stat : all_stats) {
    career.base[stat] = read_bounded(base[key_of(stat)], {-max_base, limits::stat},
                                     {-max_base, max_base}, career.base[stat]);
    // A version 1 save has the class's grades here.
    if (growth[key_of(stat)].is(Json::Kind::string) && !base) continue;
    career.growth[stat] = read_bounded(growth[key_of(stat)], {-earned, earned},
                                       {-most_growth, most_growth}, career.growth[stat]);
  }
}

// What the entry leaves out is as it would be for a newcomer of its class and level.
Career read_career(Object& entry, Deployment newcomer, const Catalog& catalog) {
  const Definitions& defs = catalog.defs;
  const Node class_node = entry["class_id"];
  const int faults = class_node.document().faults();
  const std::string class_id = class_node.is_empty() ? "" : catalog.classes.read(class_node);
  if (defs.classes.contains(class_id)) newcomer.class_id = class_id;
  if (entry["level"]) {
    newcomer.level = read_bounded(entry["level"], {1, defs.rules.max_level}, {1, limits::level}, 1);
  }
  Career career = fresh_career(newcomer, defs);
  if (class_node && class_node.is_empty() && !career.class_id.empty() && entry["base"]) {
    class_node.mistake(fmt::format("this unit needs a class, such as {}", ticked(career.class_id)));
  }
  // An unknown class is reported, and then no class's slots are held against the gear.
  if (class_node.document().faults() != faults) career.class_id.clear();
  career.exp = read_earned(entry["exp"], defs.rules.exp_per_level - 1, limits::exp, career.exp);
  read_parts_of_stats(entry, career);
  read_equipment(entry, catalog, career);
  if (entry["skills"]) career.skills = catalog.skills.read_set(entry["skills"]);
  if (!entry["base"]) {
    // A version 1 save lists the class's skills too, which must not outlast a promotion.
    const auto& by_class = class_of(career, defs).skills;
    std::erase_if(career.skills, [&](const auto& skill) { return contains(by_class, skill); });
  }
  const SomeStats final_stats = read_flat_stats(entry);
  if (class_node.document().faults() == faults) fit_base(career, final_stats, defs);
  return career;
}

}  // namespace

Roster read_roster(const Node& node, const Pack& pack, const Catalog& catalog) {
  Roster roster;
  // Stored careers are whole, and may be of units that a later pack has dropped.
  const bool stored = node.document().is_stored();
  const Recruits recruits = stored ? Recruits{} : recruits_of(pack);
  for (const Node& member : node.entries()) {
    Object entry = member.object(career_shape());
    const std::string name =
        entry["officer_id"].is_empty() ? member.key() : catalog.officers.read(entry["officer_id"]);
    const Deployment* recruit = find_by_id(recruits.by_id, name);
    if (recruit == nullptr && !stored && entry["officer_id"].is_empty()) {
      // An export's careers are whole, so it can keep that of a unit which the pack has dropped.
      member.report_unknown(entry["base"] ? Finding::warning : Finding::fault, "officer or unit",
                            name, names_in(recruits.by_id));
    }
    // A version 1 save may know an officer by a unit's id.
    const bool by_unit_id = recruit != nullptr && !entry["base"];
    const std::string& key = by_unit_id ? roster_key(*recruit) : name;
    const bool classless =
        entry["class_id"] && entry["class_id"].is_empty() && recruits.classless.contains(name);
    Career career =
        read_career(entry, recruit == nullptr || classless ? Deployment{} : *recruit, catalog);
    if (!roster.emplace(key, std::move(career)).second) {
      member.fault(fmt::format("{} is in the roster twice; keep one entry", ticked(key)));
    }
  }
  return roster;
}

}  // namespace guandu::pack
