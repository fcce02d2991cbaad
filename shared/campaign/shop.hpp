#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/base/rejection.hpp"
#include "shared/campaign/progress.hpp"

namespace guandu::campaign {

struct Ware {
  std::string item_id;
  int price = 0;
  // What is left; unset when endless.
  std::optional<int> stock;
  bool locked = false;
};

// One consumable, or else one piece of gear.
struct Sale {
  std::string item_id;
  Serial serial = Serial::none;
};

// What the current scenario's shop shows to this party.
std::vector<Ware> wares_of(const Progress& progress, const Pack& pack);
// 0 for what the shop does not want, or the party does not hold.
int bid_for(const Progress& progress, const Pack& pack, const Sale& sale);

bool has_room_for(const Inventory& inventory, const std::string& item_id, const Item& item);

// Each changes nothing when it refuses.
Verdict buy(Progress& progress, const Pack& pack, const std::string& item_id);
Verdict sell(Progress& progress, const Pack& pack, const Sale& sale);

}  // namespace guandu::campaign
