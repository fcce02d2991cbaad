#include <fmt/core.h>

#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/scenario.hpp"
#include "shared/pack/read/shapes.hpp"
#include "shared/pack/read/values.hpp"

namespace guandu::pack {
namespace {

Condition read_condition(ConditionSource& source, ScenarioDraft& draft);

void read_parts(const Node& list, Condition& condition, ConditionSource& source,
                ScenarioDraft& draft) {
  if (list.is(Json::Kind::list) && list.is_empty()) list.mistake("give at least one condition");
  for (const Node& part : list.list()) {
    source.parts.push_back({part});
    condition.parts.push_back(read_condition(source.parts.back(), draft));
  }
}

void read_operands(Object& object, Condition& condition, ConditionSource& source,
                   ScenarioDraft& draft) {
  const auto names_units = [&] {
    return !object["unit_ids"].is_empty() || !object["officer_ids"].is_empty();
  };
  switch (condition.kind) {
    case ConditionKind::all_units_defeated:
      condition.units = read_filter(object, draft);
      if (!names_units()) object["team"].required();
      break;
    case ConditionKind::any_officer_defeated:
    case ConditionKind::any_unit_defeated:
      condition.units = read_filter(object, draft);
      if (!names_units() && !object["team"]) {
        source.node.mistake("say whose defeat counts, with `officer_ids`, `unit_ids` or `team`");
      }
      break;
    case ConditionKind::turn_reached:
      condition.units.team = read_team(object["team"]);
      assign(condition.turn, object["turn"].required().integer(1, limits::turn));
      break;
    case ConditionKind::turn_limit:
      assign(condition.turn, object["turn"].required().integer(1, limits::turn));
      break;
    case ConditionKind::unit_reaches_tile:
      condition.units = read_filter(object, draft);
      assign(condition.cell, read_map_cell(object["pos"].required(), draft));
      if (!names_units()) {
        source.node.mistake("a destination needs `officer_ids` or `unit_ids` to say who must go");
      }
      break;
    case ConditionKind::all_units_escaped:
      condition.units.team = read_team(object["team"].required());
      assign(condition.survivors, object["survivors"].boolean());
      if (draft.all_exits_read && draft.scenario.map.exits.empty()) {
        source.node.mistake("nobody can escape from a map without `exits`; list them in `map`");
      }
      break;
    case ConditionKind::all:
    case ConditionKind::any:
      read_parts(object["conditions"].required(), condition, source, draft);
      break;
  }
}

Condition read_condition(ConditionSource& source, ScenarioDraft& draft) {
  // In the order of ConditionKind.
  static const Names kinds{"all_units_defeated",
                           "any_officer_defeated",
                           "any_unit_defeated",
                           "turn_reached",
                           "turn_limit",
                           "unit_reaches_tile",
                           "all_units_escaped",
                           "all",
                           "any"};
  Object object = source.node.object(shapes::condition);
  Condition condition{.after_event = draft.events.read(object["after_event"])};
  const auto kind = object["type"].required().one_of("condition", kinds);
  if (!kind) return condition;
  condition.kind = static_cast<ConditionKind>(*kind);
  read_operands(object, condition, source, draft);
  object.warn_of_unread(fmt::format("the condition `{}`", kinds[*kind]));
  return condition;
}

}  // namespace

void read_conditions(const Node& node, ScenarioDraft& draft) {
  Object object = node.object(shapes::conditions);
  draft.victory.by_default = node.is_sound() && !object["victory"];
  draft.defeat.by_default = node.is_sound() && !object["defeat"];
  if (object["victory"]) {
    draft.victory.node = object["victory"];
    draft.scenario.victory = read_condition(draft.victory, draft);
  }
  if (object["defeat"]) {
    draft.defeat.node = object["defeat"];
    draft.scenario.defeat = read_condition(draft.defeat, draft);
  }
}

UnitFilter read_filter(Object& object, ScenarioDraft& draft) {
  UnitFilter filter{.team = read_team(object["team"])};
  FilterUse use{filter.team};
  for (const Node& node : object["unit_ids"].list()) {
    const auto id = node.id();
    if (!id) continue;
    filter.unit_ids.push_back(*id);
    use.units.push_back({node, *id});
  }
  for (const Node& node : object["officer_ids"].list()) {
    const std::string id = draft.catalog->officers.read(node);
    filter.officer_ids.push_back(id);
    if (draft.catalog->officers.ids.contains(id)) use.officers.push_back({node, id});
  }
  draft.filters.push_back(std::move(use));
  return filter;
}

}  // namespace guandu::pack
