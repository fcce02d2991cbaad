#include <fmt/core.h>

#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/scenario.hpp"
#include "shared/pack/read/shapes.hpp"
#include "shared/pack/read/values.hpp"

namespace guandu::pack {
namespace {

constexpr std::ptrdiff_t most_hazard_cells = 32768;

UnitFilter read_subjects(const Node& node, Object& object, ScenarioDraft& draft) {
  if (!object["team"] && !object["unit_ids"] && !object["officer_ids"]) {
    node.mistake("say which units this is about, with `unit_ids`, `officer_ids` or `team`");
  }
  return read_filter(object, draft);
}

Trigger read_trigger(const Node& node, ScenarioDraft& draft) {
  // In the order of TriggerKind.
  static const Names kinds{"battle_start",      "battle_begin",      "turn_start",
                           "unit_reaches_tile", "any_unit_defeated", "all_units_defeated"};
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
  } else if (trigger.awaits_a_fall()) {
    trigger.units = read_subjects(node, object, draft);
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

// `cells_left` is for all of a scenario's hazards, since a `rect` of a few bytes takes much memory.
HazardAction read_hazard(Object& object, const ScenarioDraft& draft, std::ptrdiff_t& cells_left) {
  HazardAction hazard{.name = object["name"].required().filled_text().value_or(""),
                      .percent = object["percent"].required().integer(1, 100).value_or(0),
                      .team = read_team(object["team"])};
  const Node rect = object["rect"];
  const Node cells = object["cells"];
  if (!rect == !cells) {
    cells.fault("a hazard needs either a `rect`, `[x, y, width, height]`, or a list of `cells`");
  } else if (cells_left >= 0) {
    hazard.cells = rect ? read_rect(rect, draft) : read_cell_set(cells, "cell", draft);
    cells_left -= std::ssize(hazard.cells);
    if (cells_left < 0) {
      (rect ? rect : cells)
          .fault(fmt::format("a scenario's hazards can cover at most {} cells in all",
                             most_hazard_cells));
    }
  }
  std::erase_if(hazard.cells, [&](Cell cell) { return !draft.scenario.map.has(cell); });
  return hazard;
}

ScenarioAction read_action_of(std::string_view type, const Node& entry, Object& object,
                              ScenarioDraft& draft) {
  if (type == "set_stance") {
    object["stance"].required();
    return StanceAction{read_subjects(entry, object, draft), read_standing_order(object, draft)};
  }
  if (type == "log") return LogAction{object["text"].required().filled_text().value_or("")};
  if (type == "dialogue") return DialogueAction{read_lines(object["lines"].required())};
  if (type == "spawn_deployment") return read_spawn(object["deployment"].required(), false, draft);
  if (type == "spawn_deployments") return read_spawn(object["deployments"].required(), true, draft);
  if (!object["victory"] && !object["defeat"]) {
    object["victory"].mistake("`set_objective` needs a `victory` or a `defeat` text");
  }
  return ObjectiveAction{object["victory"].text(), object["defeat"].text()};
}

std::vector<ScenarioAction> read_actions(const Node& node, ScenarioDraft& draft,
                                         std::ptrdiff_t& hazard_cells_left) {
  static const Names types{
      "log",        "dialogue", "set_objective", "spawn_deployment", "spawn_deployments",
      "set_stance", "hazard"};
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
    actions.push_back(types[*type] == "hazard"
                          ? read_hazard(object, draft, hazard_cells_left)
                          : read_action_of(types[*type], entry, object, draft));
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
  std::ptrdiff_t hazard_cells_left = most_hazard_cells;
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
    if (event.when.awaits_a_fall() && !event.once) {
      object["once"].warn("an event that waits for a defeat fires only once");
    }
    event.actions = read_actions(object["actions"].required(), draft, hazard_cells_left);
    draft.triggers.push_back(object["when"]);
    draft.scenario.events.push_back(std::move(event));
  }
}

}  // namespace guandu::pack
