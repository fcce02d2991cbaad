#include "tests/process/harness/client.hpp"

#include <gtest/gtest.h>

#include "clients/sdk/view.hpp"
#include "tests/process/harness/patience.hpp"

namespace guandu::test {
namespace {

std::string unused_name() {
  static int count = 0;
  return "test-name-for-request-" + std::to_string(++count);
}

}  // namespace

Client::Client(const Server& server, const std::string& room_id, const std::string& route)
    : socket_(server.port(), (room_id.empty() ? "/ws" : "/ws?room=" + room_id) +
                                 (route.empty() ? "" : "&route=" + route)) {}

std::uint32_t Client::post(const std::string& request) {
  auto message = proto<v1::ClientMessage>(request);
  message.set_request_id(++last_request_id_);
  socket_.send(message.SerializeAsString());
  return last_request_id_;
}

v1::ServerMessage Client::next() {
  while (unread_.empty()) {
    const auto bytes = socket_.receive();
    if (!bytes) throw std::runtime_error("closed with " + std::to_string(socket_.close_code()));
    v1::ServerFrame frame;
    if (!frame.ParseFromString(*bytes)) throw std::runtime_error("an unreadable frame");
    unread_.assign(frame.messages().begin(), frame.messages().end());
  }
  v1::ServerMessage message = std::move(unread_.front());
  unread_.pop_front();
  follow(message);
  return message;
}

void Client::follow(const v1::ServerMessage& message) {
  if (message.has_snapshot()) view_ = message.snapshot();
  if (message.has_presence()) presence_ = message.presence();
  if (!message.has_diff()) return;
  const v1::Diff& diff = message.diff();
  EXPECT_EQ(diff.version(), view_.version() + 1);
  view_.set_version(diff.version());
  if (diff.has_battle()) sdk::apply(*view_.mutable_battle(), diff.battle());
  if (diff.has_save()) sdk::apply(*view_.mutable_save(), diff.save());
  if (diff.has_conquest()) sdk::apply(*view_.mutable_conquest(), diff.conquest());
}

v1::ServerMessage Client::answer(std::uint32_t request_id) {
  for (;;) {
    if (auto message = next(); message.request_id() == request_id) return message;
  }
}

v1::Error Client::next_error() {
  for (;;) {
    if (const auto message = next(); message.has_error()) return message.error();
  }
}

int Client::close_code() {
  while (socket_.receive()) {
  }
  return socket_.close_code();
}

std::uint32_t Client::post_command(const std::string& command) {
  return post("command { sequence: " + std::to_string(++last_sequence_) +
              " decision: " + std::to_string(view().flow().decision()) + " " + command + " }");
}

std::string Client::command(const std::string& command) {
  const v1::ServerMessage message = answer(post_command(command));
  if (!message.has_result()) throw std::runtime_error("no result: " + message.ShortDebugString());
  return message.result().error().code();
}

Guest::Guest(const Server& server, const std::string& name) : lobby(server) {
  const v1::ServerMessage message = lobby.ask("hello { guest_name: '" + name + "' }");
  if (!message.has_welcome()) throw std::runtime_error("no welcome: " + message.ShortDebugString());
  welcome = message.welcome();
}

v1::RoomFound Guest::create_skirmish(const std::string& settings) {
  const auto message =
      lobby.ask("create_skirmish { request_key: '" + unused_name() + "' scenario_id: '" +
                welcome.catalog().skirmishes(0).id() + "' settings { " + settings + " } }");
  if (!message.has_room()) throw std::runtime_error("no room: " + message.ShortDebugString());
  return message.room();
}

Client Guest::join(const Server& server, const v1::RoomFound& room, std::string instance) const {
  if (instance.empty()) instance = unused_name();
  const auto end = std::chrono::steady_clock::now() + patience;
  for (std::string route; std::chrono::steady_clock::now() < end;) {
    Client client(server, room.room_id(), route);
    client.post("hello { token: '" + welcome.token() + "' instance: '" + instance +
                "' invitation: '" + room.invitation() + "' }");
    v1::ServerMessage message;
    while (!message.has_snapshot() && !message.has_redirect()) message = client.next();
    if (message.has_snapshot()) return client;
    route = message.redirect().route();
  }
  throw std::runtime_error("the redirects do not end");
}

Duel::Duel(const Server& server)
    : host(server),
      guest(server),
      room(host.create_skirmish()),
      west(host.join(server, room)),
      east(guest.join(server, room)) {
  EXPECT_EQ(east.command("take_seat {}"), "");
  EXPECT_EQ(east.command(end_phase), "");
  west.catch_up();
  EXPECT_EQ(west.command(end_phase), "");
  east.catch_up();
  EXPECT_EQ(east.view().flow().stage(), v1::STAGE_FIGHTING);
}

void Duel::play_a_turn() {
  west.catch_up();
  const int turn = west.view().flow().turn();
  EXPECT_EQ(west.command(end_phase), "");
  east.catch_up();
  EXPECT_EQ(east.command(end_phase), "");
  west.catch_up();
  EXPECT_EQ(west.view().flow().turn(), turn + 1);
  EXPECT_EQ(east.view().flow().turn(), turn + 1);
}

std::uint32_t idle_unit(const v1::BattleView& view) {
  for (const v1::Unit& unit : view.units()) {
    if (unit.identity().team() == view.info().viewer() && unit.standing() == v1::STANDING_FIELDED &&
        !unit.done()) {
      return unit.id();
    }
  }
  return 0;
}

std::string wait_order(std::uint32_t unit_id) {
  return "battle { wait { unit_id: " + std::to_string(unit_id) + " } }";
}

}  // namespace guandu::test
