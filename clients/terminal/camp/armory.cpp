#include <fmt/core.h>

#include <algorithm>

#include "clients/terminal/camp/tabs.hpp"
#include "clients/terminal/ui/dialogs.hpp"
#include "clients/terminal/words.hpp"

namespace guandu::terminal {
namespace {

// `wearer` is empty for a piece in the inventory.
void add_smithing(Entries& entries, Visit& visit, const v1::Gear& gear, const std::string& wearer) {
  for (const v1::SmithOffer& offer : visit.view().save().armory().offers()) {
    const v1::GearPlace& place = offer.place();
    const bool matches = wearer.empty()
                             ? place.serial() == gear.serial()
                             : place.officer_id() == wearer && place.slot() == gear.item().slot();
    if (!matches) continue;
    v1::SaveCommand order;
    const auto add = [&](const std::string& job, int price) {
      entries.push_back({.label = job + gear_name(gear),
                         .action = camp_deed(visit, order),
                         .note = fmt::format("{} gold", price),
                         .id = job + place.SerializeAsString()});
    };
    *order.mutable_enhance()->mutable_place() = place;
    if (offer.has_enhance_price()) add("Enhance ", offer.enhance_price());
    *order.mutable_repair()->mutable_place() = place;
    if (offer.has_repair_price()) add("Repair ", offer.repair_price());
  }
}

Entries outfit_entries(Visit& visit, const v1::Officer& officer) {
  Entries entries;
  const auto add = [&](const std::string& verb, const v1::Gear& gear) {
    v1::SaveCommand order;
    order.mutable_outfit()->set_officer_id(officer.id());
    order.mutable_outfit()->set_slot(gear.item().slot());
    order.mutable_outfit()->set_serial(gear.serial());
    entries.push_back(
        {verb + gear_name(gear), camp_deed(visit, order), bonus_text(gear.bonuses())});
  };
  const auto& wearable = officer.wearable_serials();
  for (const v1::Gear& gear : visit.view().save().inventory().gear()) {
    if (std::find(wearable.begin(), wearable.end(), gear.serial()) != wearable.end())
      add("Equip ", gear);
  }
  for (const v1::Gear& gear : officer.sheet().equipment()) {
    add_smithing(entries, visit, gear, officer.id());
    if (officer.in_next_battle()) add("Take off ", gear);
  }
  if (entries.empty()) entries.push_back({"There is nothing to wear or to mend."});
  return entries;
}

Entry officer_entry(Visit& visit, const v1::Officer& officer) {
  const v1::Sheet& sheet = officer.sheet();
  Prose detail{{officer.name(), style::heading},
               {fmt::format("{}, level {}", sheet.class_name(), sheet.level())},
               {fmt::format("HP {}  MP {}", sheet.stats().hp(), sheet.stats().mp())}};
  append(detail, describe(sheet));
  if (!officer.in_next_battle()) detail.push_back({"Not in the coming battle", style::faint});
  return {.label = officer.name(),
          .action =
              [&visit, officer] {
                Shell& shell = visit.context().shell;
                shell.open<Picker>(shell, officer.name(), Prose(), outfit_entries(visit, officer));
              },
          .note = sheet.class_name(),
          .detail = detail,
          .id = officer.id()};
}

}  // namespace

Tab armory_tab(Visit& visit) {
  const v1::SaveView& save = visit.view().save();
  Entries entries{{"Officers"}};
  for (const v1::Officer& officer : save.armory().officers())
    entries.push_back(officer_entry(visit, officer));
  Entries smithing{{}, {"The smith, for spare gear"}};
  for (const v1::Gear& gear : save.inventory().gear()) add_smithing(smithing, visit, gear, "");
  if (smithing.size() > 2) entries.insert(entries.end(), smithing.begin(), smithing.end());
  return {entries};
}

}  // namespace guandu::terminal
