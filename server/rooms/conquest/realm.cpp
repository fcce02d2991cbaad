#include "server/rooms/conquest/realm.hpp"

#include "proto/codec/world_orders.hpp"

namespace guandu::server {

std::span<const SeatId> conquest_seats() {
  static constexpr auto seats = [] {
    std::array<SeatId, conquest_seat_count> all{};
    for (unsigned number = 0; number < all.size(); ++number)
      all.at(number) = static_cast<SeatId>(number);
    return all;
  }();
  return seats;
}

std::uint32_t Realm::decision() const {
  return (12 * static_cast<std::uint32_t>(world.years_played())) + world.date.month;
}

const v1::DeskRecord* Realm::desk_at(SeatId seat) const {
  return find_where(record.desks(), &v1::DeskRecord::seat, number_of(seat));
}

v1::DeskRecord* Realm::desk_at(SeatId seat) {
  return find_where(*record.mutable_desks(), &v1::DeskRecord::seat, number_of(seat));
}

const v1::DeskRecord* Realm::desk_of(NationId nation) const {
  const auto led = [](const v1::DeskRecord& desk) {
    return static_cast<NationId>(desk.desk().nation_id());
  };
  return nation == NationId::none ? nullptr : find_where(record.desks(), led, nation);
}

conquest::Agenda Realm::agenda_of(const v1::Desk& desk) const {
  conquest::Agenda agenda{world, static_cast<NationId>(desk.nation_id())};
  for (const v1::QueuedOrder& queued : desk.orders()) {
    std::optional<world::Order> order = codec::decode_world_order(queued.order());
    if (order && agenda.commands(order->officer)) agenda.orders.push_back(std::move(*order));
  }
  return agenda;
}

bool Realm::has_leaders() const {
  return std::ranges::any_of(record.desks(),
                             [](const auto& desk) { return desk.desk().nation_id() != 0; });
}

std::uint32_t Realm::awaited_seats() const {
  std::uint32_t seats = 0;
  if (record.stage() != v1::CONQUEST_STAGE_ORDERS) return seats;
  for (const v1::DeskRecord& desk : record.desks()) {
    if (desk.desk().nation_id() != 0 && !desk.ready()) seats |= 1U << desk.seat();
  }
  return seats;
}

v1::DeskRecord new_desk(SeatId seat) {
  v1::DeskRecord desk;
  desk.set_seat(number_of(seat));
  desk.mutable_desk()->mutable_stance()->set_advisers(true);
  return desk;
}

}  // namespace guandu::server
