#pragma once

#include <memory>
#include <span>

#include "guandu/v1/records.pb.h"
#include "shared/base/ids.hpp"
#include "shared/conquest/offers.hpp"
#include "shared/content/pack.hpp"

namespace guandu::server {

inline constexpr unsigned conquest_seat_count = 16;
// One for each seat, then the onlookers'.
inline constexpr unsigned conquest_view_count = conquest_seat_count + 1;

// Two weeks, for a month or a battle.
inline constexpr std::uint32_t longest_wait_in_minutes = 20'160;

std::span<const SeatId> conquest_seats();

// A conquest as its room holds it. It keeps to the content that it began with.
struct Realm {
  std::shared_ptr<const Pack> pack;
  world::World world;
  // It has a desk for each seat that is taken.
  v1::ConquestRecord record;
  v1::Seating seating;

  const WorldScenario& scenario() const { return pack->worlds.at(record.world_id()); }
  const WorldMap& map() const { return pack->maps.at(scenario().map_id); }
  // Names the month.
  std::uint32_t decision() const;

  // Null if there is none.
  const v1::DeskRecord* desk_at(SeatId seat) const;
  v1::DeskRecord* desk_at(SeatId seat);
  const v1::DeskRecord* desk_of(NationId nation) const;
  conquest::Agenda agenda_of(const v1::Desk& desk) const;
  bool has_leaders() const;
  // One bit for each leader who is not ready, while orders are taken.
  std::uint32_t awaited_seats() const;
};

// A newcomer's, with advisers at work.
v1::DeskRecord new_desk(SeatId seat);

}  // namespace guandu::server
