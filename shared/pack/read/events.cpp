#include <fmt/core.h>

#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/scenario.hpp"
#include "shared/pack/read/shapes.hpp"
#include "shared/pack/read/values.hpp"

namespace guandu::pack {
namespace {

Trigger read_trigger(const Node& node, ScenarioDraft& draft) {
  // In the order of TriggerKind.
  static const Names kinds{"battle_start", "battle_begin", "turn_start", "unit_reaches_tile"};
  Object object = node.object(shapes::trigger);
  Trigger trigger{.campaign_flags = read_wanted_flags(object["campaign_flags"], draft)};
  const auto kind = object["type"].required().one_of("trigger", kinds);
  if (!kind) return trigger;
  trigger.kind = static_cast<TriggerKind>(*kind);
  if (trigger.kind == TriggerKind::turn_start) {
    trigger.units.team = read_team(object["team"]);
    trigger.turn = object["turn"].integer(1, limits::turn);
  } else if (trigger.kind == TriggerKind::unit_reaches_tile) {
    trigger.units = read_filter(object, draft);
    assign(trigger.cell, read_map_cell(object["pos"].required(), draft));
  }
  object.warn_of_unread(fmt::format("a `{}` trigger", kinds[*kind]));
  return trigger;
}

SpawnAction read_spawn(const Node& node, bool several, ScenarioDraft& draft) {
  if (!node || (several && !node.is(Json::Kind::list))) draft.lose_units();
  SpawnAction spawn;
  for (const Node& entry : several ? node.list() : std::vector{node}) {
    if (auto deployment = read_deployment(entry, false, draft.scenario.events.size(), draft)) {
      spawn.deployments.push_back(std::move(*deployment));
    }
  }
  return spawn;
}

ScenarioAction read_action_of(std::string_view type, Object& object, ScenarioDraft& draft) {
  if (type == "log") return LogAction{object["text"].required().filled_text().value_or("")};
  if (type == "dialogue") return DialogueAction{read_lines(object["lines"].required())};
  if (type == "spawn_deployment") return read_spawn(object["deployment"].required(), false, draft);
  if (type == "spawn_deployments") return read_spawn(object["deployments"].required(), true, draft);
  if (!object["victory"] && !object["defeat"]) {
    object["victory"].mistake("`set_objective` needs a `victory` or a `defeat` text");
  }
  return ObjectiveAction{object["victory"].text(), object["defeat"].text()};
}

std::vector<ScenarioAction> read_actions(const Node& node, ScenarioDraft& draft) {
  static const Names types{"log", "dialogue", "set_objective", "spawn_deployment",
                           "spawn_deployments"};
  if (!node.is(Json::Kind::list)) draft.lose_units();
  std::vector<ScenarioAction> actions;
  for (const Node& entry : node.list()) {
    Object object = entry.object(shapes::action);
    const auto type = object["type"].required().one_of("action", types);
    if (!type) {
      if (object["deployment"] || object["deployments"]) draft.lose_units();
      continue;
    }
    const int faults = draft.faults();
    actions.push_back(read_action_of(types[*type], object, draft));
    if (draft.faults() == faults) object.warn_of_unread(fmt::format("a `{}` action", types[*type]));
  }
  return actions;
}

}  // namespace

void read_events(const Node& node, ScenarioDraft& draft) {
  if (node && !node.is(Json::Kind::list)) {
    draft.events.complete = false;
    draft.lose_units();
  }
  ById<int> lines;
  for (const Node& entry : node.list()) {
    Object object = entry.object(shapes::event);
    // The rules remember events by id. No file can give one that starts with a space.
    ScenarioEvent event{
        .id = object["id"].id().value_or(fmt::format(" #{}", draft.scenario.events.size() + 1))};
    if (const auto [first, fresh] = lines.emplace(event.id, object["id"].line()); !fresh) {
      object["id"].fault(fmt::format("duplicate event id {}; it is first used on line {}",
                                     ticked(event.id), first->second));
    }
    if (object["id"]) draft.events.add(event.id);
    assign(event.once, object["once"].boolean());
    event.when = read_trigger(object["when"].required(), draft);
    event.actions = read_actions(object["actions"].required(), draft);
    draft.triggers.push_back(object["when"]);
    draft.scenario.events.push_back(std::move(event));
  }
}

}  // namespace guandu::pack
