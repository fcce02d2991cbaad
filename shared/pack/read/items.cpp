#include <fmt/core.h>

#include "shared/pack/read/catalog.hpp"
#include "shared/pack/read/shapes.hpp"
#include "shared/pack/read/values.hpp"

namespace guandu::pack {
namespace {

void read_effects(const Node& node, Item& item) {
  for (const Node& element : node.list()) {
    Object effect = element.object(shapes::effect);
    const auto type = effect["type"].required().one_of("effect", {"heal_hp", "heal_mp"});
    const auto amount = effect["amount"].required().integer(1, limits::stat);
    if (!type || !amount) continue;
    int& sum = *type == 0 ? item.heals_hp : item.heals_mp;
    if (sum + *amount > limits::stat) {
      element.fault(fmt::format("these effects add up to more than {}", limits::stat));
    } else {
      sum += *amount;
    }
  }
}

void read_consumable(Object& object, Item& item) {
  const Node effects = object["effects"].required();
  if (effects.is(Json::Kind::list) && effects.is_empty()) {
    effects.mistake(R"(a consumable needs an effect, such as {"type": "heal_hp", "amount": 20})");
  }
  read_effects(effects, item);
  item.range = read_range(object["range"]);
  object.warn_of_unread("a consumable");
}

void read_gear_item(Object& object, Slot slot, Item& item, const Catalog& catalog) {
  item.slot = slot;
  assign(item.type, object[fmt::format("{}_type", key_of(slot))].required().id());
  if (slot == Slot::weapon) {
    item.range = read_range(object["range"]);
    assign(item.noise, object["noise"].integer(0, limits::distance));
    item.fixed_damage = object["fixed_damage"].integer(0, limits::stat);
  }
  item.grants_skills = catalog.skills.read_set(object["grants_skills"]);
  item.bonuses = read_stats(object["bonuses"], -limits::stat, limits::stat);
  item.durability = object["durability"].integer(1, limits::durability);
  item.max_enhancement = object["max_enhancement"].integer(0, limits::enhancement);
  Item unused;
  read_effects(object["effects"], unused);
  if (unused.heals_hp + unused.heals_mp > 0) {
    object["effects"].warn("`effects` work only on a consumable; gear takes `bonuses`");
  }
  object.warn_of_unread(fmt::format("an item of kind `{}`", key_of(slot)));
}

Item read_item(const Node& entry, Object& object, const Catalog& catalog) {
  Item item{.name = entry.key_as_id()};
  assign(item.name, object["name"].filled_text());
  assign(item.description, object["description"].text());
  assign(item.price, object["price"].integer(0, limits::gold));
  const auto kind =
      object["kind"].required().one_of("item kind", {"weapon", "armor", "accessory", "consumable"});
  if (kind && *kind < all_slots.size()) {
    read_gear_item(object, all_slots.at(*kind), item, catalog);
  } else if (kind) {
    read_consumable(object, item);
  }
  return item;
}

}  // namespace

void read_items(const Node& file, Catalog& catalog) {
  read_table(file, shapes::item, catalog.items, catalog.defs.items,
             [&](const Node& entry, Object& object) { return read_item(entry, object, catalog); });
}

}  // namespace guandu::pack
