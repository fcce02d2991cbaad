#include "proto/codec/unit_view.hpp"

#include "proto/codec/battle_values.hpp"
#include "shared/battle/senses/sight.hpp"

namespace guandu::codec {
namespace {

using battle::Status;

// Sets the fields that differ from `old`, or all of them if there is no `old`.
void put_status(v1::Unit& out, const Status& now, const std::optional<Status>& old) {
  const auto differs = [&](auto field) { return !old || (*old).*field != now.*field; };
  if (differs(&Status::position)) put(*out.mutable_position(), now.position);
  if (differs(&Status::facing)) out.set_facing(to_proto(now.facing));
  if (differs(&Status::standing)) out.set_standing(to_proto(now.standing));
  if (differs(&Status::crouching)) out.set_crouching(now.crouching);
  if (differs(&Status::hp)) out.set_hp(now.hp);
  if (differs(&Status::mp)) out.set_mp(now.mp);
  if (differs(&Status::moved)) out.set_moved(now.moved);
  if (differs(&Status::acted)) out.set_acted(now.acted);
  if (differs(&Status::done)) out.set_done(now.done);
  if (differs(&Status::seat)) out.set_seat(number_of(now.seat));
}

void put_sheet(v1::Unit& out, const battle::View& view, const battle::Unit& unit) {
  *out.mutable_sheet() = describe_sheet(unit.ability.career, unit.sheet(), view.defs());
}

void put_sight(v1::Unit& out, const battle::View& view, const battle::Unit& unit) {
  if (!view.rules().has_sight()) return;
  const battle::Sight sight = battle::sight_of(view.map(), unit);
  v1::Sight& shown = *out.mutable_sight();
  add_all(shown.mutable_core(), sight.core);
  add_all(shown.mutable_edge(), sight.edge);
  if (view.rules().fog && unit.team() == view.side()) add_all(shown.mutable_around(), sight.around);
}

void put_records(v1::Unit& out, const battle::View& view, std::span<const battle::Record> shown) {
  if (!view.rules().stealth) return;
  v1::Records& records = *out.mutable_records();
  for (const battle::Record& record : shown) {
    v1::Record& held = *records.add_held() = to_proto(record);
    held.set_subject_id(view.alias_of(record.subject));
  }
}

}  // namespace

v1::Unit outline_unit(const battle::View& view, const battle::Unit& unit, const Status& status) {
  v1::Unit out;
  out.set_id(view.alias_of(unit.id));
  *out.mutable_identity() = to_proto(unit.identity);
  put_sheet(out, view, unit);
  put_status(out, view.status_shown(unit.team(), status), std::nullopt);
  return out;
}

v1::Unit describe_unit(const battle::View& view, const battle::Unit& unit) {
  v1::Unit out = outline_unit(view, unit, unit.status);
  put_sight(out, view, unit);
  put_records(out, view, view.records_shown(unit.team(), unit.mind.records));
  return out;
}

bool put_unit_patch(v1::Unit& out, const battle::View& view, const battle::Unit& unit,
                    const battle::UnitChange& before) {
  if (before.ability) put_sheet(out, view, unit);
  if (before.status) {
    put_status(out, view.status_shown(unit.team(), unit.status),
               view.status_shown(unit.team(), *before.status));
    if (out.has_position() || out.has_facing() || out.has_standing()) put_sight(out, view, unit);
  }
  if (before.mind) {
    const auto records = view.records_shown(unit.team(), unit.mind.records);
    if (records != view.records_shown(unit.team(), before.mind->records)) {
      put_records(out, view, records);
    }
  }
  if (!out.has_position() && out.ByteSizeLong() == 0) return false;
  out.set_id(view.alias_of(unit.id));
  return true;
}

}  // namespace guandu::codec
