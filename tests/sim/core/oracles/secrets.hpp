// What a side may know of a battle, worked out from the true state by the manual's rules of sight.
// It never asks who has what in view.
#pragma once

#include <optional>
#include <string>

#include "guandu/v1/wire.pb.h"
#include "shared/battle/state.hpp"

namespace guandu::sim {

bool has_hidden_foe(const battle::State& state, std::optional<Team> side);

// These give what has leaked, or nothing.
std::string leak_in_view(const v1::BattleView& shown, const battle::State& state,
                         std::optional<Team> side);
std::string leak_in_cues(const v1::Diff& diff, const battle::State& before,
                         const battle::State& after, std::optional<Team> side);
// `shown` is what the asker held when the answer came.
std::string leak_in_answer(const v1::ServerMessage& answer, const v1::BattleView& shown);

}  // namespace guandu::sim
