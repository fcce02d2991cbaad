#include "shared/world/month.hpp"

#include <fmt/core.h>

#include <set>

#include "shared/world/census.hpp"
#include "shared/world/events/dispatch.hpp"
#include "shared/world/nations.hpp"
#include "shared/world/officers.hpp"
#include "shared/world/words.hpp"

namespace guandu::world {
namespace {

void keep_up(World& world) {
  for (Officer& officer : world.officers) {
    const Purse rations{.rice = (Fixed(officer.crew) / 100).rounded_into(0, max_holding)};
    if (can_pay(world, officer, rations)) {
      pay(world, officer, rations);
    } else {
      officer.crew = 0;
    }
    officer.injury = std::max(0, officer.injury - 10);
  }
}

// A mere troop leader is the last resort.
void crown_successor(Draft& draft, const Nation& nation) {
  const auto claim = [](const Officer& officer) {
    return std::pair(officer.kind != OfficerKind::leader, officer.dedication);
  };
  Officer* heir = nullptr;
  for (Officer& officer : draft.world.officers) {
    if (officer.nation != nation.id) continue;
    if (heir == nullptr || claim(officer) > claim(*heir)) heir = &officer;
  }
  serve(*heir, nation.id, ruler_rank);
  draft.log(fmt::format("{} now rules {}.", marked(*heir), marked(nation)));
}

void bury_the_dead(Draft& draft) {
  World& world = draft.world;
  std::vector<OfficerId> dead;
  for (const Officer& officer : world.officers) {
    if (officer.death_year > world.date.year) continue;
    dead.push_back(officer.id);
    const Nation* nation = world.find(officer.nation);
    if (nation == nullptr || officer.kind == OfficerKind::leader) continue;
    draft.log(fmt::format("{} of {} dies, aged {}.", marked(officer), marked(*nation),
                          marked(officer.age)));
  }
  for (const OfficerId id : dead) remove_officer(world, id);
}

void fill_empty_thrones(Draft& draft) {
  std::set<NationId> served;
  std::set<NationId> ruled;
  for (const Officer& officer : draft.world.officers) {
    served.insert(officer.nation);
    if (officer.rank == ruler_rank) ruled.insert(officer.nation);
  }
  std::vector<NationId> deserted;
  for (const Nation& nation : draft.world.nations) {
    if (!served.contains(nation.id)) {
      deserted.push_back(nation.id);
    } else if (!ruled.contains(nation.id)) {
      crown_successor(draft, nation);
    }
  }
  for (const NationId nation : deserted) disband(draft, nation);
}

void unite_if_one_owns_all(Draft& draft) {
  World& world = draft.world;
  const Nation* master = world.find(sole_owner(world));
  if (world.unity != Unity::playing || master == nullptr) return;
  draft.log(fmt::format("<b>{} has united the realm.</b>", marked(*master)), alarming_news);
  raise(draft, EventTarget::united);
  if (world.unity == Unity::playing) world.unity = Unity::unified;
}

}  // namespace

void turn_month(Draft& draft) {
  raise(draft, EventTarget::pre_month);
  keep_up(draft.world);
  draft.world.date = month_after(draft.world.date);
  raise(draft, EventTarget::month);
  bury_the_dead(draft);
  fill_empty_thrones(draft);
  unite_if_one_owns_all(draft);
}

}  // namespace guandu::world
