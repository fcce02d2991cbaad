// What an officer can be told to do with a month. A figure out of range is clamped.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "shared/world/state.hpp"

namespace guandu::world {

struct Develop {
  Work work = Work::agri;
};
struct Recruit {
  int crew = 0;
};
struct Move {
  CityId city = CityId::none;
};
struct Assign {
  OfficerId officer = OfficerId::none;
  CityId city = CityId::none;
  // A post or chief rank to grant as well, or 0.
  int rank = 0;
};
struct JoinTroop {
  OfficerId officer = OfficerId::none;
};
struct LeaveTroop {};
struct Trade {
  // To buy; negative to sell.
  int rice = 0;
};
struct PlaceBet {
  int bet = 0;
  std::vector<NationId> nations;
  int stake = 0;
};
struct Hire {
  OfficerId officer = OfficerId::none;
};
struct SetPolicy {
  int tax = 15;
  int bill = 100;
  std::optional<bool> scout_blocked;
};
struct Attack {
  CityId city = CityId::none;
  bool in_person = false;
};

using Deed = std::variant<Develop, Recruit, Move, Assign, JoinTroop, LeaveTroop, Trade, PlaceBet,
                          Hire, SetPolicy, Attack>;

struct Order {
  OfficerId officer = OfficerId::none;
  Deed deed;
};

}  // namespace guandu::world
