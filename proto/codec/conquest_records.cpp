#include "proto/codec/conquest_records.hpp"

#include "proto/codec/army_records.hpp"
#include "proto/codec/auto_battle.hpp"
#include "proto/codec/values.hpp"
#include "proto/codec/world_orders.hpp"
#include "shared/world/words.hpp"

namespace guandu::codec {
namespace {

void set_army(v1::Army& out, const conquest::Clash::Side& side) {
  out.set_nation_id(number_of(side.nation));
  out.set_nation_name(side.nation_name);
  out.mutable_officer_names()->Add(side.officer_names.begin(), side.officer_names.end());
  out.set_soldiers(side.soldiers);
  out.set_losses(side.losses);
}

}  // namespace

v1::SiegeResult to_record(const conquest::SiegeResult& result) {
  const auto& [attackers, defenders] = result.lost;
  v1::SiegeResult out;
  out.set_captured(result.captured);
  out.mutable_attackers_lost()->Add(attackers.begin(), attackers.end());
  out.mutable_defenders_lost()->Add(defenders.begin(), defenders.end());
  return out;
}

conquest::SiegeResult from_record(const v1::SiegeResult& record) {
  const auto listed = [](const auto& lost) { return std::vector<int>(lost.begin(), lost.end()); };
  return {record.captured(), {listed(record.attackers_lost()), listed(record.defenders_lost())}};
}

void note_calendar(v1::ConquestRecord& record, const world::World& world, const Flags& flags) {
  *record.mutable_date() = to_proto(world.date);
  record.set_last_event_id(world.last_event_id);
  record.clear_world_flags();
  add_flags(*record.mutable_world_flags(), flags);
}

world::World calendar_of(const v1::ConquestRecord& record) {
  return {.date = {record.date().year(), record.date().month()},
          .last_event_id = record.last_event_id()};
}

v1::Clash describe_clash(const conquest::Clash& clash) {
  v1::Clash out;
  out.set_city_id(number_of(clash.city));
  set_army(*out.mutable_attacker(), clash.sides[index_of(Team::player)]);
  set_army(*out.mutable_defender(), clash.sides[index_of(Team::enemy)]);
  out.set_captured(clash.captured);
  if (clash.playback) *out.mutable_playback() = describe_auto_battle(*clash.playback);
  return out;
}

v1::Offers describe_offers(const std::vector<conquest::Offer>& offers) {
  v1::Offers out;
  for (const conquest::Offer& offer : offers) {
    v1::Offer& entry = *out.add_offers();
    *entry.mutable_order() = encode_world_order(offer.order);
    entry.set_summary(offer.summary);
    if (offer.refusal) *entry.mutable_refusal() = to_proto(*offer.refusal);
    entry.set_gold(offer.cost.gold);
    entry.set_rice(offer.cost.rice);
    entry.set_effect(offer.effect);
    if (offer.percent) entry.set_percent(*offer.percent);
    entry.set_most(offer.most);
  }
  for (int rank = world::post_ranks.min; rank <= world::chief_ranks.max; ++rank) {
    v1::RankName& entry = *out.add_ranks();
    entry.set_rank(rank);
    entry.set_name(std::string(world::rank_name(rank)));
  }
  *out.mutable_tax() = to_proto(world::tax_range);
  *out.mutable_bill() = to_proto(world::bill_range);
  return out;
}

}  // namespace guandu::codec
