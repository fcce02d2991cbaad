#include "tests/bench/versus/load/colyseus_table.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <stdexcept>
#include <utility>

#include "tests/bench/versus/socket/loopback.hpp"

namespace guandu::bench {
namespace {

// The first byte of a message: `Protocol` in @colyseus/shared-types.
constexpr char join_room = 10;
constexpr char room_data = 13;
constexpr char room_state = 14;
constexpr char room_state_patch = 15;

// The room's message types. Numbers are cheaper for Colyseus than names.
constexpr char move_type = 0;
constexpr char end_phase_type = 1;
constexpr char msgpack_pair = '\x92';
constexpr int units_a_side = 12;

}  // namespace

void ColyseusTable::open(Then then) {
  commands_ = 0;
  reserve_seat(1, "joinById/" + reserve_seat(0, "create/battle"));
  await_both(std::move(then));
}

std::string ColyseusTable::reserve_seat(int side, const std::string& request) {
  const auto seat = nlohmann::json::parse(
      http_post_json(port_, "/matchmake/" + request, fmt::format(R"({{"team":{}}})", side)));
  const auto text = [&](const char* key) { return seat.at(key).get<std::string>(); };
  players_.at(side).socket.connect(port_, fmt::format("/{}/{}?sessionId={}", text("processId"),
                                                      text("roomId"), text("sessionId")));
  return text("roomId");
}

void ColyseusTable::play(Then then) {
  const int phase = commands_ / (units_a_side + 1);
  const int step = commands_++ % (units_a_side + 1);
  const int side = phase % 2;
  // Towards the middle on odd turns, and back on even ones.
  const bool eastward = (phase / 2 % 2 == 0) == (side == 0);
  const std::array<char, 5> move{room_data, move_type, msgpack_pair,
                                 static_cast<char>(side * units_a_side + step),
                                 static_cast<char>(eastward ? 3 : -3)};
  const std::array<char, 2> end_phase{room_data, end_phase_type};
  players_.at(side).socket.send(step < units_a_side
                                    ? std::string_view(move.data(), move.size())
                                    : std::string_view(end_phase.data(), end_phase.size()));
  await_both(std::move(then));
}

void ColyseusTable::await_both(Then then) {
  then_ = std::move(then);
  for (Player& player : players_) player.is_owed = true;
}

void ColyseusTable::Player::on_message(std::string_view bytes) {
  if (bytes.starts_with(join_room)) {
    socket.send({&join_room, 1});
    return;
  }
  const char expected = table.commands_ == 0 ? room_state : room_state_patch;
  if (!std::exchange(is_owed, false) || !bytes.starts_with(expected) || bytes.size() < 2) {
    throw std::runtime_error("Colyseus sent something other than the state or patch that was due");
  }
  if (!table.players_[0].is_owed && !table.players_[1].is_owed) std::exchange(table.then_, {})();
}

void ColyseusTable::Player::on_lost(const std::string& why) {
  throw std::runtime_error("a socket to Colyseus was lost: " + why);
}

}  // namespace guandu::bench
