// A scenario's `rules`, and what they give a meaning to in a deployment.
#include <fmt/core.h>

#include "shared/pack/read/scenario.hpp"
#include "shared/pack/read/shapes.hpp"
#include "shared/pack/read/values.hpp"

namespace guandu::pack {
namespace {

Perception read_perception(const Node& node, const ScenarioDraft& draft) {
  Object object = node.object(shapes::perception);
  Perception perception;
  assign(perception.sight, object["sight"].integer(0, limits::sight));
  assign(perception.hearing, object["hearing"].integer(0, limits::distance));
  assign(perception.around, object["around"].integer(0, limits::sight));
  if (!draft.may_use.stealth && !draft.may_use.fog) {
    warn_of_no_effect(node, "`perception`", "`stealth` or `fog`");
  } else if (!draft.may_use.fog) {
    warn_of_no_effect(object["around"], "`around`", "`fog`");
  }
  return perception;
}

}  // namespace

void warn_of_no_effect(const Node& node, std::string_view what, std::string_view option) {
  if (!node || !node.is_sound()) return;
  node.warn(fmt::format("{} has no effect without {} in the scenario's `rules`", what, option));
}

void read_options(const Node& node, ScenarioDraft& draft) {
  Object object = node.object(shapes::scenario_rules);
  ScenarioRules& rules = draft.scenario.rules;
  if (const auto order = object["turn_order"].one_of("turn order", {"phases", "ctr"})) {
    rules.turn_order = static_cast<TurnOrder>(*order);
  }
  assign(rules.stealth, object["stealth"].boolean());
  assign(rules.fog, object["fog"].boolean());
  assign(rules.emergency_turns, object["emergency_turns"].boolean());
  assign(rules.no_random, object["no_random"].boolean());
  assign(rules.awareness_level, object["awareness_level"].integer(1, limits::awareness_level));

  const auto in_doubt = [&](std::string_view key) {
    return !(object ? object[key] : node).is_sound() || draft.file.peek(key);
  };
  // A room can add fog to any skirmish.
  draft.may_use = {.ctr = rules.turn_order == TurnOrder::ctr || in_doubt("turn_order"),
                   .stealth = rules.stealth || in_doubt("stealth"),
                   .fog = rules.fog || draft.scenario.skirmish || in_doubt("fog")};
  if (draft.may_use.stealth) return;
  warn_of_no_effect(object["awareness_level"], "`awareness_level`", "`stealth`");
  if (rules.emergency_turns) {
    object["emergency_turns"].fault(R"(`emergency_turns` requires `"stealth": true`)");
  }
}

void read_bearing(Object& object, Deployment& deployment, const ScenarioDraft& draft) {
  assign(deployment.facing, read_facing(object["facing"]));
  assign(deployment.initiative, object["initiative"].integer(0, limits::initiative));
  assign(deployment.crouching, object["crouching"].boolean());
  assign(deployment.invisible, object["invisible"].boolean());
  deployment.perception = read_perception(object["perception"], draft);
  if (!draft.may_use.ctr) {
    warn_of_no_effect(object["initiative"], "`initiative`", R"(`"turn_order": "ctr"`)");
  }
  if (deployment.crouching && !draft.may_use.stealth && !draft.may_use.fog) {
    object["crouching"].warn(
        "`crouching` hides nobody without `stealth` or `fog` in the scenario's `rules`");
  }
}

}  // namespace guandu::pack
