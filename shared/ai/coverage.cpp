#include "shared/ai/coverage.hpp"

namespace guandu::ai {

void Coverage::add(const world::Ledger& ledger) {
  for (const EventRow& row : ledger.inserted_rows) rows_.emplace(row.id, row);
  for (const world::Firing& firing : ledger.firings) {
    fired_rows_.insert(firing.row_id);
    for (const std::string& action : firing.actions) ++actions_[action];
  }
}

void Coverage::add(const battle::State& state) {
  for (const ScenarioEvent& event : state.scenario->events) {
    triggers_[{state.scenario->id, event.id}] |= contains(state.story.fired_events, event.id);
  }
}

void Coverage::add(const Coverage& other) {
  for (const auto& [action, count] : other.actions_) actions_[action] += count;
  rows_.insert(other.rows_.begin(), other.rows_.end());
  fired_rows_.insert(other.fired_rows_.begin(), other.fired_rows_.end());
  for (const auto& [trigger, fired] : other.triggers_) triggers_[trigger] |= fired;
}

std::vector<EventRow> Coverage::silent_rows() const {
  std::vector<EventRow> rows;
  for (const auto& [id, row] : rows_) {
    if (!fired_rows_.contains(id)) rows.push_back(row);
  }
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
