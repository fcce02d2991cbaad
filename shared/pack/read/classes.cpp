#include <fmt/core.h>

#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/catalog.hpp"
#include "shared/pack/read/shapes.hpp"
#include "shared/pack/read/values.hpp"

namespace guandu::pack {
namespace {

PerStat<std::optional<Grade>> read_grades(const Node& node) {
  Object object = node.object(shapes::grades);
  PerStat<std::optional<Grade>> grades;
  for (const Stat stat : all_stats) {
    if (const auto grade = object[key_of(stat)].one_of("grade", shapes::growth_by_grade.keys)) {
      grades[stat] = static_cast<Grade>(*grade);
    }
  }
  return grades;
}

UnitClass read_class(Object& object, const std::string& id, const Catalog& catalog) {
  UnitClass unit_class{.name = object["name"].filled_text().value_or(id)};
  assign(unit_class.tier, object["tier"].integer(0, limits::level));
  if (object["move_type"]) unit_class.move_type = catalog.move_types.read(object["move_type"]);
  assign(unit_class.move, object["move"].integer(0, limits::distance));
  assign(unit_class.attack_range, read_range(object["attack_range"]));
  unit_class.skills = catalog.skills.read_set(object["skills"]);
  unit_class.growth = read_grades(object["growth"]);
  unit_class.base = read_base(object["base"]);
  unit_class.base_bonus = read_stats(object["base_bonus"], -limits::stat, limits::stat);
  Object slots = object["equipment_slots"].object(shapes::equipment_slots);
  for (const Slot slot : all_slots) {
    for (const Node& type : slots[key_of(slot)].list()) {
      unit_class.equipment_types[slot].push_back(type.id().value_or(""));
    }
  }
  return unit_class;
}

void check_route(const Node& node, const std::string& from_id, const std::string& to_id,
                 const Definitions& defs) {
  const UnitClass& from = defs.classes.at(from_id);
  const UnitClass& to = defs.classes.at(to_id);
  // Rising tiers are also what makes every chain of promotions end.
  if (to.tier <= from.tier) {
    node.fault(
        fmt::format("a promotion must lead to a higher tier, but {} is tier {} and {} is "
                    "tier {}",
                    ticked(from_id), from.tier, ticked(to_id), to.tier));
    return;
  }
  for (const Slot slot : all_slots) {
    for (const std::string& type : from.equipment_types[slot]) {
      if (contains(to.equipment_types[slot], type)) continue;
      node.mistake(
          fmt::format("promotion to {0} would take away the {1} type {2}; add it to that "
                      "class's `equipment_slots.{1}`",
                      ticked(to_id), key_of(slot), ticked(type)));
    }
  }
}

void read_promotion(const Node& node, const std::string& class_id, Catalog& catalog) {
  if (node.is(Json::Kind::object) && node.is_empty()) return;
  Object object = node.object(shapes::promotion);
  const Promotion promotion{object["level"].required().integer(1, limits::level).value_or(1),
                            catalog.classes.read(object["to"].required())};
  if (promotion.class_id.empty()) return;
  if (promotion.level > catalog.defs.rules.max_level) {
    object["level"].warn(fmt::format("nobody is promoted at level {}, since `max_level` is {}",
                                     promotion.level, catalog.defs.rules.max_level));
  }
  const auto is_sound = [&](const std::string& id) {
    return catalog.classes.is_sound(id, {"tier", "equipment_slots"});
  };
  if (is_sound(class_id) && is_sound(promotion.class_id)) {
    check_route(object["to"], class_id, promotion.class_id, catalog.defs);
  }
  catalog.defs.classes.at(class_id).promotion = promotion;
}

}  // namespace

void read_classes(const Node& file, Catalog& catalog) {
  std::vector<std::pair<std::string, Node>> promotions;
  read_table(file, shapes::unit_class, catalog.classes, catalog.defs.classes,
             [&](const Node& entry, Object& object) {
               promotions.emplace_back(entry.key(), object["promotion"]);
               return read_class(object, entry.key_as_id(), catalog);
             });
  for (const auto& [class_id, node] : promotions) read_promotion(node, class_id, catalog);
}

}  // namespace guandu::pack
