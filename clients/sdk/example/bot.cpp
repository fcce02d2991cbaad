// Plays one skirmish against the computer: each unit makes for the nearest foe, and attacks if it
// can. The server says what is legal.
#include <boost/asio/io_context.hpp>

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <stdexcept>

#include "clients/sdk/lobby.hpp"
#include "clients/sdk/room.hpp"

using namespace guandu;

template <typename Value>
const Value& expect(const sdk::Result<Value>& result) {
  if (!result) throw std::runtime_error(result.error().message());
  return *result;
}

class Bot {
 public:
  Bot(boost::asio::io_context& io, sdk::Connection connection, const std::string& room_id)
      : io_(io),
        room_(io, {.connection = std::move(connection),
                   .room_id = room_id,
                   .on_snapshot = [this](const v1::Snapshot&) { think(); },
                   .on_diff = [this](const v1::Diff&) { think(); }}) {}

  const v1::BattleView& view() const { return room_.view().battle(); }

 private:
  // Whoever makes a skirmish has seat 0.
  void think() {
    const v1::Flow& flow = view().flow();
    if (flow.stage() == v1::STAGE_FINISHED) io_.stop();
    if (busy_ || std::ranges::count(flow.awaited_seats(), 0U) == 0) return;
    busy_ = true;
    for (const v1::Unit& unit : view().units()) {
      const bool has_turn =
          flow.active_unit_id() ? flow.active_unit_id() == unit.id() : !unit.done();
      if (flow.stage() == v1::STAGE_FIGHTING && has_turn && stands_for(unit, v1::TEAM_PLAYER)) {
        v1::OptionsQuery query;
        query.set_unit_id(unit.id());
        room_.options(query, [this](const auto& options) { send(choose(expect(options))); });
        return;
      }
    }
    v1::BattleCommand order;
    order.mutable_end_phase();
    send(order);
  }

  v1::BattleCommand choose(const v1::Options& options) const {
    v1::BattleCommand order;
    if (!options.attack_target_ids().empty()) {
      order.mutable_attack()->set_unit_id(options.unit_id());
      order.mutable_attack()->set_target_id(options.attack_target_ids(0));
    } else if (!options.moves().empty()) {
      const auto merit = [&](const v1::Destination& move) {
        return move.attack_target_ids().empty() ? -steps_to_foe(move.cell()) : 0;
      };
      order.mutable_move()->set_unit_id(options.unit_id());
      *order.mutable_move()->mutable_to() = std::ranges::max(options.moves(), {}, merit).cell();
    } else {
      order.mutable_wait()->set_unit_id(options.unit_id());
    }
    return order;
  }

  void send(const v1::BattleCommand& order) {
    v1::Command command;
    *command.mutable_battle() = order;
    room_.send(command, [this](const auto& result) {
      expect(result);
      busy_ = false;
      think();
    });
  }

  int steps_to_foe(const v1::Cell& from) const {
    int least = view().board().width() + view().board().height();
    for (const v1::Unit& unit : view().units()) {
      if (!stands_for(unit, v1::TEAM_ENEMY)) continue;
      const v1::Cell& to = unit.position();
      least = std::min(least, std::abs(to.x() - from.x()) + std::abs(to.y() - from.y()));
    }
    return least;
  }

  static bool stands_for(const v1::Unit& unit, v1::Team team) {
    return unit.standing() == v1::STANDING_FIELDED && unit.identity().team() == team;
  }

  boost::asio::io_context& io_;
  sdk::Room room_;
  bool busy_ = false;
};

int main(int argc, char** argv) try {
  if (argc != 3) throw std::runtime_error("usage: bot ws://HOST:PORT/ws SCENARIO");
  boost::asio::io_context io;
  sdk::Connection connection{
      .url = argv[1],
      .on_interrupted = [](const v1::Error& error) { std::cerr << error.message() << '\n'; },
      .on_failed = [](const v1::Error& error) { throw std::runtime_error(error.message()); }};
  sdk::Lobby lobby(io, {.connection = connection, .guest_name = "Example bot"});
  std::optional<Bot> bot;

  v1::CreateSkirmish request;
  request.set_scenario_id(argv[2]);
  request.set_against_computer(true);
  lobby.create_skirmish(request, [&](const auto& room) {
    connection.token = lobby.token();
    bot.emplace(io, connection, expect(room).room_id());
  });
  io.run();

  const v1::Flow& flow = bot->view().flow();
  std::cout << (flow.winner() == v1::TEAM_PLAYER ? "Won" : "Lost") << " in turn " << flow.turn()
            << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
