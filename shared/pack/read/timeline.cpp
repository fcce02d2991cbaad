// The keys of a world file that can be run on any map.
#include <fmt/core.h>

#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/atlas.hpp"
#include "shared/pack/read/shapes.hpp"
#include "shared/pack/read/values.hpp"

namespace guandu::pack {
namespace {

// Files written by PHP spell an empty object as an empty list.
Node unless_empty_list(const Node& node) {
  return node.is(Json::Kind::list) && node.is_empty() ? node.nothing() : node;
}

// Null, after a report, if `name` is neither the English nor the original name of any.
const HookNames* hook_by(std::string_view HookNames::* english,
                         std::string_view HookNames::* original, std::string_view name,
                         std::string_view what, const Node& node) {
  Names known;
  for (const HookNames& names : hook_names) {
    if (names.*english == name || names.*original == name) return &names;
    known.push_back(names.*english);
  }
  node.report_unknown(Finding::fault, what, name, known);
  return nullptr;
}

std::vector<Hook> read_hooks(const Node& table) {
  std::vector<Hook> hooks;
  for (const Node& entry : unless_empty_list(table).entries()) {
    const HookNames* order =
        hook_by(&HookNames::order, &HookNames::original_order, entry.key(), "order", entry);
    for (const Node& element : entry.list()) {
      const auto name = element.text();
      if (!name) continue;
      const HookNames* hook =
          hook_by(&HookNames::name, &HookNames::original_name, *name, "hook", element);
      if (hook == nullptr || order == nullptr) continue;
      if (hook != order) {
        element.fault(fmt::format("the hook {} follows the order `{}`, not `{}`", ticked(*name),
                                  hook->order, order->order));
      }
      if (!contains(hooks, hook->hook)) hooks.push_back(hook->hook);
    }
  }
  // The order of an object's keys does not survive pinning.
  std::ranges::sort(hooks);
  return hooks;
}

}  // namespace

Timeline read_timeline_keys(Object& object, RowReader& rows) {
  Timeline timeline;
  assign(timeline.start_year, object["startYear"].integer(1, limits::year));
  timeline.default_events = !object["ignoreDefaultEvents"].boolean().value_or(false);
  timeline.events = rows.read_rows(object["events"]);
  timeline.initial_events = rows.read_initial_rows(object["initialEvents"]);
  Object constants = unless_empty_list(object["const"]).object(shapes::world_constants);
  timeline.hooks = read_hooks(constants["staticEventHandlers"]);
  return timeline;
}

}  // namespace guandu::pack
