// A campaign of three small battles.
#pragma once

#include <memory>
#include <string>

#include "field.hpp"
#include "shared/campaign/story.hpp"

namespace guandu::test {

// The scenarios `one`, `two` and `three` fall in 184-5, 184-8 and 185-1. In each, A is the officer
// `cao`, B and C are `dun` and `yuan` if they have joined, and the only foe, z, falls to any
// blow. `cao` and `dun` have joined from the start.
struct Saga {
  Saga();

  Scenario& scenario(const std::string& id) const { return pack->scenarios.at(id); }
  // The current scenario if `id` is empty. The fighting has begun.
  Game march(const std::string& id = "") const;
  // Has A defeat z, and tells the save.
  void win(Game game);
  void win() { win(march()); }
  // Wins, and lets the months pass.
  void advance(Game game);
  void advance() { advance(march()); }
  // Gives the party a piece of gear, and returns its serial.
  Serial acquire(Gear gear);

  std::shared_ptr<Pack> pack = std::make_shared<Pack>();
  campaign::Progress progress;
};

}  // namespace guandu::test
