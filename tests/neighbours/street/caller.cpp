#include "tests/neighbours/street/caller.hpp"

#include <fmt/core.h>

#include <atomic>

#include "clients/sdk/view.hpp"
#include "tests/process/harness/client.hpp"

namespace guandu::test {

Caller::Caller(std::uint16_t port, House from, const std::string& room_id) : line_(port, from) {
  line_.write(upgrade_request(socket_target(room_id)));
  while (bytes_.find("\r\n\r\n") == std::string::npos) line_.read_more(bytes_);
  if (!bytes_.starts_with("HTTP/1.1 101")) throw std::runtime_error("no upgrade: " + bytes_);
  bytes_.erase(0, bytes_.find("\r\n\r\n") + 4);
}

void Caller::unpack() {
  std::string_view rest = bytes_;
  while (rest.size() >= 2) {
    const auto byte = [&](std::size_t at) { return static_cast<std::uint8_t>(rest[at]); };
    const std::size_t header = byte(1) == 127 ? 10 : byte(1) == 126 ? 4 : 2;
    if (rest.size() < header) break;
    std::size_t size = header == 2 ? byte(1) : 0;
    for (std::size_t at = 2; at < header; ++at) size = size << 8 | byte(at);
    if (rest.size() < header + size) break;
    const std::string payload(rest.substr(header, size));
    const auto opcode = static_cast<Opcode>(byte(0) & 0x0F);
    rest.remove_prefix(header + size);

    v1::ServerFrame frame;
    if (opcode == Opcode::ping) line_.write(client_frame(Opcode::pong, payload));
    if (opcode == Opcode::pong) ++pongs_;
    if (opcode != Opcode::binary) continue;
    if (!frame.ParseFromString(payload)) throw std::runtime_error("an unreadable frame");
    for (v1::ServerMessage& message : *frame.mutable_messages()) {
      unread_.push_back(std::move(message));
    }
  }
  bytes_.erase(0, bytes_.size() - rest.size());
}

v1::ServerMessage Caller::next() {
  for (unpack(); unread_.empty(); unpack()) line_.read_more(bytes_);
  v1::ServerMessage message = std::move(unread_.front());
  unread_.pop_front();
  if (message.has_snapshot()) view_ = message.snapshot();
  if (message.diff().has_battle()) {
    view_.set_version(message.diff().version());
    sdk::apply(*view_.mutable_battle(), message.diff().battle());
  }
  return message;
}

void Caller::skim() {
  line_.read_some(bytes_);
  unpack();
  while (!unread_.empty()) next();
}

v1::ServerMessage Caller::ask(v1::ClientMessage request) {
  request.set_request_id(++last_request_id_);
  line_.write(client_frame(Opcode::binary, request.SerializeAsString()));
  for (;;) {
    v1::ServerMessage message = next();
    if (message.has_error() || message.result().has_error()) {
      throw std::runtime_error(fmt::format("{:.200} was refused: {}", request.ShortDebugString(),
                                           message.ShortDebugString()));
    }
    if (message.request_id() == last_request_id_) return message;
  }
}

v1::ServerMessage Caller::ask(const std::string& text) {
  return ask(proto<v1::ClientMessage>(text));
}

void Caller::command(v1::Command command) {
  command.set_sequence(++last_sequence_);
  command.set_decision(view().flow().decision());
  v1::ClientMessage request;
  *request.mutable_command() = std::move(command);
  ask(std::move(request));
}

void Caller::command(const std::string& text) { command(proto<v1::Command>(text)); }

Resident::Resident(std::uint16_t port, House house)
    : port_(port), house_(house), token_(Caller(port, house).ask("hello {}").welcome().token()) {}

Caller Resident::lobby() const {
  Caller caller(port_, house_);
  caller.ask(fmt::format("hello {{ token: '{}' }}", token_));
  return caller;
}

Caller Resident::join(const v1::RoomFound& room) const {
  Caller caller(port_, house_, room.room_id());
  caller.ask(fmt::format("hello {{ token: '{}' instance: '{}' invitation: '{}' }}", token_,
                         fresh_key(), room.invitation()));
  while (!caller.next().has_snapshot()) {
  }
  return caller;
}

v1::RoomFound Resident::create_skirmish(const std::string& more) const {
  return lobby()
      .ask(fmt::format("create_skirmish {{ request_key: '{}' scenario_id: 'guandu_plain' {} }}",
                       fresh_key(), more))
      .room();
}

v1::RoomFound Resident::create_playtest(const std::string& scenario) const {
  v1::ClientMessage request;
  request.mutable_create_playtest()->set_request_key(fresh_key());
  request.mutable_create_playtest()->set_difficulty(v1::DIFFICULTY_HARD);
  request.mutable_create_playtest()->mutable_last()->set_part(scenario);
  return lobby().ask(std::move(request)).room();
}

void begin_fighting(Caller& player) {
  if (player.view().flow().stage() == v1::STAGE_DEPLOYMENT) player.command(end_phase);
  while (player.view().flow().stage() == v1::STAGE_DEPLOYMENT) player.next();
}

void play_first_turn(Caller& player) {
  begin_fighting(player);
  player.command(end_phase);
  const v1::Flow& flow = player.view().flow();
  while (flow.turn() == 1 && flow.stage() == v1::STAGE_FIGHTING) player.next();
}

std::string fresh_key() {
  static std::atomic<int> count = 0;
  return fmt::format("key-{}", ++count);
}

std::string framed(const std::string& text) {
  return client_frame(Opcode::binary, proto<v1::ClientMessage>(text).SerializeAsString());
}

std::string socket_target(const std::string& room_id) {
  return room_id.empty() ? "/ws" : "/ws?room=" + room_id;
}

}  // namespace guandu::test
