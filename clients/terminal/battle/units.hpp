#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "clients/terminal/ui/canvas.hpp"
#include "guandu/v1/battle.pb.h"

// Looking things up in a battle's view.
namespace guandu::terminal {

inline Spot spot_of(const v1::Cell& cell) { return {cell.x(), cell.y()}; }
v1::Cell cell_of(Spot spot);

template <typename Values, typename Value>
bool holds(const Values& values, const Value& value) {
  return std::find(values.begin(), values.end(), value) != values.end();
}
bool covers(const google::protobuf::RepeatedPtrField<v1::Cell>& cells, Spot spot);

inline bool is_fielded(const v1::Unit& unit) { return unit.standing() == v1::STANDING_FIELDED; }
// These two give null for nobody.
const v1::Unit* unit_with(const v1::BattleView& view, std::uint32_t id);
const v1::Unit* unit_at(const v1::BattleView& view, Spot spot);
const v1::Terrain& terrain_at(const v1::Board& board, Spot spot);

// An onlooker takes the blue side's part.
bool is_friend(const v1::BattleView& view, const v1::Unit& unit);
// `seat` is null for an onlooker.
bool is_own(const v1::Unit& unit, const v1::Seat* seat);
bool is_awaited(const v1::BattleView& view, const v1::Seat* seat);
// Whether it matters where units look.
bool has_sight(const v1::BattleView& view);
// The seat's units that can be given orders now, or placed.
std::vector<const v1::Unit*> ready_units(const v1::BattleView& view, const v1::Seat* seat);

}  // namespace guandu::terminal
