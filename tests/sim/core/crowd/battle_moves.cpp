#include "proto/codec/orders.hpp"
#include "shared/ai/planner.hpp"
#include "shared/battle/turns/seats.hpp"
#include "tests/sim/core/crowd/moves.hpp"
#include "tests/sim/core/oracles/seats.hpp"

namespace guandu::sim {
namespace {

// A campaign's battles have no limit of their own.
constexpr int last_turn_worth_playing = 10;

v1::Command command_for(const battle::View& view, battle::Order order) {
  v1::Command command;
  *command.mutable_battle() = codec::encode_order(view, std::move(order));
  return command;
}

// Kinds are equally likely, or nearly every order would be a move.
std::optional<battle::Order> any_legal_order(const battle::State& state, SeatId seat,
                                             Chance& chance) {
  const battle::Unit unit = chance.one_of(state.units);
  if (unit.status.seat != seat) return std::nullopt;
  if (state.flow.stage == battle::Stage::deployment) {
    const Cell cell = chance.one_of(state.units).position();
    return chance.one_in(2) ? battle::Order(battle::Place{unit.id, cell})
                            : battle::SetFielded{unit.id, !unit.fielded()};
  }
  if (!state.flow.undoable.empty() && chance.one_in(3))
    return battle::Undo{state.flow.undoable.back().unit};
  std::map<std::size_t, std::vector<battle::Order>> by_kind;
  for (battle::Order& order : test::listed_orders(state, seat, unit.id))
    by_kind[order.index()].push_back(std::move(order));
  if (by_kind.empty()) return std::nullopt;
  return chance.one_of(chance.one_of(by_kind).second);
}

Move move_at_table(const Player& player) {
  const Scene& scene = player.scene;
  const v1::BattleView& view = player.screen.view.battle();
  const bool is_gathering = view.flow().stage() == v1::STAGE_DEPLOYMENT;
  if (scene.is_calm && scene.plan.finale != Finale::play_out && is_gathering)
    return leaving_the_seat();
  if (scene.now_and_then(40)) return any_table_command(scene.chance);
  v1::Command command;
  if (view.table().draw_offered_by() != v1::TEAM_UNSPECIFIED && scene.now_and_then(3)) {
    command.mutable_table()->mutable_offer_draw();
    return command;
  }
  if (!is_gathering || view.seating().free().empty() ||
      view.table().host_id() != player.screen.account.id() ||
      !(scene.is_calm || scene.chance.one_in(5)))
    return std::nullopt;
  command.mutable_table()->mutable_seat_computer()->set_seat(view.seating().free(0));
  return command;
}

Move give_orders(const Player& player) {
  const Scene& scene = player.scene;
  const TrueBattle& truth = scene.truth.battles().at(player.screen.room_id);
  const battle::State& state = truth.state();
  const auto seat = static_cast<SeatId>(player.seat->number());
  const battle::View view(state, team_of(seat));
  const bool has_had_enough = scene.is_calm ? scene.plan.finale != Finale::play_out ||
                                                  state.flow.turn > last_turn_worth_playing
                                            : scene.chance.one_in(80);
  if (has_had_enough && hosts_its_team(player.screen.seating(), *player.seat))
    return command_for(view, battle::Resign{});
  if (!battle::is_awaited(view, seat)) return std::nullopt;
  if (scene.now_and_then(scene.plan.whims)) {
    if (auto order = any_legal_order(state, seat, scene.chance))
      return command_for(view, std::move(*order));
  }
  return command_for(view, ai::next_command(view, seat, ai::Level::normal).order);
}

}  // namespace

Move move_in_battle(const Player& player) {
  const Scene& scene = player.scene;
  const v1::BattleView& view = player.screen.view.battle();
  if (view.flow().stage() == v1::STAGE_FINISHED) {
    if (!view.has_table() || player.seat == nullptr || !view.table().rematch_room_id().empty() ||
        contains(view.table().rematch_ids(), player.screen.account.id()) || !scene.now_and_then(5))
      return std::nullopt;
    v1::Command command;
    command.mutable_table()->mutable_rematch();
    return command;
  }
  if (player.seat == nullptr) {
    const bool has_room =
        view.flow().stage() == v1::STAGE_DEPLOYMENT && !view.seating().free().empty();
    return has_room && player.wants_a_seat && !scene.is_calm ? Move(taking_a_seat()) : std::nullopt;
  }
  if (player.seat->computer()) return scene.now_and_then(4) ? Move(taking_a_seat()) : std::nullopt;
  if (scene.now_and_then(view.info().bots_at_ms() == 0 ? 80 : 10)) return leaving_the_seat();
  if (view.has_table()) {
    if (Move move = move_at_table(player)) return move;
  }
  return give_orders(player);
}

v1::Command any_table_command(Chance& chance) {
  v1::Command command;
  v1::TableCommand& order = *command.mutable_table();
  const auto seat = chance.among<std::uint32_t>({0, 1, 4, 4, 5, 99});
  switch (chance.below(8)) {
    case 0: order.mutable_kick()->set_seat(seat); break;
    case 1: order.mutable_seat_computer()->set_seat(seat); break;
    case 2: order.mutable_decline_draw(); break;
    case 3: order.mutable_rematch()->set_withdraw(chance.one_in(2)); break;
    case 4: command.mutable_take_seat()->set_number(seat); break;
    case 5: command.mutable_battle()->mutable_unready(); break;
    default: order.mutable_offer_draw();
  }
  return command;
}

}  // namespace guandu::sim
