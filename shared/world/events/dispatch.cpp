#include "shared/world/events/dispatch.hpp"

#include <fmt/core.h>

#include <limits>

#include "shared/world/events/syntax.hpp"

namespace guandu::world {
namespace {

// Rows raise further dispatches, so a few of them could otherwise hold a thread for minutes.
class MonthlyAllowance {
 public:
  explicit MonthlyAllowance(const Draft& draft) {
    const std::vector<Firing>& firings = draft.ledger.firings;
    for (auto at = firings.rbegin(); at != firings.rend() && at->date == draft.world.date; ++at) {
      for (const std::string& action : at->actions) count(action);
    }
  }

  void spend_on(std::string_view action) {
    count(action);
    if (actions_ > most_actions) {
      throw Halt(fmt::format("rows may run at most {} actions in one month", most_actions));
    }
    if (sweeps_ > most_sweeps) {
      throw Halt(fmt::format("rows may go over the whole world at most {} times in one month",
                             most_sweeps));
    }
  }

 private:
  static constexpr int most_actions = 20'000;
  static constexpr int most_sweeps = 500;

  void count(std::string_view action) {
    ++actions_;
    if (sweeps_the_world(action)) ++sweeps_;
  }

  int actions_ = 0;
  int sweeps_ = 0;
};

void try_row(Draft& draft, const EventRow& row, const CompiledRow& compiled,
             MonthlyAllowance& allowance) {
  if (!compiled.report.errors.empty()) throw Halt(describe(row, compiled.report.errors.front()));
  const World& world = draft.world;
  const Env env{world.date, world.start_year, static_cast<int>(world.nations.size()), &draft.flags};
  // Most rows do not fire, and have no use for a trace.
  if (!compiled.condition(env, nullptr)) return;

  Firing firing{.date = world.date, .target = row.target, .row_id = row.id, .trace = "["};
  compiled.condition(env, &firing.trace);
  firing.trace += ']';
  for (const CompiledAction& action : compiled.actions) {
    try {
      allowance.spend_on(action.name);
      action.effect(draft, row.id);
    } catch (const Halt& halt) {
      throw Halt(describe(row, {.action = firing.actions.size(),
                                .message = fmt::format("{}: {}", action.name, halt.what())}));
    }
    firing.actions.push_back(action.name);
  }
  draft.ledger.firings.push_back(std::move(firing));
}

void drain(Draft& draft) {
  MonthlyAllowance allowance(draft);
  while (!draft.raised.empty()) {
    for (const auto& entry : draft.events.for_target(draft.raised.front())) {
      try_row(draft, entry->row, *entry->compiled, allowance);
    }
    draft.raised.erase(draft.raised.begin());
  }
}

}  // namespace

void raise(Draft& draft, EventTarget target) {
  draft.raised.push_back(target);
  if (draft.raised.size() == 1) drain(draft);
}

void run_once(Draft& draft, const EventRow& row) {
  draft.raised.push_back(row.target);
  MonthlyAllowance allowance(draft);
  try_row(draft, row, compile(row, RowKind::initial), allowance);
  draft.raised.erase(draft.raised.begin());
  drain(draft);
}

void insert_row(Draft& draft, EventRow row) {
  // An admin may have added rows of their own.
  const int last_id = std::max(draft.world.last_event_id, draft.events.highest_id());
  if (draft.events.size() >= max_event_rows || last_id == std::numeric_limits<int>::max()) {
    throw Halt("the save has no room for another event row");
  }
  row.id = draft.world.last_event_id = last_id + 1;
  draft.events.insert(row);
  draft.ledger.inserted_rows.push_back(std::move(row));
}

void delete_row(Draft& draft, int id) {
  if (!draft.events.erase(id)) return;
  draft.world.last_event_id = std::max(draft.world.last_event_id, id);
  draft.ledger.deleted_rows.push_back(id);
}

}  // namespace guandu::world
