#include "server/rooms/camp_orders.hpp"

#include "proto/codec/values.hpp"
#include "shared/campaign/armory.hpp"
#include "shared/campaign/shop.hpp"
#include "shared/campaign/story.hpp"

namespace guandu::server {
namespace {

MaybeError as_error(Verdict verdict) {
  return verdict ? MaybeError(codec::to_proto(*verdict)) : std::nullopt;
}

v1::Error incomplete() {
  return error_for(Refusal::bad_request, "That is no complete camp command.");
}

template <typename Job>
MaybeError visit_smith(Job job, const v1::GearPlace& place, campaign::Progress& progress,
                       const Pack& pack) {
  const auto slot = codec::from_proto(place.slot());
  if (place.serial() == 0 && !slot) return incomplete();
  return as_error(job(progress, pack,
                      {Serial{place.serial()}, place.officer_id(), slot.value_or(Slot::weapon)}));
}

}  // namespace

MaybeError check_say(const v1::SaveCommand& command, bool from_host, bool purse_locked) {
  if (from_host) return std::nullopt;
  if (command.has_start_battle() || command.has_choose() || command.has_lock_purse() ||
      command.has_rename() || command.has_set_difficulty()) {
    return error_for(Refusal::host_only);
  }
  if (purse_locked && !command.has_outfit()) return error_for(Refusal::purse_locked);
  return std::nullopt;
}

MaybeError carry_out_in_camp(const v1::SaveCommand& command, campaign::Progress& progress,
                             const Pack& pack) {
  using Kind = v1::SaveCommand;
  switch (command.kind_case()) {
    case Kind::kBuy: return as_error(campaign::buy(progress, pack, command.buy().item_id()));
    case Kind::kSell:
      return as_error(campaign::sell(progress, pack,
                                     {command.sell().item_id(), Serial{command.sell().serial()}}));
    case Kind::kOutfit: {
      const v1::Outfit& outfit = command.outfit();
      const auto slot = codec::from_proto(outfit.slot());
      if (!slot) return incomplete();
      return as_error(
          campaign::outfit(progress, pack, outfit.officer_id(), *slot, Serial{outfit.serial()}));
    }
    case Kind::kEnhance:
      return visit_smith(campaign::enhance, command.enhance().place(), progress, pack);
    case Kind::kRepair:
      return visit_smith(campaign::repair, command.repair().place(), progress, pack);
    case Kind::kChoose:
      return as_error(campaign::choose(progress, pack, command.choose().choice_id()));
    default: return incomplete();
  }
}

}  // namespace guandu::server
