#include "proto/codec/answers.hpp"

#include "proto/codec/battle_values.hpp"
#include "proto/codec/orders.hpp"
#include "shared/battle/forecast.hpp"
#include "shared/battle/queries.hpp"

namespace guandu::codec {
namespace {

using battle::View;

void add_aliases(google::protobuf::RepeatedField<std::uint32_t>* out, const View& view,
                 const std::vector<UnitId>& units) {
  for (const UnitId unit : units) out->Add(view.alias_of(unit));
  std::sort(out->begin(), out->end());
}

void add_targets(google::protobuf::RepeatedPtrField<v1::Targets>* out, const View& view,
                 const std::vector<battle::Targets>& all) {
  for (const battle::Targets& targets : all) {
    v1::Targets& entry = *out->Add();
    entry.set_id(targets.id);
    add_aliases(entry.mutable_target_ids(), view, targets.units);
    add_all(entry.mutable_cells(), targets.cells);
    add_all(entry.mutable_directions(), targets.directions);
  }
}

v1::Options encode_options(const View& view, std::uint32_t unit, const battle::Options& options) {
  v1::Options out;
  out.set_unit_id(unit);
  for (const battle::Destination& destination : options.moves) {
    v1::Destination& move = *out.add_moves();
    *move.mutable_cell() = to_proto(destination.cell);
    move.set_cost(destination.cost);
    add_all(move.mutable_path(), destination.path);
    add_aliases(move.mutable_attack_target_ids(), view, destination.attack_targets);
    move.set_exposure(to_proto(destination.exposure));
  }
  add_aliases(out.mutable_attack_target_ids(), view, options.attack_targets);
  add_targets(out.mutable_skills(), view, options.skills);
  add_targets(out.mutable_items(), view, options.items);
  for (const auto& order : options.equips) *out.add_equips() = encode_order(view, order).equip();
  for (const auto& order : options.drops) *out.add_drops() = encode_order(view, order).drop();
  for (const auto& order : options.pick_ups) {
    *out.add_pick_ups() = encode_order(view, order).pick_up();
  }
  out.set_can_wait(options.can_wait);
  out.set_can_crouch(options.can_crouch);
  out.set_can_escape(options.can_escape);
  add_all(out.mutable_threat(), options.threat);
  return out;
}

v1::Blow encode_blow(const battle::Blow& blow) {
  v1::Blow out;
  out.set_damage(blow.damage);
  out.set_healing(blow.healing);
  out.set_hit_percent(blow.hit_percent);
  return out;
}

v1::Forecast encode_forecast(const View& view, const battle::Forecast& forecast) {
  v1::Forecast out;
  if (!forecast.outcomes.empty()) *out.mutable_blow() = encode_blow(forecast.exchange.blow);
  if (forecast.exchange.counter) *out.mutable_counter() = encode_blow(*forecast.exchange.counter);
  for (const battle::Outcome& outcome : forecast.outcomes) {
    v1::Outcome& entry = *out.add_outcomes();
    entry.set_chance(outcome.chance);
    entry.set_unit_hp(outcome.unit_hp);
    entry.set_target_hp(outcome.target_hp);
  }
  add_all(out.mutable_area(), forecast.area);
  for (const battle::Hit& hit : forecast.hits) {
    v1::Hit& entry = *out.add_hits();
    entry.set_unit_id(view.alias_of(hit.unit));
    *entry.mutable_blow() = encode_blow(hit.blow);
  }
  if (forecast.earshot) {
    v1::Earshot& earshot = *out.mutable_earshot();
    *earshot.mutable_points_at() = to_proto(forecast.earshot->points_at);
    add_all(earshot.mutable_cells(), forecast.earshot->cells);
    add_aliases(earshot.mutable_listener_ids(), view, forecast.earshot->listeners);
  }
  return out;
}

Result<battle::Forecast, Rejection> forecast_asked(const View& view,
                                                   const v1::ForecastQuery& asked) {
  std::optional<battle::Aim> aim = decode_aim(asked);
  if (!aim) return Rejection::wrong_aim;
  if (auto* target = std::get_if<UnitId>(&*aim)) *target = view.id_behind(to_proto(*target));
  const auto from = asked.has_from() ? std::optional(from_proto(asked.from())) : std::nullopt;
  return battle::forecast(view, view.id_behind(asked.unit_id()), *aim, asked.skill_id(), from);
}

}  // namespace

std::optional<v1::ServerMessage> answer_query(const View& view, std::optional<SeatId> seat,
                                              const v1::ClientMessage& query) {
  v1::ServerMessage reply;
  if (query.has_options()) {
    const std::uint32_t unit = query.options().unit_id();
    if (const auto options = battle::options_of(view, seat, view.id_behind(unit))) {
      *reply.mutable_options() = encode_options(view, unit, *options);
    } else {
      *reply.mutable_error() = to_proto(options.error());
    }
  } else if (query.has_forecast()) {
    if (const auto forecast = forecast_asked(view, query.forecast())) {
      *reply.mutable_forecast() = encode_forecast(view, *forecast);
    } else {
      *reply.mutable_error() = to_proto(forecast.error());
    }
  } else if (query.has_danger()) {
    const Team foes = opponent_of(view.side().value_or(Team::player));
    add_all(reply.mutable_danger()->mutable_cells(), battle::danger_from(view, foes));
  } else {
    return std::nullopt;
  }
  return reply;
}

}  // namespace guandu::codec
