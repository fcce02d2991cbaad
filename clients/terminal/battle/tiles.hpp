#pragma once

#include <string>
#include <vector>

#include "clients/terminal/battle/draft.hpp"

namespace guandu::terminal {

// How one cell looks. Colour only ever repeats what `mark` and `face` say.
struct Tile {
  // One column: what the cell means for the order in hand, or a unit's side and state.
  std::string mark = " ";
  // Two columns: a unit's initials, an object or the terrain.
  std::string face = "  ";
  // One column: the way that a unit looks.
  std::string arrow = " ";
  // A unit's health, where there is room for it.
  std::string caption;
  Style style;
  int mark_ink = -1;
};

// Row by row. `seat` is null for an onlooker.
std::vector<Tile> lay_tiles(const v1::BattleView& view, const v1::Seat* seat, const Draft& draft,
                            std::optional<Spot> pointed);

// What the marks on the field mean.
Prose tile_legend();

}  // namespace guandu::terminal
