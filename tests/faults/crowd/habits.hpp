// What a player under test does next. All of it is legal once, and little of it twice.
#pragma once

#include <optional>
#include <random>
#include <string>

#include "guandu/v1/wire.pb.h"

namespace guandu::test {

std::optional<std::uint32_t> seat_in(const v1::BattleView& view, const std::string& account_id);

// Unset while the game waits for somebody else, or for the orders of `unit_to_move`.
std::optional<v1::Command> plain_command(const v1::Snapshot& view, const std::string& account_id,
                                         std::mt19937& dice);
// 0 for none.
std::uint32_t unit_to_move(const v1::BattleView& view, const std::string& account_id);
v1::Command order_among(const v1::Options& options, const v1::BattleView& view, std::mt19937& dice);

}  // namespace guandu::test
