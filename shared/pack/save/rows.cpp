// The event rows of an exported save.
#include "shared/pack/read/rows.hpp"

#include <fmt/core.h>

#include <map>

#include "shared/campaign/calendar.hpp"
#include "shared/pack/read/values.hpp"
#include "shared/pack/save/format.hpp"
#include "shared/world/events/dispatch.hpp"

namespace guandu::pack {
namespace {

// The same for rows that do the same, however they are numbered and spaced.
std::string gist_of(const EventRow& row) {
  return std::string(name_of(row.target)) + canonical_json(embedded(row.condition)) +
         canonical_json(embedded(row.actions));
}

// Bets and invasions add such rows as a game goes on. None of them writes more than once.
bool is_added_by_the_rules(const EventRow& row) {
  constexpr std::size_t most_bytes = 100;
  const Json actions = embedded(row.actions);
  return row.condition.size() + row.actions.size() <= most_bytes &&
         std::ranges::all_of(actions.children, [](const Json& action) {
           static const Names names{"FinishNationBetting", "AutoDeleteInvader", "InvaderEnding",
                                    "DeleteEvent"};
           return !action.children.empty() && contains(names, action.children[0].text);
         });
}

}  // namespace

Json embedded(const std::string& text) {
  Parsed parsed = parse_json(text, limits::depth, text.size());
  return parsed.root ? std::move(*parsed.root) : Json::string(text);
}

std::vector<EventRow> read_saved_rows(const Node& list, const Definitions& defs) {
  static const Shape shape{"event_row", {"id", "target", "priority", "condition", "actions"}};
  const Register items = Register::of("item", defs.items);
  // A city that the map lacks has been warned of with the pack.
  const Register cities{.what = "city", .complete = false};
  RowReader reader(items, cities, limits::actions_per_world_row);
  std::vector<EventRow> rows;
  std::set<int> ids;
  for (const Node& entry : list.at_most(world::max_event_rows).list()) {
    Object object = entry.object(shape);
    EventRow row =
        reader.read_row(object["target"].required(), object["priority"],
                        object["condition"].required(), object["actions"].required().tuple());
    assign(row.id, object["id"].required().integer(1, max_imported_count));
    if (row.id != 0 && !ids.insert(row.id).second) {
      object["id"].fault(fmt::format("duplicate event row id {}", row.id));
    }
    rows.push_back(std::move(row));
  }
  return rows;
}

void check_foreign_rows(const Node& node, const std::vector<EventRow>& rows,
                        const Campaign& campaign, const Pack& pack) {
  constexpr std::size_t most_kib = 32;
  if (rows.empty()) return;
  std::map<std::string, int> own;
  if (const auto founded = campaign::found_story(pack, campaign, {})) {
    for (const EventRow& row : founded->events.rows()) ++own[gist_of(row)];
  }
  std::size_t bytes = 0;
  for (const EventRow& row : rows) {
    if (--own[gist_of(row)] >= 0 || is_added_by_the_rules(row)) continue;
    bytes += row.condition.size() + row.actions.size();
  }
  if (bytes <= most_kib * 1024) return;
  node.fault(fmt::format("the event rows that are not the campaign's own take more than {} KiB",
                         most_kib));
}

}  // namespace guandu::pack
