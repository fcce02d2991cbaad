#include "server/cli/load/bot.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <utility>

namespace guandu::cli {
namespace {

// Walking straight at the foe can leave both armies facing each other across a river.
constexpr int last_turn_worth_playing = 40;

int distance_to_foe(const v1::BattleView& view, const v1::Cell& cell) {
  int nearest = std::numeric_limits<int>::max();
  for (const v1::Unit& unit : view.units()) {
    if (unit.identity().team() == view.info().viewer()) continue;
    if (unit.standing() != v1::STANDING_FIELDED) continue;
    nearest = std::min(nearest, std::abs(unit.position().x() - cell.x()) +
                                    std::abs(unit.position().y() - cell.y()));
  }
  return nearest;
}

// A skirmish has one seat to a team.
bool is_awaited(const v1::BattleView& view) {
  const auto& awaited = view.flow().awaited_seats();
  return std::ranges::any_of(view.seating().taken(), [&](const v1::Seat& seat) {
    return seat.team() == view.info().viewer() && std::ranges::count(awaited, seat.number()) > 0;
  });
}

bool takes_orders(const v1::BattleView& view, const v1::Unit& unit) {
  const v1::Flow& flow = view.flow();
  return flow.stage() == v1::STAGE_FIGHTING && flow.acting() == view.info().viewer() &&
         (flow.active_unit_id() == 0 || flow.active_unit_id() == unit.id()) &&
         unit.identity().team() == view.info().viewer() && unit.identity().controllable() &&
         unit.standing() == v1::STANDING_FIELDED && !unit.done();
}

}  // namespace

LoadBot::LoadBot(boost::asio::io_context& io, sdk::Connection connection, const v1::RoomFound& room,
                 LoadTally& tally, std::function<void(bool finished)> on_over)
    : tally_(tally),
      on_over_(std::move(on_over)),
      room_(io, {.connection = std::move(connection),
                 .room_id = room.room_id(),
                 .invitation = room.invitation(),
                 .on_snapshot = [this](const v1::Snapshot&) { think(); },
                 .on_diff = [this](const v1::Diff&) { think(); }}) {}

void LoadBot::think() {
  if (busy_) return;
  if (view().flow().stage() == v1::STAGE_FINISHED) {
    busy_ = true;
    std::exchange(on_over_, {})(true);
  } else if (view().info().viewer() == v1::TEAM_UNSPECIFIED) {
    take_seat();
  } else if (view().seating().taken_size() == 2 && is_awaited(view())) {
    play_phase();
  }
}

void LoadBot::take_seat() {
  busy_ = true;
  v1::Command command;
  command.mutable_take_seat();
  room_.send(std::move(command), [this](const sdk::Result<v1::CommandResult>& result) {
    if (result) {
      carry_on();
    } else {
      give_up(result.error());
    }
  });
}

void LoadBot::play_phase() {
  busy_ = true;
  const v1::Flow& flow = view().flow();
  if (std::exchange(decision_, flow.decision()) != flow.decision()) handled_.clear();

  v1::BattleCommand command;
  if (flow.turn() > last_turn_worth_playing) {
    command.mutable_resign();
    order(std::move(command));
    return;
  }
  for (const v1::Unit& unit : view().units()) {
    if (takes_orders(view(), unit) && handled_.insert(unit.id()).second) {
      command_unit(unit);
      return;
    }
  }
  command.mutable_end_phase();
  order(std::move(command));
}

void LoadBot::command_unit(const v1::Unit& unit) {
  v1::OptionsQuery query;
  query.set_unit_id(unit.id());
  room_.options(query, [this, from = unit.position()](const sdk::Result<v1::Options>& options) {
    if (!options) {
      give_up(options.error());
    } else if (options->attack_target_ids().empty()) {
      advance(from, *options);
    } else {
      attack(options->unit_id(), options->attack_target_ids());
    }
  });
}

void LoadBot::advance(const v1::Cell& from, const v1::Options& options) {
  const v1::Destination* best = nullptr;
  int best_distance = distance_to_foe(view(), from);
  for (const v1::Destination& move : options.moves()) {
    const int distance =
        move.attack_target_ids().empty() ? distance_to_foe(view(), move.cell()) : 0;
    if (distance < best_distance) {
      best = &move;
      best_distance = distance;
    }
  }
  if (best == nullptr) {
    carry_on();
    return;
  }
  v1::BattleCommand command;
  command.mutable_move()->set_unit_id(options.unit_id());
  *command.mutable_move()->mutable_to() = best->cell();
  order(std::move(command),
        [this, id = options.unit_id(), targets = best->attack_target_ids(), to = best->cell()] {
          // A walk can be cut short, or end the unit's turn or the battle.
          const bool arrived = std::ranges::any_of(view().units(), [&](const v1::Unit& unit) {
            return unit.id() == id && takes_orders(view(), unit) && unit.position().x() == to.x() &&
                   unit.position().y() == to.y();
          });
          if (arrived && !targets.empty()) {
            attack(id, targets);
          } else {
            carry_on();
          }
        });
}

void LoadBot::attack(std::uint32_t unit_id,
                     const google::protobuf::RepeatedField<std::uint32_t>& targets) {
  v1::BattleCommand command;
  command.mutable_attack()->set_unit_id(unit_id);
  int weakest = std::numeric_limits<int>::max();
  for (const v1::Unit& unit : view().units()) {
    if (unit.hp() < weakest && std::ranges::count(targets, unit.id()) > 0) {
      weakest = unit.hp();
      command.mutable_attack()->set_target_id(unit.id());
    }
  }
  order(std::move(command));
}

void LoadBot::order(v1::BattleCommand order, std::function<void()> then) {
  v1::Command command;
  *command.mutable_battle() = std::move(order);
  room_.send(std::move(command), [this, sent = std::chrono::steady_clock::now(),
                                  then = std::move(then)](const auto& result) {
    if (!result) {
      give_up(result.error());
      return;
    }
    tally_.count_command(std::chrono::steady_clock::now() - sent);
    if (then) {
      then();
    } else {
      carry_on();
    }
  });
}

void LoadBot::carry_on() {
  busy_ = false;
  think();
}

// The bot only does what the server has offered, so after a refusal it has nothing to go by.
void LoadBot::give_up(const v1::Error& error) {
  tally_.count_error(error.code());
  std::exchange(on_over_, {})(false);
}

}  // namespace guandu::cli
