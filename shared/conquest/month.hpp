// A conquest's month, from locked orders to the next date.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "shared/conquest/fights.hpp"
#include "shared/world/draft.hpp"

namespace guandu::conquest {

// A siege as the chronicle and the map tell of it.
struct Clash {
  struct Side {
    NationId nation = NationId::none;
    std::string nation_name;
    std::vector<std::string> officer_names;
    int soldiers = 0;
    int losses = 0;
  };

  CityId city = CityId::none;
  // By team: the attacker is the player's.
  std::array<Side, 2> sides;
  bool captured = false;
  std::optional<autobattle::Record> playback;
};

// Before it is fought.
Clash clash_of(const world::World& world, const Siege& siege, const Armies& armies);

struct OrderReport {
  NationId nation = NationId::none;
  OfficerId officer = OfficerId::none;
  bool done = false;
  std::string text;
};

struct Month {
  // By ascending officer, all of whom serve a nation.
  std::vector<world::Order> orders;
  // The sieges that were fought in battle rooms. The others are auto-battles.
  std::map<CityId, SiegeResult> fought;
  // The nations that people lead. Only for them are reports written and auto-battles kept.
  std::set<NationId> people;
};

struct MonthReport {
  std::vector<Clash> clashes;
  std::vector<OrderReport> orders;
};

// The world of `scenario` in its first month. The error names the row and action that halted it.
Result<world::Draft, std::string> found_conquest(const Pack& pack, const WorldScenario& scenario,
                                                 const Seed& seed);

// Battles, then the orders of those who stayed at home, then the calendar. Throws world::Halt.
MonthReport play_month(world::Draft& draft, const LevyClasses& classes, const Month& month);

}  // namespace guandu::conquest
