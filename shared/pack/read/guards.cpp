// A scenario's patrols, and a deployment's `stance` and `ai`.
#include <fmt/core.h>

#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/scenario.hpp"
#include "shared/pack/read/shapes.hpp"
#include "shared/pack/read/values.hpp"

namespace guandu::pack {
namespace {

std::string read_picked_skill(const Node& node, const Catalog& catalog) {
  std::string id = node.id().value_or("");
  const Register& skills = catalog.skills;
  if (id == basic_attack && skills.ids.contains(id)) {
    node.warn("`attack` means the basic attack here, so a picker cannot name the skill of that id");
  } else if (!id.empty() && id != basic_attack && !skills.ids.contains(id) && skills.complete) {
    Names known = node.document().is_full() ? Names{} : names_in(skills.ids);
    known.emplace_back(basic_attack);
    node.report_unknown(Finding::fault, "skill", id, known);
  } else if (skills.is_sound(id, {"kind"}) && catalog.defs.skills.at(id).kind == SkillKind::trap) {
    node.warn(
        "this picker is never usable: a guard picks what affects a target, and lays no traps");
  }
  return id;
}

class PickerReader {
 public:
  PickerReader(const ScenarioDraft& draft, std::vector<Mention>& skills)
      : draft_(draft), skills_(skills) {}

  // `object` is the `ai` itself at depth 0, and below that a picker.
  Picker read_group(Object& object, int depth) {
    Picker group;
    if (const auto mode = object["mode"].one_of("mode", {"priority", "sequence", "random"})) {
      group.mode = static_cast<PickMode>(*mode);
    }
    const Node list = object["pickers"];
    if (depth > limits::picker_depth) {
      list.fault(fmt::format("groups of pickers nest at most {} deep", limits::picker_depth));
    } else if (depth > 0 && list.is(Json::Kind::list) && list.is_empty()) {
      list.fault("a group needs at least one picker");
    } else {
      for (const Node& entry : list.at_most(limits::pickers).list()) {
        group.pickers.push_back(read_picker(entry, depth + 1));
      }
    }
    return group;
  }

 private:
  Picker read_picker(const Node& entry, int depth) {
    if (!entry.is(Json::Kind::object)) {
      entry.expected(R"(a picker, such as {"skill": "attack"})");
      return {};
    }
    Object object = entry.object(shapes::picker);
    if (!object["pickers"]) return read_single(object);
    if (object["skill"]) {
      object["skill"].fault("a picker has a `skill` or further `pickers`, not both");
    } else if (object["when"]) {
      object["when"].mistake("a group has no `when`; give one to each of its pickers");
    }
    return read_group(object, depth);
  }

  Picker read_single(Object& object) {
    const Node skill = object["skill"].required();
    Picker picker{.skill_id = read_picked_skill(skill, *draft_.catalog)};
    if (picker.skill_id != basic_attack && draft_.catalog->skills.ids.contains(picker.skill_id)) {
      skills_.push_back({skill, picker.skill_id});
    }
    const Node when = object["when"];
    if (const auto criterion = when.one_of("criterion", {"always", "foe_seen", "ally_unaware"})) {
      picker.when = static_cast<Criterion>(*criterion);
    }
    const LikelyRules& rules = draft_.may_use;
    if (picker.when == Criterion::ally_unaware && !rules.stealth) {
      when.warn("`ally_unaware` never holds without `stealth` in the scenario's `rules`");
    } else if (picker.when == Criterion::foe_seen && !rules.stealth && !rules.fog) {
      warn_of_no_effect(when, "`foe_seen`", "`stealth` or `fog`");
    }
    if (skill) object.warn_of_unread("a picker of one skill");
    return picker;
  }

  const ScenarioDraft& draft_;
  std::vector<Mention>& skills_;
};

void read_nodes(const Node& list, Patrol& patrol, RouteSource& source, const ScenarioDraft& draft) {
  if (list.is(Json::Kind::list) && list.is_empty()) list.fault("a patrol needs at least one node");
  for (const Node& entry : list.at_most(limits::patrol_nodes).list()) {
    if (entry.is(Json::Kind::list)) {
      entry.expected(R"(a node, such as {"pos": [1, 2], "facing": "east"})");
      continue;
    }
    Object object = entry.object(shapes::patrol_node);
    const auto cell = read_map_cell(object["pos"].required(), draft);
    patrol.nodes.push_back({cell.value_or(Cell{}), read_facing(object["facing"]),
                            read_facing(object["reverse_facing"])});
    if (cell) source.stops.push_back({object["pos"], *cell});
  }
}

}  // namespace

void read_patrols(const Node& node, ScenarioDraft& draft) {
  const std::vector<Node> entries = node.at_most(max_units_in_battle).list();
  draft.patrols.complete = node.is_sound();
  for (const Node& entry : entries) {
    Object object = entry.object(shapes::patrol);
    Patrol patrol{object["id"].required().id().value_or("")};
    if (draft.patrols.ids.contains(patrol.id)) {
      object["id"].fault(fmt::format("duplicate patrol id {}", ticked(patrol.id)));
    }
    if (patrol.id.empty() || !object["id"].is_sound()) {
      draft.patrols.complete = false;
    } else {
      draft.patrols.add(patrol.id);
    }
    RouteSource source{object["id"]};
    read_nodes(object["nodes"].required(), patrol, source, draft);
    draft.scenario.patrols.push_back(std::move(patrol));
    draft.routes.push_back(std::move(source));
  }
}

StandingOrder read_standing_order(Object& object, const ScenarioDraft& draft) {
  const Node stance = object["stance"];
  // In the order of Stance.
  const auto index = stance.one_of("stance", {"free", "hold", "guard", "charge", "flee"});
  const StandingOrder order{.stance = static_cast<Stance>(index.value_or(0)),
                            .post = read_map_cell(object["guard_pos"], draft),
                            .radius = object["guard_radius"].integer(0, limits::distance)};
  for (const std::string_view key : {"guard_pos", "guard_radius"}) {
    if (order.stance != Stance::guard && stance.is_sound() && object[key] &&
        object[key].is_sound()) {
      object[key].warn(fmt::format("`{}` has no effect unless the `stance` is `guard`", key));
    }
  }
  return order;
}

std::optional<Conduct> read_conduct(const Node& node, const ScenarioDraft& draft,
                                    std::vector<Mention>& picked_skills) {
  if (!node) return std::nullopt;
  Object object = node.object(shapes::conduct);
  Conduct conduct{.patrol_id = draft.patrols.read(object["patrol"]),
                  .picker = PickerReader(draft, picked_skills).read_group(object, 0)};
  const Node personality = object["personality"];
  if (const auto index = personality.one_of("personality", {"cautious", "brash", "tattletale"})) {
    conduct.personality = static_cast<Personality>(*index);
  }
  if (!draft.may_use.stealth) warn_of_no_effect(personality, "`personality`", "`stealth`");
  return conduct;
}

}  // namespace guandu::pack
