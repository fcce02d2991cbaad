#include "shared/pack/read/scenario.hpp"

#include "shared/pack/check/checks.hpp"
#include "shared/pack/read/shapes.hpp"
#include "shared/pack/read/values.hpp"

namespace guandu::pack {
namespace {

void read_starting_units(const Node& list, bool inline_units, ScenarioDraft& draft) {
  if (list && !list.is(Json::Kind::list)) draft.lose_units();
  for (const Node& entry : list.list()) {
    if (auto deployment = read_deployment(entry, inline_units, std::nullopt, draft)) {
      draft.scenario.deployments.push_back(std::move(*deployment));
    }
  }
}

}  // namespace

bool Placement::may_match(const UnitFilter& filter) const {
  if (filter.team && *filter.team != deployment.team && doubts.spare({"team"})) return false;
  if (filter.unit_ids.empty() && filter.officer_ids.empty()) return true;
  return contains(filter.unit_ids, deployment.unit_id) ||
         contains(filter.officer_ids, deployment.officer_id) ||
         (!filter.unit_ids.empty() && (deployment.unit_id.empty() || !id.is_sound())) ||
         (!filter.officer_ids.empty() && !doubts.spare({"officer_id"}));
}

const Trigger* ScenarioDraft::trigger_of(const Placement& placement) const {
  if (!placement.event) return nullptr;
  const Node& node = triggers[*placement.event];
  return node && node.is_sound() ? &scenario.events[*placement.event].when : nullptr;
}

bool ScenarioDraft::comes_at_opening(const Placement& placement) const {
  const Trigger* when = trigger_of(placement);
  if (when == nullptr || when->kind == TriggerKind::unit_reaches_tile || when->awaits_a_fall())
    return false;
  return when->kind != TriggerKind::turn_start ||
         (when->turn.value_or(1) == 1 && !plays_second(when->units.team));
}

ScenarioDraft read_scenario(const Node& file, const std::string& file_stem,
                            const Catalog& catalog) {
  ScenarioDraft draft(file, catalog);
  Scenario& scenario = draft.scenario;
  Object object = file.required().object(shapes::scenario);
  draft.id = object["id"];
  scenario.id = draft.id.id().value_or(file_stem);
  if (!object) return draft;

  scenario.name = object["name"].filled_text().value_or(scenario.id);
  draft.mode = object["mode"];
  const auto mode = draft.mode.one_of("mode", {"campaign", "skirmish", "battlefield"});
  scenario.skirmish = mode == 1U;
  scenario.battlefield = mode == 2U;
  draft.date = object["date"];
  scenario.date = read_date(draft.date);
  Object objectives = object["objectives"].object(shapes::objectives);
  assign(scenario.victory_objective, objectives["victory"].text());
  assign(scenario.defeat_objective, objectives["defeat"].text());

  read_options(object["rules"], draft);
  read_map(object["map"].required(), draft);
  read_patrols(object["patrols"], draft);
  read_ground_items(object["ground_items"], draft);
  read_traps(object["traps"], draft);
  read_starting_units(object["deployments"], false, draft);
  read_starting_units(object["units"], true, draft);
  read_events(object["events"], draft);
  read_conditions(object["conditions"], draft);
  read_briefing(object["briefing"], draft);
  read_shop(object["shop"], draft);
  read_roster_rules(object["roster"], draft);
  read_formation(object["formation"], draft);
  read_aftermath(object, draft);

  check_units(object[object["units"] && !object["deployments"] ? "units" : "deployments"], draft);
  return draft;
}

Flags read_wanted_flags(const Node& node, ScenarioDraft& draft) {
  Flags flags;
  for (const Node& flag : node.entries()) {
    const auto value = read_flag_value(flag);
    if (!value) continue;
    flags[flag.key()] = *value;
    draft.flag_uses.push_back({flag, flag.key(), value});
  }
  return flags;
}

std::vector<Line> read_lines(const Node& node) {
  std::vector<Line> lines;
  for (const Node& entry : node.list()) {
    if (entry.is(Json::Kind::string)) {
      lines.push_back({.text = entry.filled_text().value_or("")});
    } else if (entry.is(Json::Kind::object)) {
      Object line = entry.object(shapes::line);
      lines.push_back({line["speaker"].text().value_or(""),
                       line["text"].required().filled_text().value_or("")});
    } else {
      entry.expected("text, or an object with `speaker` and `text`");
    }
  }
  return lines;
}

}  // namespace guandu::pack
