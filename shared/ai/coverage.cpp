#include "shared/ai/coverage.hpp"

namespace guandu::ai {

void Coverage::add(const world::Ledger& ledger) {
  for (const EventRow& row : ledger.inserted_rows) silent_rows_.emplace(row.id, row);
  for (const world::Firing& firing : ledger.firings) {
    silent_rows_.erase(firing.row_id);
    for (const std::string& action : firing.actions) ++actions_[action];
  }
}

void Coverage::add(const battle::State& state) {
  for (const ScenarioEvent& event : state.scenario->events) {
    triggers_[{state.scenario->id, event.id}] |= contains(state.story.fired_events, event.id);
  }
}

std::vector<EventRow> Coverage::silent_rows() const {
  std::vector<EventRow> rows;
  rows.reserve(silent_rows_.size());
  for (const auto& [id, row] : silent_rows_) rows.push_back(row);
  return rows;
}

std::vector<Coverage::Trigger> Coverage::silent_triggers() const {
  std::vector<Trigger> silent;
  for (const auto& [trigger, fired] : triggers_) {
    if (!fired) silent.push_back(trigger);
  }
  return silent;
}

}  // namespace guandu::ai
