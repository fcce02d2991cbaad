#include "clients/terminal/battle/board.hpp"

#include <algorithm>

#include "clients/terminal/battle/tiles.hpp"
#include "clients/terminal/battle/units.hpp"
#include "clients/terminal/ui/text.hpp"

namespace guandu::terminal {
namespace {

// Where cells lie on the screen. Walls get a column and a row of their own between cells.
struct Layout {
  Spot tile;
  int gap = 0;

  Spot pitch() const { return {tile.x + gap, tile.y + gap}; }
  Spot capacity(const Pane& pane) const {
    return {std::max(1, (pane.width() - gap) / pitch().x),
            std::max(1, (pane.height() - gap) / pitch().y)};
  }
};

Layout layout_for(const Pane& pane, const v1::BattleView& view) {
  const int gap = view.board().walls().empty() ? 0 : 1;
  const Layout roomy{{5, 2}, gap};
  const Spot room = roomy.capacity(pane);
  if (room.x >= view.board().width() && room.y >= view.board().height()) return roomy;
  return {{has_sight(view) ? 4 : 3, 1}, gap};
}

// Moves the first cell on show no further than keeps a margin round the cursor.
int scrolled(int first, int cursor, int shown, int total) {
  const int margin = std::min(3, (shown - 1) / 2);
  first = std::clamp(first, cursor + margin + 1 - shown, cursor - margin);
  return std::clamp(first, 0, total - shown);
}

void draw_tile(const Pane& pane, const Tile& tile, bool pointed) {
  Style look = tile.style;
  look.reverse = pointed;
  pane.put(0, 0, fit(tile.mark + tile.face + tile.arrow, 5), look);
  pane.put(0, 1, fit(" " + tile.caption, 5),
           {.ink = look.ink, .paper = look.paper, .reverse = pointed});
  if (!pointed) look.ink = tile.mark_ink;
  pane.put(0, 0, tile.mark, look);
}

void draw_wall(const Pane& pane, const Layout& layout, Spot at, v1::Facing side) {
  const Spot pitch = layout.pitch();
  const int left = (at.x + (side == v1::FACING_EAST)) * pitch.x;
  const int top = (at.y + (side == v1::FACING_SOUTH)) * pitch.y;
  const bool upright = side == v1::FACING_EAST || side == v1::FACING_WEST;
  const int length = upright ? pitch.y : pitch.x;
  for (int step = 0; step <= length; ++step) {
    pane.put(left + (upright ? 0 : step), top + (upright ? step : 0), "█", {.ink = 250});
  }
}

}  // namespace

void Board::draw(const Pane& pane, const Visit& visit, const Draft& draft) {
  const v1::BattleView& view = visit.view().battle();
  const v1::Board& board = view.board();
  if (board.cells().empty() || board.cells_size() != board.width() * board.height()) return;
  // A column on either side is kept for the arrows that point to the rest.
  const Pane inner = pane.part(1, 0, pane.width() - 2, pane.height());
  const Layout layout = layout_for(inner, view);
  const Spot pitch = layout.pitch();
  const Spot shown{std::min(layout.capacity(inner).x, board.width()),
                   std::min(layout.capacity(inner).y, board.height())};
  corner_ = {scrolled(corner_.x, draft.cursor.x, shown.x, board.width()),
             scrolled(corner_.y, draft.cursor.y, shown.y, board.height())};
  const Spot size{shown.x * pitch.x + layout.gap, shown.y * pitch.y + layout.gap};
  const Spot origin{(inner.width() - size.x) / 2, (inner.height() - size.y) / 2};
  const Pane field = inner.part(origin.x, origin.y, size.x, size.y);

  const std::vector<Tile> tiles = lay_tiles(view, visit.seat(), draft, visit.pointed());
  for (int y = 0; y < shown.y; ++y) {
    for (int x = 0; x < shown.x; ++x) {
      const Spot cell{corner_.x + x, corner_.y + y};
      draw_tile(field.part(x * pitch.x + layout.gap, y * pitch.y + layout.gap, layout.tile.x,
                           layout.tile.y),
                tiles[cell.y * board.width() + cell.x], cell == draft.cursor);
    }
  }
  for (const v1::Wall& wall : board.walls()) {
    draw_wall(field, layout, {wall.cell().x() - corner_.x, wall.cell().y() - corner_.y},
              wall.side());
  }

  const int right = origin.x + size.x + 1;
  const int middle = pane.height() / 2;
  if (corner_.x > 0) pane.put(origin.x, middle, "◀", style::heading);
  if (corner_.x + shown.x < board.width()) pane.put(right, middle, "▶", style::heading);
  if (corner_.y > 0) pane.put(right, origin.y, "▲", style::heading);
  if (corner_.y + shown.y < board.height())
    pane.put(right, origin.y + size.y - 1, "▼", style::heading);
}

}  // namespace guandu::terminal
