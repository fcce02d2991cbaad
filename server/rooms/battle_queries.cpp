#include "server/rooms/battle_queries.hpp"

#include "proto/codec/battle_view.hpp"
#include "server/runtime/refusal.hpp"

namespace guandu::server {

v1::ServerMessage answer_query(const battle::View& view, std::optional<SeatId> seat,
                               const v1::ClientMessage& query) {
  v1::ServerMessage reply;
  if (query.has_options()) {
    const UnitId unit{query.options().unit_id()};
    if (const auto options = battle::options_of(view, seat, unit)) {
      *reply.mutable_options() = codec::encode_options(unit, *options);
    } else {
      *reply.mutable_error() = codec::to_proto(options.error());
    }
  } else if (query.has_forecast()) {
    const v1::ForecastQuery& asked = query.forecast();
    const auto from =
        asked.has_from() ? std::optional(codec::from_proto(asked.from())) : std::nullopt;
    if (const auto forecast = battle::forecast(view, UnitId{asked.unit_id()},
                                               UnitId{asked.target_id()}, asked.skill_id(), from)) {
      *reply.mutable_forecast() = codec::encode_forecast(*forecast);
    } else {
      *reply.mutable_error() = codec::to_proto(forecast.error());
    }
  } else if (query.has_danger()) {
    const Team foes = opponent_of(view.side().value_or(Team::player));
    codec::add_all(reply.mutable_danger()->mutable_cells(), battle::danger_from(view, foes));
  } else {
    *reply.mutable_error() = error_for(Refusal::unknown_message);
  }
  return reply;
}

}  // namespace guandu::server
