#include "shared/pack/read/catalog.hpp"

#include <fmt/core.h>

#include "shared/army/career.hpp"
#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/values.hpp"

namespace guandu::pack {

bool Register::is_sound(std::string_view id, Keys keys) const {
  const Doubts* doubts = find_by_id(ids, id);
  return doubts != nullptr && doubts->spare(keys);
}

bool Register::check(const Node& node, std::string_view id, Finding finding) const {
  if (ids.contains(id)) return true;
  if (!complete) return false;
  node.report_unknown(finding, what, id, node.document().is_full() ? Names{} : names_in(ids));
  return false;
}

std::string Register::read(const Node& node) const {
  const auto id = node.id();
  if (id) check(node, *id);
  return id.value_or("");
}

std::vector<std::string> Register::read_list(const Node& node) const {
  std::vector<std::string> listed;
  for (const Node& element : node.list()) {
    std::string id = read(element);
    if (!id.empty()) listed.push_back(std::move(id));
  }
  return listed;
}

std::vector<std::string> Register::read_set(const Node& node) const {
  std::vector<std::string> listed;
  IdSet seen;
  for (const Node& element : node.list()) {
    std::string id = read(element);
    if (id.empty()) continue;
    if (seen.insert(id).second) {
      listed.push_back(std::move(id));
    } else {
      element.warn(fmt::format("the {} {} is listed twice", what, ticked(id)));
    }
  }
  return listed;
}

int Catalog::read_level(const Node& node, int otherwise) const {
  return node.integer(1, defs.rules.max_level).value_or(otherwise);
}

int Catalog::read_exp(const Node& node) const {
  return node.integer(0, defs.rules.exp_per_level - 1).value_or(0);
}

void Catalog::check_worn(const Node& node, Slot slot, const std::string& item_id,
                         const std::string& class_id) const {
  if (!items.is_sound(item_id, {"kind"})) return;
  const Item& item = defs.items.at(item_id);
  if (item.slot != slot) {
    node.fault(fmt::format("{} is of kind `{}`, so it does not go in the {} slot", ticked(item_id),
                           item.slot ? key_of(*item.slot) : "consumable", key_of(slot)));
  } else if (classes.is_sound(class_id, {"equipment_slots"}) &&
             items.is_sound(item_id, {"weapon_type", "armor_type", "accessory_type"}) &&
             !can_wear(defs.classes.at(class_id), item)) {
    node.mistake(fmt::format("the class {} cannot wear {}; its `equipment_slots.{}` lacks {}",
                             ticked(class_id), ticked(item_id), key_of(slot), ticked(item.type)));
  }
}

Catalog catalog_of(const Definitions& defs) {
  return {.defs = defs,
          .officers = Register::of("officer", defs.officers),
          .classes = Register::of("class", defs.classes),
          .skills = Register::of("skill", defs.skills),
          .items = Register::of("item", defs.items)};
}

}  // namespace guandu::pack
