#include "server/rooms/conquest/desks.hpp"

#include "proto/codec/conquest_records.hpp"
#include "proto/codec/values.hpp"
#include "proto/codec/world_orders.hpp"
#include "server/rooms/seating.hpp"
#include "shared/world/orders/wording.hpp"

namespace guandu::server {
namespace {

v1::Error incomplete_conquest_command() {
  return error_for(Refusal::bad_request, "That is no complete conquest command.");
}

MaybeError join_conquest(Realm& realm, const v1::Account& account, const v1::TakeSeat& request) {
  if (MaybeError error = take_seat(realm.seating, conquest_seats(), account, request)) return error;
  const SeatId seat = *seat_of(realm.seating, account.id());
  find_seat(realm.seating, seat)->set_team(v1::TEAM_PLAYER);
  *realm.record.add_desks() = new_desk(seat);
  return std::nullopt;
}

// Without a timer, somebody who has gone for good would hold up everybody.
MaybeError unseat(Realm& realm, SeatId sender, std::uint32_t number) {
  if (first_person(realm.seating)->number() != number_of(sender))
    return error_for(Refusal::host_only);
  const auto seat = static_cast<SeatId>(std::min(number, conquest_seat_count));
  if (seat == sender || find_seat(realm.seating, seat) == nullptr) {
    return error_for(Refusal::bad_request, "Nobody else has that seat.");
  }
  give_up_seat(realm, seat);
  return std::nullopt;
}

Verdict lead(const Realm& realm, v1::Desk& desk, NationId nation) {
  if (realm.record.stage() == v1::CONQUEST_STAGE_OVER) return Rejection::wrong_stage;
  if (desk.nation_id() != 0) return Rejection::already_leading;
  const world::Nation* found = realm.world.find(nation);
  if (found == nullptr || found->invader || realm.desk_of(nation) != nullptr)
    return Rejection::nation_taken;
  desk.set_nation_id(number_of(nation));
  desk.clear_fallen_nation();
  desk.clear_reports();
  return allowed;
}

Verdict queue_order(const Realm& realm, v1::Desk& desk, const world::Order& order) {
  const conquest::Agenda agenda = realm.agenda_of(desk);
  if (const Verdict refusal = agenda.check(order)) return refusal;
  desk.clear_orders();
  for (const world::Order& given : agenda.with(order)) {
    v1::QueuedOrder& queued = *desk.add_orders();
    *queued.mutable_order() = codec::encode_world_order(given);
    queued.set_summary(world::summary_of(realm.world, given));
  }
  return allowed;
}

Verdict cancel_order(v1::Desk& desk, std::uint32_t officer_id) {
  auto& orders = *desk.mutable_orders();
  const auto found = std::find_if(orders.begin(), orders.end(), [&](const v1::QueuedOrder& queued) {
    return queued.order().officer_id() == officer_id;
  });
  if (found == orders.end()) return Rejection::no_change;
  orders.erase(found);
  return allowed;
}

Verdict plan_the_month(const Realm& realm, v1::DeskRecord& desk, const v1::Command& sent) {
  const v1::ConquestCommand& command = sent.conquest();
  if (desk.desk().nation_id() == 0) return Rejection::no_nation;
  if (sent.decision() != realm.decision()) return Rejection::late_decision;
  if (realm.record.stage() != v1::CONQUEST_STAGE_ORDERS) return Rejection::wrong_stage;
  if (command.has_cancel())
    return cancel_order(*desk.mutable_desk(), command.cancel().officer_id());
  if (command.has_order()) {
    return queue_order(realm, *desk.mutable_desk(), *codec::decode_world_order(command.order()));
  }
  desk.set_ready(command.set_ready().ready());
  return allowed;
}

}  // namespace

MaybeError obey(Realm& realm, const v1::Account& sender, const v1::Command& command) {
  if (command.has_take_seat()) return join_conquest(realm, sender, command.take_seat());
  const std::optional<SeatId> seat = seat_of(realm.seating, sender.id());
  if (!seat) return error_for(Refusal::not_seated);
  if (command.table().has_kick()) return unseat(realm, *seat, command.table().kick().seat());
  if (command.has_leave_seat()) {
    give_up_seat(realm, *seat);
    return std::nullopt;
  }

  const v1::ConquestCommand& given = command.conquest();
  if (given.kind_case() == v1::ConquestCommand::KIND_NOT_SET) return incomplete_conquest_command();
  if (given.has_order() && !codec::decode_world_order(given.order()))
    return incomplete_conquest_command();
  v1::DeskRecord& desk = *realm.desk_at(*seat);
  if (given.has_set_stance()) {
    v1::Stance& stance = *desk.mutable_desk()->mutable_stance() = given.set_stance();
    stance.DiscardUnknownFields();
    return std::nullopt;
  }
  const Verdict refusal = given.has_lead() ? lead(realm, *desk.mutable_desk(),
                                                  static_cast<NationId>(given.lead().nation_id()))
                                           : plan_the_month(realm, desk, command);
  return refusal ? MaybeError(codec::to_proto(*refusal)) : std::nullopt;
}

void give_up_seat(Realm& realm, SeatId seat) {
  vacate(realm.seating, seat);
  auto& desks = *realm.record.mutable_desks();
  desks.erase(std::find_if(desks.begin(), desks.end(), [&](const v1::DeskRecord& desk) {
    return desk.seat() == number_of(seat);
  }));
}

Result<v1::Offers, v1::Error> offers_for(const Realm& realm, const v1::Account& asker,
                                         const v1::OffersQuery& query) {
  const std::optional<SeatId> seat = seat_of(realm.seating, asker.id());
  if (!seat) return error_for(Refusal::not_seated);
  const conquest::Agenda agenda = realm.agenda_of(realm.desk_at(*seat)->desk());
  if (agenda.nation == NationId::none) return codec::to_proto(Rejection::no_nation);
  const std::optional<world::Order> named = codec::decode_world_order(query.order());
  if (query.has_order() && !named) return incomplete_conquest_command();
  const OfficerId officer = named ? named->officer : static_cast<OfficerId>(query.officer_id());
  if (!agenda.commands(officer)) return codec::to_proto(Rejection::not_your_officer);

  std::vector<conquest::Offer> offers;
  for (const world::Order& order :
       named ? std::vector{*named} : conquest::likely_orders(realm.world, officer)) {
    offers.push_back(conquest::appraise(agenda, order, realm.pack->defs));
  }
  return codec::describe_offers(offers);
}

}  // namespace guandu::server
