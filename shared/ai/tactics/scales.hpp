#pragma once

#include <vector>

#include "shared/ai/tactics/goals.hpp"
#include "shared/ai/tactics/temper.hpp"

namespace guandu::ai {

// What wounds and defeats are worth. A unit counts for more the harder it hits, and for much more
// if the battle hangs on it. HP counts as a share of the whole, so levels do not skew anything.
class Scales {
 public:
  Scales(const battle::View& view, const Goals& goals);

  Worth of_hp(const battle::Unit& unit, int hp) const {
    return weight_of(unit) * hp * 7 / (10 * Worth{unit.stat(Stat::hp)});
  }
  // Beyond its HP.
  Worth of_defeat(const battle::Unit& unit) const;
  Worth of_mp(const battle::Unit& unit, int mp) const {
    return a_unit * mp / (3 * Worth{std::max(1, unit.stat(Stat::mp))});
  }

 private:
  Worth weight_of(const battle::Unit& unit) const {
    return weights_[static_cast<std::size_t>(unit.id)];
  }

  const Goals& goals_;
  // By unit id.
  std::vector<Worth> weights_;
};

}  // namespace guandu::ai
