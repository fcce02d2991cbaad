// Which of its skills a guard uses.
#pragma once

#include "shared/ai/guard/deeds.hpp"

namespace guandu::ai {

struct Pick {
  Deed deed;
  // What Duty::last_picks becomes once the deed is done.
  std::vector<std::uint32_t> last_picks;
};

// Unset if no picker is usable. The choice is the same again after the move that it calls for.
std::optional<Pick> choose_pick(const battle::View& view, const battle::Unit& guard,
                                std::span<const Mark> marks);

}  // namespace guandu::ai
