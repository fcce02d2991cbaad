#include "shared/pack/read/rows.hpp"

#include <fmt/core.h>

#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/values.hpp"

namespace guandu::pack {
namespace {

bool holds_zero_byte(const Json& json) {
  return json.text.find('\0') != std::string::npos ||
         std::ranges::any_of(json.children, holds_zero_byte);
}

// Empty unless `entry` has the `heads` that come before its actions.
std::vector<Node> parts_of_row(const Node& entry, std::size_t heads, std::string_view form) {
  if (!entry.is(Json::Kind::list) || entry.json().children.size() < heads) {
    entry.expected(form);
    return {};
  }
  if (entry.json().children.size() == heads) entry.warn("this row has no action");
  return entry.tuple();
}

EventTarget read_event_target(const Node& node) {
  const auto name = node.text();
  if (!name) return EventTarget::month;
  const auto target = event_target_named(*name);
  if (!target) {
    node.report_unknown(Finding::fault, "event target", *name,
                        {"PRE_MONTH", "MONTH", "OCCUPY_CITY", "DESTROY_NATION", "UNITED"});
  }
  return target.value_or(EventTarget::month);
}

}  // namespace

std::vector<EventRow> RowReader::read_rows(const Node& list) {
  std::vector<EventRow> rows;
  for (const Node& entry : list.at_most(limits::event_rows).list()) {
    const auto parts =
        parts_of_row(entry, 3, "a row, `[target, priority, condition, action, ...]`");
    if (parts.empty()) continue;
    rows.push_back(read_row(parts[0].required(), parts[1].required(), parts[2].required(),
                            {parts.begin() + 3, parts.end()}));
    rows.back().id = static_cast<int>(rows.size());
  }
  return rows;
}

std::vector<EventRow> RowReader::read_initial_rows(const Node& list) {
  std::vector<EventRow> rows;
  for (const Node& entry : list.at_most(limits::event_rows).list()) {
    const auto parts = parts_of_row(entry, 1, "a row, `[condition, action, ...]`");
    if (parts.empty()) continue;
    rows.push_back(read_row(entry.nothing(), entry.nothing(), parts[0].required(),
                            {parts.begin() + 1, parts.end()}, world::RowKind::initial));
  }
  return rows;
}

EventRow RowReader::read_row(const Node& target, const Node& priority, const Node& condition,
                             const std::vector<Node>& actions, world::RowKind kind) {
  EventRow row{.target = read_event_target(target),
               .condition = condition ? canonical_json(condition.json()) : "true"};
  assign(row.priority, priority.integer(any_int.min, any_int.max));
  if (actions.size() > most_actions_) {
    actions[most_actions_].fault(fmt::format("a row holds at most {} actions", most_actions_));
    flags_.all_set_known = false;
    return row;
  }
  // Nothing more would be listed, and finding it out costs much.
  if (condition.document().is_full() && condition.document().has_errors()) {
    flags_.all_set_known = false;
    return row;
  }
  Json list = Json::list();
  for (const Node& action : actions) {
    if (holds_zero_byte(action.json())) action.mistake("text cannot hold \\u0000");
    list.push(action.json());
  }
  row.actions = canonical_json(list);

  const auto place_of = [&](std::optional<std::size_t> action) -> const Node& {
    return action && *action < actions.size() ? actions[*action] : condition;
  };
  const world::RowReport report = world::inspect_row(row, kind);
  for (const world::RowError& error : report.errors) {
    const Names known(error.known_names.begin(), error.known_names.end());
    const std::string message =
        printable(error.message) +
        (condition.document().is_full() ? "" : hint_for(error.unknown_name, known));
    if (message.find("SetFlag") != std::string::npos) flags_.all_set_known = false;
    place_of(error.action).fault(message);
  }
  for (const world::Mention& mention : report.mentions) take(mention, place_of(mention.action));
  return row;
}

void RowReader::take(const world::Mention& mention, const Node& node) {
  switch (mention.kind) {
    case world::Mention::Kind::city: check_city(node, mention.name); break;
    case world::Mention::Kind::item: items_.check(node, mention.name); break;
    case world::Mention::Kind::flag_read: flags_.read.push_back({node, mention.name}); break;
    case world::Mention::Kind::flag_set: flags_.set.insert(mention.name); break;
  }
}

void RowReader::check_city(const Node& node, const std::string& name) {
  if (!cities_.complete || cities_.ids.contains(name)) return;
  if (node.document().is_full() || !missing_cities_.insert(name).second) return;
  const auto meant = likely_meant(name, names_in(cities_.ids));
  node.warn(fmt::format("the map has no city {}, so the name matches nothing{}", ticked(name),
                        meant ? "; did you mean " + ticked(*meant) + "?" : ""));
}

}  // namespace guandu::pack
