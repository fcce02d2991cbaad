#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "shared/battle/state.hpp"
#include "shared/world/ledger.hpp"

namespace guandu::ai {

// What of the content a simulation has set off, so that a designer can see what it never did.
class Coverage {
 public:
  struct Trigger {
    std::string scenario_id;
    std::string event_id;

    auto operator<=>(const Trigger&) const = default;
  };

  void add(const world::Ledger& ledger);
  // A battle as it ended.
  void add(const battle::State& state);
  void add(const Coverage& other);

  // How often each action has run.
  const ById<int>& actions() const { return actions_; }
  // Of all the rows that there have been, by ascending id.
  std::vector<EventRow> silent_rows() const;
  // Of the scenarios that were played.
  std::vector<Trigger> silent_triggers() const;

 private:
  ById<int> actions_;
  std::map<int, EventRow> rows_;
  std::set<int> fired_rows_;
  // True for those that have fired.
  std::map<Trigger, bool> triggers_;
};

}  // namespace guandu::ai
