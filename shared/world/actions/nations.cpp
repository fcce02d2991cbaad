#include "shared/world/actions/nations.hpp"

#include <fmt/core.h>

#include "shared/world/census.hpp"
#include "shared/world/nations.hpp"
#include "shared/world/officers.hpp"
#include "shared/world/words.hpp"

namespace guandu::world {
namespace {

int level_earned(const World& world, NationId nation) {
  constexpr std::array cities_needed{1, 2, 5, 8, 11, 16, 21};
  const auto owned = std::ranges::count_if(
      world.cities, [&](const City& city) { return city.nation == nation && city.level >= 4; });
  return static_cast<int>(std::ranges::upper_bound(cities_needed, owned) - cities_needed.begin());
}

int claim_to_an_item(const Officer& officer) {
  const int by_rank = officer.rank == ruler_rank         ? 60
                      : officer.rank == chief_ranks.max  ? 30
                      : chief_ranks.covers(officer.rank) ? 15
                                                         : 0;
  return officer.belong + 10 + by_rank;
}

void reward_promotion(World& world, NationId nation, int levels) {
  std::vector<Officer*> hopefuls;
  std::vector<std::int64_t> claims;
  for (Officer& officer : world.officers) {
    if (officer.nation != nation) continue;
    if (officer.rank == ruler_rank) officer.points += 250 * levels;
    if (officer.kind != OfficerKind::regular || officer.unique_items >= max_unique_items) continue;
    hopefuls.push_back(&officer);
    claims.push_back(claim_to_an_item(officer));
  }
  Stream stream = stream_for(world, "nationLevelUp", number_of(nation));
  for (int level = 0; level < levels && !hopefuls.empty(); ++level) {
    const auto lucky = static_cast<std::ptrdiff_t>(stream.by_weight(claims));
    ++hopefuls[lucky]->unique_items;
    hopefuls.erase(hopefuls.begin() + lucky);
    claims.erase(claims.begin() + lucky);
  }
}

bool is_middling(const City& city) { return city.level == 5 || city.level == 6; }

// As well off as the mean of `models`, or full if there are none.
void build_up(City& city, const std::vector<City>& models) {
  const auto match = [&](auto figure_of) {
    Fixed sum;
    for (const City& model : models) sum = sum + figure_of(model).value;
    figure_of(city).set(models.empty() ? figure_of(city).max : sum / std::ssize(models));
  };
  match([](auto& of) -> auto& { return of.pop; });
  for (const Work work : all_works) match([work](auto& of) -> auto& { return of[work]; });
  city.trust.set(100);
}

int mean_officer_count(const World& world) {
  if (world.nations.empty()) return 10;
  const auto serving = std::ranges::count_if(
      world.officers, [](const Officer& officer) { return officer.nation != NationId::none; });
  return (Fixed(serving) / std::ssize(world.nations)).rounded_into(1, max_holding);
}

void raise_local_nation(Draft& draft, const City& city, int officers, Stream& stream) {
  World& world = draft.world;
  const NationId nation = found_nation(
      world, {.name = city.name, .capital = city.id, .level = 2, .treasury = {.rice = 2000}});
  for (int count = 0; count < officers; ++count) {
    Officer officer = generated_officer(world, stream);
    officer.kind = OfficerKind::local;
    officer.city = city.id;
    serve(officer, nation, count == 0 ? ruler_rank : ordinary_rank);
    enrol(world, std::move(officer));
  }
}

}  // namespace

void update_nation_levels(Draft& draft) {
  for (Nation& nation : draft.world.nations) {
    const int gained = level_earned(draft.world, nation.id) - nation.level;
    if (gained <= 0) continue;
    nation.level += gained;
    nation.treasury.add(Resource::gold, 1000 * nation.level);
    nation.treasury.add(Resource::rice, 1000 * nation.level);
    draft.log(fmt::format("{} rises to the rank of <C>{}</>.", marked(nation),
                          nation_level_name(nation.level)));
    reward_promotion(draft.world, nation.id, gained);
  }
}

void raise_local_nations(Draft& draft) {
  World& world = draft.world;
  std::vector<City> models;
  std::vector<CityId> owned;
  std::vector<CityId> neutral;
  for (const City& city : world.cities) {
    if (!is_middling(city)) continue;
    (city.nation == NationId::none ? neutral : owned).push_back(city.id);
    if (city.nation != NationId::none) models.push_back(city);
  }
  Stream stream = stream_for(world, "RaiseNPCNation");
  stream.shuffle(neutral);

  const auto anywhere = [](const City&) { return true; };
  const std::vector<int> from_owned = steps_from(world, owned, anywhere);
  const int officers = mean_officer_count(world);
  std::vector<CityId> founded;
  std::vector<std::string> names;
  for (const CityId id : neutral) {
    const int index = number_of(id) - 1;
    if (from_owned[index] < 3 || steps_from(world, founded, anywhere)[index] < 2) continue;
    build_up(world.city(id), models);
    raise_local_nation(draft, world.city(id), officers, stream);
    founded.push_back(id);
    names.push_back(marked(world.city(id)));
  }
  if (!names.empty()) {
    draft.log(fmt::format("Local lords raise their own banners in {}.", listed(names)), great_news);
  }
}

void block_scouting(Draft& draft, bool blocked, std::optional<bool> fixed) {
  for (Nation& nation : draft.world.nations) nation.scout_blocked = blocked;
  if (fixed) draft.world.block_change_scout = *fixed;
}

void reset_officer_locks(Draft& draft) {
  for (Nation& nation : draft.world.nations) nation.chief_lock = false;
  for (City& city : draft.world.cities) city.officer_lock = false;
}

}  // namespace guandu::world
