#include <limits>
#include <memory>

#include "server/admin/api/handlers.hpp"
#include "server/admin/api/row_input.hpp"
#include "shared/world/events/dispatch.hpp"

namespace guandu::admin {
namespace {

using server::Amendable;
using server::MaybeError;
using storage::AuditEntry;

Json row_json(const EventRow& row) {
  return {{"id", row.id},
          {"target", name_of(row.target)},
          {"priority", row.priority},
          {"condition", row.condition},
          {"actions", row.actions}};
}

v1::Error no_such_row() {
  return server::error_for(server::Refusal::unknown_room, "There is no such event row.");
}

// Gives the rows their ids.
MaybeError append_rows(Amendable& save, std::vector<EventRow>& rows) {
  if (save.rows.size() + rows.size() > world::max_event_rows ||
      std::ssize(rows) > std::numeric_limits<int>::max() - save.last_event_id) {
    return server::error_for(server::Refusal::bad_request,
                             "A save holds at most 10,000 event rows.");
  }
  for (EventRow& row : rows) {
    row.id = ++save.last_event_id;
    save.rows.push_back(row);
  }
  return std::nullopt;
}

// `amend` may refer to the caller's variables, since the caller waits for the room.
void amend_rows(const Call& call, std::function<MaybeError(Amendable&, AuditEntry&)> amend) {
  intervene(call, {std::move(amend), call.audit_entry("save")});
}

}  // namespace

Json list_events(const Call& call) {
  require_save(call);
  return {{"events", objects_of(call.inquiry().ask(storage::Question::events, call.sql_arguments(),
                                                   world::max_event_rows))}};
}

Json list_firings(const Call& call) {
  require_save(call);
  return page_of(call, "firings", storage::Question::firings, call.sql_arguments());
}

Json add_event(const Call& call) {
  CheckedRows given = row_in_arguments(call, open_save(call));
  amend_rows(call, [&](Amendable& save, AuditEntry& entry) {
    MaybeError error = append_rows(save, given.rows);
    entry.detail = text_of({{"after", row_json(given.rows.front())}});
    return error;
  });
  return {{"event", row_json(given.rows.front())}, {"warnings", given.warnings}};
}

Json import_events(const Call& call) {
  CheckedRows given = rows_in_file(call.text("file"), open_save(call));
  Json outcome{{"added", Json::array()}, {"removed", 0}};
  amend_rows(call, [&](Amendable& save, AuditEntry& entry) {
    if (call.arguments.value("replace", false))
      outcome["removed"] = std::exchange(save.rows, {}).size();
    MaybeError error = append_rows(save, given.rows);
    for (const EventRow& row : given.rows) outcome["added"].push_back(row.id);
    entry.detail = text_of(outcome);
    return error;
  });
  outcome["warnings"] = given.warnings;
  return outcome;
}

Json edit_event(const Call& call) {
  if (call.arguments.size() == 2)
    throw bad_request("Give a `target`, `priority`, `condition` or `actions`.");
  const CheckedRows given = row_in_arguments(call, open_save(call));
  const EventRow& parts = given.rows.front();
  Json edited;
  amend_rows(call, [&](Amendable& save, AuditEntry& entry) -> MaybeError {
    EventRow* row = find_where(save.rows, &EventRow::id, call.whole("event"));
    if (row == nullptr) return no_such_row();
    const Json before = row_json(*row);
    if (call.has("target")) row->target = parts.target;
    if (call.has("priority")) row->priority = parts.priority;
    if (call.has("condition")) row->condition = parts.condition;
    if (call.has("actions")) row->actions = parts.actions;
    edited = row_json(*row);
    entry.detail = text_of({{"before", before}, {"after", edited}});
    return std::nullopt;
  });
  return {{"event", edited}, {"warnings", given.warnings}};
}

Json delete_event(const Call& call) {
  require_save(call);
  amend_rows(call, [&](Amendable& save, AuditEntry& entry) -> MaybeError {
    const auto row = std::ranges::find(save.rows, call.whole("event"), &EventRow::id);
    if (row == save.rows.end()) return no_such_row();
    entry.detail = text_of({{"before", row_json(*row)}});
    save.rows.erase(row);
    return std::nullopt;
  });
  return done_answer();
}

}  // namespace guandu::admin
