#include "shared/world/orders/court.hpp"

#include "shared/base/lookup.hpp"
#include "shared/world/officers.hpp"

namespace guandu::world {
namespace {

void grant_office(World& world, Officer& officer, int rank) {
  const bool is_post = post_ranks.covers(rank);
  for (Officer& holder : world.officers) {
    const bool same_office = holder.rank == rank && (!is_post || holder.post_city == officer.city);
    if (holder.nation == officer.nation && same_office) serve(holder, holder.nation);
  }
  serve(officer, officer.nation, rank);
  (is_post ? world.city(officer.city).officer_lock : world.find(officer.nation)->chief_lock) = true;
}

}  // namespace

Verdict check(const World& world, const Officer& ruler, const Assign& order) {
  if (ruler.rank != ruler_rank) return Rejection::ruler_only;
  const Officer* officer = world.find(order.officer);
  if (officer == nullptr || officer->nation != ruler.nation) return Rejection::not_your_officer;
  if (!world.has(order.city)) return Rejection::unknown_city;
  const City& city = world.city(order.city);
  if (city.nation != ruler.nation) return Rejection::not_own_city;
  if (!city.supplied) return Rejection::not_supplied;
  if (order.rank == 0) return allowed;

  const bool is_post = post_ranks.covers(order.rank);
  if (officer == &ruler || !(is_post || chief_ranks.covers(order.rank)))
    return Rejection::bad_office;
  const bool locked = is_post ? city.officer_lock : world.find(ruler.nation)->chief_lock;
  return locked ? Rejection::office_locked : allowed;
}

void perform(World& world, Officer&, const Assign& order) {
  Officer& officer = *world.find(order.officer);
  officer.city = order.city;
  if (order.rank != 0) grant_office(world, officer, order.rank);
  if (!contains(world.hooks, Hook::gather_troop)) return;
  for (Officer& member : world.officers) {
    if (member.troop == officer.id) member.city = order.city;
  }
}

Verdict check(const World& world, const Officer& ruler, const SetPolicy& order) {
  if (ruler.rank != ruler_rank) return Rejection::ruler_only;
  const bool blocked = world.find(ruler.nation)->scout_blocked;
  const bool changes_hiring = order.scout_blocked.value_or(blocked) != blocked;
  return changes_hiring && world.block_change_scout ? Rejection::policy_fixed : allowed;
}

void perform(World& world, Officer& ruler, const SetPolicy& order) {
  Nation& nation = *world.find(ruler.nation);
  nation.tax = std::clamp(order.tax, tax_range.min, tax_range.max);
  nation.bill = std::clamp(order.bill, bill_range.min, bill_range.max);
  nation.scout_blocked = order.scout_blocked.value_or(nation.scout_blocked);
}

}  // namespace guandu::world
