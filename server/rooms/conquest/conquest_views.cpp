#include "server/rooms/conquest/conquest_views.hpp"

#include <utility>

#include "proto/codec/parts.hpp"
#include "proto/codec/values.hpp"
#include "proto/codec/world_view.hpp"
#include "server/rooms/seating.hpp"
#include "shared/world/census.hpp"

namespace guandu::server {
namespace {

v1::ConquestView describe_world(const Realm& realm) {
  v1::ConquestView view;
  *view.mutable_atlas() = codec::describe_atlas(realm.world, realm.map());
  *view.mutable_cities() = codec::describe_cities(realm.world);
  *view.mutable_nations() = codec::describe_nations(realm.world);
  *view.mutable_officers() =
      codec::describe_officers(realm.world, realm.map().classes, realm.pack->defs);
  *view.mutable_bets() = codec::describe_bets(realm.world);
  return view;
}

const v1::Desk& desk_shown(const Realm& realm, ViewIndex view) {
  const v1::DeskRecord* seated = realm.desk_at(static_cast<SeatId>(view));
  return seated == nullptr ? v1::Desk::default_instance() : seated->desk();
}

}  // namespace

ConquestViews::ConquestViews(const Realm& realm, const storage::StoredSave& stored,
                             std::string invitation)
    : invitation_(std::move(invitation)),
      table_(describe_table(realm, stored.row)),
      world_(describe_world(realm)),
      history_size_(stored.history_skipped) {
  for (ViewIndex view = 0; view < desks_.size(); ++view) desks_.at(view) = desk_shown(realm, view);
  for (const world::Notice& notice : stored.history) add_history(notice);
}

v1::ConquestView ConquestViews::describe_table(const Realm& realm,
                                               const storage::SaveRow& row) const {
  const v1::ConquestRecord& record = realm.record;
  v1::ConquestView view;
  v1::ConquestInfo& info = *view.mutable_info();
  info.set_name(row.name);
  info.set_world_id(record.world_id());
  info.set_world_title(realm.scenario().title);
  info.set_description(realm.scenario().description);
  info.set_invitation(invitation_);
  *info.mutable_settings() = record.settings();
  *info.mutable_war_begins() = codec::to_proto(realm.world.war_begins());

  v1::ConquestStatus& status = *view.mutable_status();
  status.set_stage(record.stage());
  status.set_decision(realm.decision());
  *status.mutable_date() = record.date();
  status.set_turns_at_ms(record.turns_at_ms());
  status.set_calendar_error(row.calendar_error);
  if (realm.world.is_over()) status.set_winner_id(number_of(world::sole_owner(realm.world)));
  status.set_invasion(realm.world.unity == world::Unity::invasion);
  status.set_hiring_policy_fixed(realm.world.block_change_scout);

  *view.mutable_seating() = with_free_seats(realm.seating, conquest_seats());
  *view.mutable_clashes() = record.clashes();
  v1::Leaders& leaders = *view.mutable_leaders();
  for (const v1::DeskRecord& desk : record.desks()) {
    if (desk.desk().nation_id() == 0) continue;
    v1::Leader& leader = *leaders.add_leaders();
    leader.set_seat(desk.seat());
    leader.set_nation_id(desk.desk().nation_id());
    leader.set_ready(desk.ready());
  }
  return view;
}

void ConquestViews::add_history(const world::Notice& notice) {
  if (history_.size() == storage::history_page) history_.erase(history_.begin());
  *history_.Add() = codec::describe_notice(++history_size_, notice);
}

v1::ConquestView ConquestViews::snapshot(ViewIndex view) const {
  v1::ConquestView whole = world_;
  whole.MergeFrom(table_);
  *whole.mutable_desk() = desks_.at(view);
  *whole.mutable_history() = history_;
  return whole;
}

void ConquestViews::update(const Realm& realm, const storage::SaveRow& row,
                           const world::Ledger* month, const Outlet& outlet) {
  v1::ConquestView patch;
  codec::copy_changed_parts(std::exchange(table_, describe_table(realm, row)), table_, patch);
  if (month != nullptr) {
    codec::copy_changed_parts(std::exchange(world_, describe_world(realm)), world_, patch);
    for (const world::Notice& notice : month->notices) add_history(notice);
    const auto fresh = std::min<std::ptrdiff_t>(std::ssize(month->notices), history_.size());
    patch.mutable_history()->Add(history_.end() - fresh, history_.end());
  }
  const bool is_news_to_all = patch.ByteSizeLong() > 0;
  for (ViewIndex view = 0; view < desks_.size(); ++view) {
    const v1::Desk& desk = desk_shown(realm, view);
    patch.clear_desk();
    if (desk.SerializeAsString() != desks_.at(view).SerializeAsString()) {
      *patch.mutable_desk() = desks_.at(view) = desk;
    }
    if (is_news_to_all || patch.has_desk()) outlet(view, patch);
  }
}

}  // namespace guandu::server
