#pragma once

#include <set>
#include <vector>

#include "shared/ai/realm/survey.hpp"
#include "shared/world/orders/order.hpp"

namespace guandu::ai {

// One nation's orders as they are drawn up: who has one, and what is left to pay for more.
class Council {
 public:
  // Adds to `orders`, which may hold some that the nation's leader has given.
  Council(const Survey& survey, const world::Nation& nation, std::vector<world::Order>& orders);

  const Survey& survey() const { return survey_; }
  const world::World& world() const { return survey_.world(); }
  const world::Nation& nation() const { return nation_; }
  const Survey::Officers& officers() const { return survey_.serving(nation_.id); }
  bool is_idle(const world::Officer& officer) const { return !busy_.contains(officer.id); }
  // The officer's own, and what the treasury has not promised.
  world::Purse means_of(const world::Officer& officer) const;

  // False, with nothing ordered, if the rules or the purse would not allow it.
  bool order(const world::Officer& officer, world::Deed deed);

 private:
  void book(const world::Order& order);

  const Survey& survey_;
  const world::Nation& nation_;
  std::vector<world::Order>& orders_;
  std::set<OfficerId> busy_;
  world::Purse treasury_;
};

}  // namespace guandu::ai
