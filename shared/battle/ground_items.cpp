#include "shared/battle/ground_items.hpp"

#include "shared/battle/senses/exposure.hpp"

namespace guandu::battle {
namespace {

template <typename Piles>
auto find_pile(Piles& piles, Cell cell, const std::string& item_id) {
  return std::ranges::find_if(
      piles, [&](const Pile& pile) { return pile.cell == cell && pile.item.item_id == item_id; });
}

void put_down(Draft& draft, const Pile& pile) {
  std::vector<Pile>& piles = draft.objects().piles;
  const auto place = std::ranges::lower_bound(piles, pile_order(pile), {}, pile_order);
  if (place != piles.end() && pile_order(*place) == pile_order(pile)) {
    place->count += pile.count;
  } else {
    piles.insert(place, pile);
  }
}

void show_handling(Draft& draft, UnitId id, const std::string& item_id, bool picked_up) {
  draft.cue_about(id, Handled{id, draft.state().defs().items.at(item_id).name, picked_up});
  for (const Unit& observer : draft.state().units) survey_ground(draft, observer);
}

}  // namespace

void strew_ground(Draft& draft) {
  for (const PlacedItem& placed : draft.state().scenario->ground_items) {
    put_down(draft, {placed.cell, {.item_id = placed.item_id}, placed.count});
  }
}

Verdict check(const View& view, const Unit& unit, const PickUp& order) {
  const bool there = find_pile(view.piles(), unit.position(), order.item_id) != view.piles().end();
  return there ? allowed : Rejection::nothing_there;
}

void perform(Draft& draft, const PickUp& order) {
  const Unit& unit = draft.unit(order.unit);
  std::vector<Pile>& piles = draft.objects().piles;
  const auto pile = find_pile(piles, unit.position(), order.item_id);
  Inventory& inventory = draft.inventory(unit.team());
  if (draft.state().defs().items.at(order.item_id).slot) {
    store(inventory, pile->item);
  } else {
    ++inventory.consumables[order.item_id];
  }
  if (--pile->count == 0) piles.erase(pile);
  show_handling(draft, order.unit, order.item_id, true);
}

Verdict check(const View& view, const Unit&, const Drop& order) {
  const Inventory& inventory = view.inventory();
  const bool held = std::visit(
      Overloaded{
          [&](const std::string& item_id) { return inventory.consumables.contains(item_id); },
          [&](Serial serial) { return find_gear(inventory, serial) != nullptr; },
      },
      order.what);
  return held ? allowed : Rejection::item_not_held;
}

void perform(Draft& draft, const Drop& order) {
  const Unit& unit = draft.unit(order.unit);
  Inventory& inventory = draft.inventory(unit.team());
  const Gear item = std::visit(Overloaded{
                                   [&](const std::string& item_id) {
                                     remove_consumable(inventory, item_id);
                                     return Gear{.item_id = item_id};
                                   },
                                   [&](Serial serial) { return take_gear(inventory, serial); },
                               },
                               order.what);
  put_down(draft, {unit.position(), item});
  show_handling(draft, order.unit, item.item_id, false);
}

}  // namespace guandu::battle
