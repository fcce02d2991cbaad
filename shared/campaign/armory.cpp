#include "shared/campaign/armory.hpp"

#include "shared/battle/arrivals.hpp"

namespace guandu::campaign {
namespace {

Member member_from(const Deployment& deployment, const Progress& progress, const Pack& pack,
                   bool in_next_battle) {
  const Scenario* next = find_by_id(pack.scenarios, progress.current_scenario_id);
  const Career career =
      in_next_battle ? drilled_career_of(deployment, progress.roster, next->roster, pack.defs)
                     : career_of(deployment, progress.roster, pack.defs);
  return {roster_key(deployment), name_of(deployment, pack.defs), career,
          sheet_of(career, pack.defs, deployment.overrides, deployment.skills), in_next_battle};
}

std::optional<Career> career_to_outfit(const Progress& progress, const Pack& pack,
                                       const std::string& key) {
  const std::vector<Member> members = members_of(progress, pack);
  const Member* member = find_where(members, &Member::key, key);
  if (member == nullptr || !member->in_next_battle) return std::nullopt;
  return member->career;
}

// Pays what `price_of` asks, then has `work` done to the piece.
template <typename Work>
Verdict hire_smith(Progress& progress, const Pack& pack, const GearPlace& place,
                   std::optional<int> (*price_of)(const Gear&, const Definitions&),
                   Rejection no_job, Work work) {
  if (stage_of(progress) != Stage::camp) return Rejection::wrong_stage;
  std::optional<Career> wearer;
  Gear* gear = nullptr;
  if (place.serial == Serial::none) {
    wearer = career_to_outfit(progress, pack, place.member);
    if (!wearer) return Rejection::unknown_officer;
    if (!wearer->equipment[place.slot]) return Rejection::slot_empty;
    gear = &*wearer->equipment[place.slot];
  } else {
    StoredGear* stored = find_where(progress.inventory.gear, &StoredGear::serial, place.serial);
    if (stored == nullptr) return Rejection::item_not_held;
    gear = &stored->gear;
  }
  const auto price = price_of(*gear, pack.defs);
  if (!price) return no_job;
  if (progress.gold < *price) return Rejection::not_enough_gold;

  add_gold(progress, -*price);
  work(*gear);
  if (wearer) progress.roster[place.member] = std::move(*wearer);
  return allowed;
}

}  // namespace

std::vector<Member> members_of(const Progress& progress, const Pack& pack) {
  std::vector<Member> members;
  const auto add = [&](const Deployment& deployment, bool in_next_battle) {
    if (find_where(members, &Member::key, roster_key(deployment)) == nullptr) {
      members.push_back(member_from(deployment, progress, pack, in_next_battle));
    }
  };
  if (const Scenario* scenario = find_by_id(pack.scenarios, progress.current_scenario_id)) {
    for (const Deployment& deployment : scenario->deployments) {
      if (deployment.team == Team::player && deployment.controllable &&
          deployment.persist_progression &&
          battle::takes_part(deployment, progress.joined_officers)) {
        add(deployment, true);
      }
    }
  }
  for (const std::string& officer_id : progress.joined_officers) {
    add({.officer_id = officer_id, .team = Team::player}, false);
  }
  return members;
}

std::optional<int> enhance_price(const Gear& gear, const Definitions& defs) {
  const Item& item = defs.items.at(gear.item_id);
  const bool raises_a_stat =
      std::ranges::any_of(item.bonuses.values, [](int bonus) { return bonus > 0; });
  if (item.price <= 0 || !raises_a_stat ||
      gear.enhancement >= item.max_enhancement.value_or(defs.rules.max_enhancement)) {
    return std::nullopt;
  }
  const std::int64_t price =
      std::int64_t{item.price} * defs.rules.enhance_percent * (gear.enhancement + 1) / 100;
  return static_cast<int>(std::min<std::int64_t>(price, max_gold));
}

// In proportion to the wear, rounded up.
std::optional<int> repair_price(const Gear& gear, const Definitions& defs) {
  const Item& item = defs.items.at(gear.item_id);
  if (!item.durability || gear.wear == 0) return std::nullopt;
  const std::int64_t whole = std::int64_t{100} * *item.durability;
  const std::int64_t share =
      std::int64_t{defs.rules.repair_percent} * std::min(gear.wear, *item.durability);
  return static_cast<int>(((item.price * share) + whole - 1) / whole);
}

Verdict outfit(Progress& progress, const Pack& pack, const std::string& member, Slot slot,
               Serial serial) {
  if (stage_of(progress) != Stage::camp) return Rejection::wrong_stage;
  std::optional<Career> career = career_to_outfit(progress, pack, member);
  if (!career) return Rejection::unknown_officer;
  if (const Verdict refusal = check_equip(*career, progress.inventory, slot, serial, pack.defs)) {
    return refusal;
  }
  equip(*career, progress.inventory, slot, serial);
  progress.roster[member] = std::move(*career);
  return allowed;
}

Verdict enhance(Progress& progress, const Pack& pack, const GearPlace& place) {
  return hire_smith(progress, pack, place, enhance_price, Rejection::cannot_enhance,
                    [](Gear& gear) { ++gear.enhancement; });
}

Verdict repair(Progress& progress, const Pack& pack, const GearPlace& place) {
  return hire_smith(progress, pack, place, repair_price, Rejection::not_worn_down,
                    [](Gear& gear) { gear.wear = 0; });
}

}  // namespace guandu::campaign
