#include "shared/world/actions/invaders.hpp"

#include <fmt/core.h>

#include "shared/world/census.hpp"
#include "shared/world/events/dispatch.hpp"
#include "shared/world/nations.hpp"
#include "shared/world/officers.hpp"
#include "shared/world/words.hpp"

namespace guandu::world {
namespace {

constexpr int tribal_level = 4;

struct Horde {
  int officers;
  // A third of an officer's stat total.
  Fixed vigour;
};

Horde horde_for(const World& world, Fixed count, Fixed stats, std::int64_t seats) {
  int regulars = 0;
  Fixed totals;
  for (const Officer& officer : world.officers) {
    if (officer.kind != OfficerKind::regular) continue;
    ++regulars;
    totals = totals + officer.leadership + officer.strength + officer.intel;
  }
  if (count < 0) count = -count * regulars / seats;
  if (stats < 0) stats = -stats * totals / regulars;
  return {count.rounded_into(10, max_officers), std::clamp<Fixed>(stats / 3, 1, max_stat)};
}

Officer invader_officer(const World& world, Fixed vigour, bool ruler, Stream& stream) {
  const auto times = [&](int hundredths) {
    return (vigour * percent(hundredths)).rounded_into(1, max_holding);
  };
  Officer officer = generated_officer(world, stream);
  officer.kind = OfficerKind::invader;
  if (ruler) {
    officer.leadership = officer.strength = times(180);
    officer.intel = times(120);
    return officer;
  }
  officer.leadership = stream.between(times(120), times(140));
  officer.strength = stream.between(times(120), times(140));
  officer.intel = times(300) - officer.leadership - officer.strength;
  if (stream.bit()) std::swap(officer.strength, officer.intel);
  return officer;
}

NationId invade(World& world, City& seat, const Horde& horde, Stream& stream) {
  constexpr int plunder = 9'999'999;
  const NationId nation = found_nation(world, {.name = seat.name + " Horde",
                                               .capital = seat.id,
                                               .level = 2,
                                               .treasury = {plunder, plunder},
                                               .invader = true});
  for (int count = 0; count < horde.officers; ++count) {
    Officer officer = invader_officer(world, horde.vigour, count == 0, stream);
    officer.city = seat.id;
    serve(officer, nation, count == 0 ? ruler_rank : ordinary_rank);
    enrol(world, std::move(officer));
  }
  seat.pop.max = (400 * horde.vigour * horde.officers).rounded_into(1, max_holding);
  seat[Work::def].max = 100'000;
  seat[Work::wall].max = 10'000;
  seat[Work::wall].scale(1);
  return nation;
}

}  // namespace

void raise_invaders(Draft& draft, Fixed count, Fixed stats) {
  World& world = draft.world;
  const auto seats = std::ranges::count(world.cities, tribal_level, &City::level);
  if (seats == 0) return;
  const Horde horde = horde_for(world, count, stats, seats);
  world.unity = Unity::invasion;
  for (Nation& nation : world.nations) nation.scout_blocked = false;

  Stream stream = stream_for(world, "RaiseInvader");
  for (City& city : world.cities) {
    const bool only_city =
        city.nation != NationId::none && cities_of(world, city.nation).size() == 1;
    if (city.level != tribal_level || only_city) continue;
    const NationId invader = invade(world, city, horde, stream);
    insert_row(draft,
               {.condition = "true",
                .actions = fmt::format(R"([["AutoDeleteInvader",{}]])", number_of(invader))});
  }
  insert_row(draft, {.condition = "true", .actions = R"([["InvaderEnding"]])"});
  for (City& city : world.cities) {
    for (Gauge* figure : {&city.pop, &city[Work::agri], &city[Work::comm], &city[Work::secu]}) {
      figure->value = figure->max;
    }
  }
  draft.log("<b>The tribes beyond the frontier invade the realm.</b>", alarming_news);
}

bool see_off_invader(Draft& draft, NationId nation) {
  if (draft.world.find(nation) == nullptr) return true;
  if (!std::ranges::all_of(draft.world.nations, &Nation::invader)) return false;
  disband(draft, nation);
  return true;
}

bool end_invasion(Draft& draft) {
  World& world = draft.world;
  const std::size_t neutral = cities_of(world, NationId::none).size();
  const bool settled = neutral == 0 || neutral == world.cities.size();
  if (world.unity != Unity::invasion || world.nations.size() > 1 || !settled) return false;
  const Nation* master = world.find(sole_owner(world));
  draft.log(master != nullptr && !master->invader
                ? fmt::format("<b>Victory: {} has driven out the invaders.</b>", marked(*master))
                : "<b>Defeat: the realm has fallen to the invaders.</b>",
            alarming_news);
  world.unity = Unity::invasion_over;
  return true;
}

}  // namespace guandu::world
