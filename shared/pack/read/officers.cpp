#include "shared/pack/read/catalog.hpp"
#include "shared/pack/read/shapes.hpp"
#include "shared/pack/read/values.hpp"

namespace guandu::pack {
namespace {

Officer read_officer(const Node& entry, Object& object, const Catalog& catalog) {
  Officer officer{.name = entry.key_as_id()};
  assign(officer.name, object["name"].filled_text());
  assign(officer.faction, object["faction"].text());
  officer.class_id = catalog.classes.read(object["class_id"].required());
  officer.level = catalog.read_level(object["level"], 1);
  officer.exp = catalog.read_exp(object["exp"]);
  officer.base = read_base(object["base"]);
  officer.growth_bonus =
      read_stats(object["growth_bonus"], -limits::growth_bonus, limits::growth_bonus);
  officer.skills = catalog.skills.read_set(object["skills"]);
  officer.auto_skill = read_auto_skill(object["auto_skill"]);
  Object equipment = object["equipment"].object(shapes::equipment);
  for (const Slot slot : all_slots) {
    const Node item = equipment[key_of(slot)];
    if (item.is_empty()) continue;
    officer.equipment[slot] = catalog.items.read(item);
    catalog.check_worn(item, slot, officer.equipment[slot], officer.class_id);
  }
  return officer;
}

}  // namespace

void read_officers(const Node& file, Catalog& catalog) {
  read_table(
      file, shapes::officer, catalog.officers, catalog.defs.officers,
      [&](const Node& entry, Object& object) { return read_officer(entry, object, catalog); });
}

}  // namespace guandu::pack
