#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/base/rejection.hpp"
#include "shared/campaign/progress.hpp"

namespace guandu::campaign {

// Someone of the party, as the camp shows them.
struct Member {
  // The roster key.
  std::string key;
  std::string name;
  Career career;
  Sheet sheet;
  // Only these can change equipment.
  bool in_next_battle = false;
};

// The coming battle's officers, then the others who have joined.
std::vector<Member> members_of(const Progress& progress, const Pack& pack);

// A piece in the inventory, or else one that a member wears.
struct GearPlace {
  Serial serial = Serial::none;
  std::string member;
  Slot slot = Slot::weapon;
};

// Unset when the smith cannot do the job.
std::optional<int> enhance_price(const Gear& gear, const Definitions& defs);
std::optional<int> repair_price(const Gear& gear, const Definitions& defs);

// Each changes nothing when it refuses.
Verdict outfit(Progress& progress, const Pack& pack, const std::string& member, Slot slot,
               Serial serial);
Verdict enhance(Progress& progress, const Pack& pack, const GearPlace& place);
Verdict repair(Progress& progress, const Pack& pack, const GearPlace& place);

}  // namespace guandu::campaign
