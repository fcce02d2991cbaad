#include <fmt/core.h>

#include "clients/terminal/camp/tabs.hpp"
#include "clients/terminal/ui/dialogs.hpp"
#include "clients/terminal/words.hpp"

namespace guandu::terminal {
namespace {

Entry ware_entry(Visit& visit, const v1::Ware& ware) {
  v1::SaveCommand order;
  order.mutable_buy()->set_item_id(ware.item().id());
  Entry entry{.label = ware.item().name(),
              .action = camp_deed(visit, order),
              .note = fmt::format("{} gold", ware.price()),
              .detail = describe(ware.item()),
              .id = "buy " + ware.item().id()};
  if (ware.has_stock()) entry.detail.push_back({fmt::format("{} in stock", ware.stock())});
  if (ware.has_stock() && ware.stock() == 0) entry.note = "sold out";
  if (ware.locked()) entry.note = "locked";
  return entry;
}

// Something in the inventory, for sale if the shop bids for it.
Entry holding_entry(Visit& visit, const std::string& label, const v1::Item& item,
                    std::uint32_t serial) {
  Entry entry{
      .label = label, .detail = describe(item), .id = fmt::format("sell {} {}", item.id(), serial)};
  for (const v1::Bid& bid : visit.view().save().shop().bids()) {
    if (serial != 0 ? bid.sell().serial() != serial : bid.sell().item_id() != item.id()) continue;
    v1::SaveCommand order;
    *order.mutable_sell() = bid.sell();
    entry.note = fmt::format("{} gold", bid.price());
    entry.action = [&visit, name = item.name(), price = entry.note,
                    sell = camp_deed(visit, order)] {
      confirm(visit.context().shell, "Sell " + name, "The shop pays " + price + ".", sell);
    };
  }
  return entry;
}

}  // namespace

Tab shop_tab(Visit& visit) {
  const v1::SaveView& save = visit.view().save();
  Entries entries{{save.shop().wares().empty() ? "Nothing is for sale" : "Buy"}};
  for (const v1::Ware& ware : save.shop().wares()) entries.push_back(ware_entry(visit, ware));
  const v1::Inventory& held = save.inventory();
  const bool bare = held.consumables().empty() && held.gear().empty();
  entries.insert(entries.end(), {{}, {bare ? "Your baggage is empty" : "Sell from your baggage"}});
  for (const v1::Stack& stack : held.consumables()) {
    entries.push_back(holding_entry(
        visit, fmt::format("{} x{}", stack.item().name(), stack.count()), stack.item(), 0));
  }
  for (const v1::Gear& gear : held.gear()) {
    entries.push_back(holding_entry(visit, gear_name(gear), gear.item(), gear.serial()));
  }
  return {entries};
}

}  // namespace guandu::terminal
