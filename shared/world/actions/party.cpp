#include "shared/world/actions/party.hpp"

#include <fmt/core.h>

namespace guandu::world {

void grant_gold(Draft& draft, int amount) { draft.ledger.gold_granted += amount; }

void grant_item(Draft& draft, const std::string& item_id, int count) {
  constexpr int most_a_month = 99;
  if (!draft.defs->items.contains(item_id)) throw Halt(fmt::format("unknown item `{}`", item_id));
  int& granted = draft.ledger.items_granted[item_id];
  granted = std::min(most_a_month, granted + std::min(count, most_a_month));
}

}  // namespace guandu::world
