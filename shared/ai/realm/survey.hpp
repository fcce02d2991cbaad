// What a nation's council knows of the map. All of it is public, and none of it is anybody's
// orders.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "shared/world/state.hpp"

namespace guandu::ai {

// Two armies' chances go roughly by the product of what each can take and what it deals.
struct Might {
  std::int64_t endurance = 0;
  std::int64_t blows = 0;

  void add(const Stats& stats);
  std::int64_t value() const { return endurance * blows; }
};

class Survey {
 public:
  using Officers = std::vector<const world::Officer*>;

  explicit Survey(const world::World& world);

  const world::World& world() const { return world_; }
  const Officers& serving(NationId nation) const;
  const Officers& free_in(CityId city) const { return at(city).free; }
  // The owner's officers who are fit for a battle, the largest crew first.
  const Officers& armed_in(CityId city) const { return at(city).armed; }
  std::int64_t defence_of(CityId city) const { return at(city).defence; }
  // If only these of its officers stayed.
  std::int64_t defence_of(CityId city, std::span<const world::Officer* const> staying) const;
  // The mightiest army that stands one road away, other than the owner's and that in `but`.
  std::int64_t threat_to(CityId city, CityId but = CityId::none) const;

 private:
  struct Place {
    Officers free;
    Officers armed;
    std::int64_t defence = 0;
    std::int64_t army = 0;
  };

  const Place& at(CityId city) const { return places_[number_of(city) - 1]; }

  const world::World& world_;
  std::vector<Place> places_;
  // In the order of the world's nations.
  std::vector<Officers> serving_;
};

// Of the first `most` of them.
Might might_of(std::span<const world::Officer* const> officers, std::size_t most);

}  // namespace guandu::ai
