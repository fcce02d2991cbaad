#include <fmt/core.h>

#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/scenario.hpp"
#include "shared/pack/read/shapes.hpp"
#include "shared/pack/read/values.hpp"

namespace guandu::pack {
namespace {

// `unit_id` and `id` mean the same, and an officer's id will do for either.
Node unit_id_node(Object& object, bool inline_unit) {
  if (object["unit_id"] && object["id"] &&
      object["unit_id"].json().text != object["id"].json().text) {
    object["id"].mistake("`id` and `unit_id` disagree; give only one of them");
  }
  for (const std::string_view key : {"unit_id", "id", "officer_id"}) {
    if (object[key]) return object[key];
  }
  return object[inline_unit ? "id" : "unit_id"].required();
}

Overrides read_overrides(Object& object, const Catalog& catalog) {
  Overrides overrides{.move = object["move"].integer(0, limits::distance),
                      .min_range = object["min_range"].integer(0, limits::distance)};
  if (object["move_type"]) overrides.move_type = catalog.move_types.read(object["move_type"]);
  const Node range = object["range"];
  if (!range.is(Json::Kind::list)) {
    overrides.max_range = range.integer(0, limits::distance);
  } else if (const auto pair = read_range(range)) {
    if (overrides.min_range.value_or(pair->min) != pair->min) {
      range.mistake("`range` and `min_range` give different minimums; drop `min_range`");
    }
    overrides.min_range = pair->min;
    overrides.max_range = pair->max;
  }
  if (overrides.min_range && overrides.max_range && *overrides.min_range > *overrides.max_range) {
    range.fault(fmt::format("the range is reversed: `min_range` is {} but `range` is only {}",
                            *overrides.min_range, *overrides.max_range));
  }
  return overrides;
}

SomeStats read_final_stats(Object& object) {
  const SomeStats stats = read_flat_stats(object);
  for (const auto& [now, most] : {std::pair{"hp", "max_hp"}, std::pair{"mp", "max_mp"}}) {
    if (object[now] && object[most] && object[now].json().text != object[most].json().text) {
      object[now].warn(fmt::format("`{}` is ignored: a unit starts at its `{}`", now, most));
    }
  }
  return stats;
}

void read_outfit(Object& object, Deployment& deployment, const Catalog& catalog) {
  const Officer* officer = find_by_id(catalog.defs.officers, deployment.officer_id);
  const std::string& class_id =
      deployment.class_id.empty() && officer != nullptr ? officer->class_id : deployment.class_id;
  Object equipment = object["equipment"].object(shapes::equipment);
  for (const Slot slot : all_slots) {
    const Node item = equipment[key_of(slot)];
    if (item || item.is(Json::Kind::null)) {
      const std::string item_id = item.is_empty() ? "" : catalog.items.read(item);
      catalog.check_worn(item, slot, item_id, class_id);
      deployment.equipment[slot] = item_id;
    } else if (catalog.officers.is_sound(deployment.officer_id, {"class_id", "equipment"}) &&
               class_id != officer->class_id) {
      catalog.check_worn(object["class_id"], slot, officer->equipment[slot], class_id);
    }
  }
}

Deployment read_who(Object& object, const Catalog& catalog) {
  return {.officer_id = catalog.officers.read(object["officer_id"]),
          .name = object["name"].text().value_or(""),
          .class_id = catalog.classes.read(object["class_id"])};
}

void read_ability(Object& object, Deployment& deployment, const Catalog& catalog) {
  if (object["level"]) deployment.level = catalog.read_level(object["level"], 1);
  if (object["exp"]) deployment.exp = catalog.read_exp(object["exp"]);
  deployment.base = read_base(object["base"]);
  deployment.final_stats = read_final_stats(object);
  deployment.skills = catalog.skills.read_set(object["skills"]);
  deployment.auto_skill = read_auto_skill(object["auto_skill"]);
  read_outfit(object, deployment, catalog);
}

void require_class(Object& object) {
  if (object["class_id"] || object["officer_id"] || object["hp"] || object["max_hp"]) return;
  object["class_id"].mistake("a deployment needs a `class_id` or an `officer_id`");
}

void read_role(Object& object, Deployment& deployment, ScenarioDraft& draft) {
  assign(deployment.controllable, object["controllable"].boolean());
  assign(deployment.persist_progression, object["persist_progression"].boolean());
  deployment.cost = object["cost"].integer(1, limits::stat);
  assign(deployment.ai_target_priority, object["ai_target_priority"].integer(0, limits::stat));
  const Node gate = object["requires_joined"];
  assign(deployment.requires_joined, gate.boolean());
  if (!deployment.requires_joined) return;
  if (!object["officer_id"]) {
    gate.mistake("`requires_joined` needs an `officer_id` to look for among those who joined");
  } else if (object["team"] && object["team"].json().text == "enemy") {
    gate.mistake("`requires_joined` is for the player's units only");
  } else if (draft.catalog->officers.ids.contains(deployment.officer_id)) {
    draft.gates.push_back({gate, deployment.officer_id});
  }
}

void require_spawns(const Node& position, Team team, const ScenarioDraft& draft) {
  if (!draft.all_spawns_read || !draft.scenario.map.spawns.at(index_of(team)).empty()) return;
  position.fault(fmt::format("missing key `pos`; without one, the map needs cells in `spawns.{}`",
                             key_of(team)));
}

std::optional<std::string> class_id_of(const Placement& placement, const Catalog& catalog) {
  const Deployment& unit = placement.deployment;
  if (!placement.doubts.spare({"class_id"})) return std::nullopt;
  std::string class_id = unit.class_id;
  if (class_id.empty()) {
    if (!placement.doubts.spare({"officer_id"})) return std::nullopt;
    if (unit.officer_id.empty()) return "";
    if (!catalog.officers.is_sound(unit.officer_id, {"class_id"})) return std::nullopt;
    class_id = catalog.defs.officers.at(unit.officer_id).class_id;
  }
  return catalog.classes.ids.contains(class_id) ? std::optional(class_id) : std::nullopt;
}

std::optional<std::string> move_type_of(const Placement& placement, const Catalog& catalog) {
  if (!placement.doubts.spare({"move_type"})) return std::nullopt;
  std::optional<std::string> move_type = placement.deployment.overrides.move_type;
  if (!move_type && placement.class_id == "") move_type = UnitClass{}.move_type;
  if (!move_type && catalog.classes.is_sound(placement.class_id.value_or(""), {"move_type"})) {
    move_type = catalog.defs.classes.at(*placement.class_id).move_type;
  }
  const Register& known = catalog.move_types;
  return move_type && (known.complete || known.ids.contains(*move_type)) ? move_type : std::nullopt;
}

}  // namespace

Deployment read_auto_enemy(Object& object, const Catalog& catalog) {
  Deployment deployment = read_who(object, catalog);
  deployment.unit_id =
      object[object["unit_id"] ? "unit_id" : "id"].id().value_or(deployment.officer_id);
  if (read_team(object["team"]) == Team::player) {
    object["team"].mistake("the party is the player's side of an auto-battle; list only enemies");
  }
  read_ability(object, deployment, catalog);
  require_class(object);
  return deployment;
}

std::optional<Deployment> read_deployment(const Node& entry, bool inline_unit,
                                          std::optional<std::size_t> event, ScenarioDraft& draft) {
  const Catalog& catalog = *draft.catalog;
  Object object = entry.object(shapes::deployment);
  if (!object) {
    draft.lose_units();
    return std::nullopt;
  }
  const Node id = unit_id_node(object, inline_unit);
  Deployment deployment = read_who(object, catalog);
  deployment.unit_id =
      object["unit_id"] || object["id"] ? id.id().value_or("") : deployment.officer_id;
  assign(deployment.team, read_team(object["team"].required()));
  // The rules skip a spawn that is off the map, so a pinned pack may keep one.
  deployment.position =
      read_map_cell(object["pos"], draft, event ? Finding::mistake : Finding::fault);
  if (!object["pos"] && object["team"].is_sound())
    require_spawns(object["pos"], deployment.team, draft);
  read_ability(object, deployment, catalog);
  deployment.overrides = read_overrides(object, catalog);
  read_role(object, deployment, draft);
  read_bearing(object, deployment, draft);
  std::vector<Mention> picked_skills;
  deployment.conduct = read_conduct(object["ai"], draft, picked_skills);
  deployment.standing_order = read_standing_order(object, draft);
  if (deployment.standing_order.stance != Stance::free && !deployment.controllable) {
    object["stance"].warn("a unit with `controllable` set to false takes no `stance`");
  }
  if (!inline_unit) require_class(object);

  if (deployment.unit_id.empty() || !id.is_sound()) draft.units.complete = false;
  if (!deployment.unit_id.empty()) draft.units.add(deployment.unit_id);
  Placement placement{deployment, entry, id, object["pos"], event, object.doubts()};
  if (placement.position.is_sound()) placement.cell = deployment.position;
  placement.picked_skills = std::move(picked_skills);
  placement.class_id = class_id_of(placement, catalog);
  placement.move_type = move_type_of(placement, catalog);
  draft.placements.push_back(std::move(placement));
  return deployment;
}

}  // namespace guandu::pack
