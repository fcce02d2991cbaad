#include "shared/pack/read/scenario.hpp"

#include "shared/pack/check/checks.hpp"
#include "shared/pack/read/shapes.hpp"
#include "shared/pack/read/values.hpp"

namespace guandu::pack {
namespace {

void read_starting_units(const Node& list, bool inline_units, ScenarioDraft& draft) {
  if (list && !list.is(Json::Kind::list)) draft.units.complete = false;
  for (const Node& entry : list.list()) {
    if (auto deployment = read_deployment(entry, inline_units, std::nullopt, draft)) {
      draft.scenario.deployments.push_back(std::move(*deployment));
    }
  }
}

}  // namespace

ScenarioDraft read_scenario(const Node& file, const std::string& file_stem,
                            const Catalog& catalog) {
  ScenarioDraft draft(file, catalog);
  Scenario& scenario = draft.scenario;
  Object object = file.required().object(shapes::scenario);
  draft.id = object["id"];
  scenario.id = draft.id.id().value_or(file_stem);
  if (!object) return draft;

  scenario.name = object["name"].filled_text().value_or(scenario.id);
  scenario.skirmish = object["mode"].one_of("mode", {"campaign", "skirmish"}) == 1U;
  draft.date = object["date"];
  scenario.date = read_date(draft.date);
  Object objectives = object["objectives"].object(shapes::objectives);
  assign(scenario.victory_objective, objectives["victory"].text());
  assign(scenario.defeat_objective, objectives["defeat"].text());

  read_map(object["map"].required(), draft);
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
