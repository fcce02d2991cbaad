// A party's gold and goods, kept by the manual's prices rather than by the rules' code.
#pragma once

#include <span>
#include <string>

#include "tests/sim/core/oracles/true_battle.hpp"
#include "tests/sim/core/oracles/true_save.hpp"

namespace guandu::sim {

struct Deed {
  std::string account_id;
  const v1::Command* command;
};

// One commit has turned `before` into `after`, and stored receipts for `deeds`. `battle` is the one
// that was open before it, or else the one that it opened.
void audit_campaign(const TrueSave& before, const TrueSave& after, std::span<const Deed> deeds,
                    const TrueBattle* battle, Report& report);

}  // namespace guandu::sim
