#pragma once

#include "clients/terminal/battle/draft.hpp"
#include "clients/terminal/visit.hpp"

namespace guandu::terminal {

// Draws the field, and scrolls it to keep the cursor in view.
class Board {
 public:
  void draw(const Pane& pane, const Visit& visit, const Draft& draft);

 private:
  // The top left cell on show.
  Spot corner_;
};

}  // namespace guandu::terminal
