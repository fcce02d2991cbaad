// Clients for the rig. A call that returns an answer runs the rig until it has come, connecting
// again and resending as a real client would.
#pragma once

#include <google/protobuf/text_format.h>

#include <map>
#include <string>
#include <vector>

#include "shared/battle/commands.hpp"
#include "tests/server/rig/rig.hpp"

namespace guandu::test {

// From protobuf's text format.
template <typename Message>
Message text_as(const std::string& text) {
  Message message;
  if (!google::protobuf::TextFormat::ParseFromString(text, &message)) throw std::logic_error(text);
  return message;
}

class Client {
 public:
  Client(Rig& rig, std::optional<std::string> room_id, v1::Hello hello)
      : rig_(rig), room_id_(std::move(room_id)), hello_(std::move(hello)) {}
  ~Client();
  Client(const Client&) = delete;
  Client& operator=(const Client&) = delete;

  // Returns the code that the server turned it away with, or nothing.
  std::string connect();
  v1::ServerMessage ask(v1::ClientMessage request);
  v1::ServerMessage ask(const std::string& request) {
    return ask(text_as<v1::ClientMessage>(request));
  }

  // The error's code, or nothing.
  std::string refusal_of(const std::string& request) { return ask(request).error().code(); }
  std::string say(const std::string& text, bool team = false);

  // Numbers the command, and fills in the decision unless it has one.
  v1::ClientMessage prepare(v1::Command command);
  // These return the error's code, or nothing.
  std::string command(const v1::Command& command);
  std::string command(const std::string& text) { return command(text_as<v1::Command>(text)); }
  std::string order(const battle::Order& order);

  // Runs the rig until it is quiet and this client is connected.
  void catch_up();
  // What a second device of the same account would be shown now.
  v1::Snapshot fresh_snapshot();

  const v1::Snapshot& view() const { return view_; }
  const v1::BattleView& battle() const { return view_.battle(); }
  const v1::Table& table() const { return battle().table(); }
  // The texts that it has been sent since its snapshot.
  const std::vector<std::string>& chat() const { return chat_; }
  // The latest message of a kind, such as `v1::ServerMessage::kGames`; empty if none has come.
  v1::ServerMessage latest(v1::ServerMessage::KindCase kind) const;
  const v1::SaveView& save() const { return view_.save(); }
  const v1::ConquestView& conquest() const { return view_.conquest(); }
  const v1::Hello& hello() const { return hello_; }
  const v1::Account& account() const { return welcome_.account(); }
  const v1::Welcome& welcome() const { return welcome_; }
  const std::vector<v1::ServerMessage>& received() const { return received_; }
  const std::string& room_id() const { return room_id_.value(); }
  Link& link() { return *link_; }

 private:
  void receive(const v1::ServerMessage& message);
  void run_until(const std::function<bool()>& done);

  Rig& rig_;
  std::optional<std::string> room_id_;
  v1::Hello hello_;
  std::shared_ptr<Link> link_;
  bool welcomed_ = false;
  v1::Welcome welcome_;
  v1::Snapshot view_;
  std::vector<v1::ServerMessage> received_;
  std::vector<std::string> chat_;
  int lines_said_ = 0;
  std::uint32_t sequence_ = 0;
  std::uint32_t request_id_ = 0;
};

v1::Hello hello_with_credentials(const std::string& name, const std::string& password);

// Somebody with a lobby socket.
class Guest : public Client {
 public:
  Guest(Rig& rig, const std::string& name);
  // Another device of a registered account.
  Guest(Rig& rig, const std::string& name, const std::string& password);

  // Returns the error's code, or nothing.
  std::string enrol(const std::string& name, const std::string& password);
  // `settings` are in text format.
  v1::ServerMessage host(const std::string& settings,
                         const std::string& scenario_id = "guandu_plain");

  v1::RoomFound new_campaign(const std::string& name = "");
  v1::RoomFound new_skirmish(bool against_computer = false);
  v1::ServerMessage import_save(const std::string& file);
  // Not yet connected.
  std::unique_ptr<Client> device_for(const std::string& room_id,
                                     const std::string& invitation = "");
  std::unique_ptr<Client> enter(const std::string& room_id, const std::string& invitation = "");
  std::unique_ptr<Client> sit_down(const v1::RoomFound& room);

 private:
  std::string next_key() { return "key" + std::to_string(++keys_) + hello().token().substr(0, 4); }

  Rig& home_;
  int keys_ = 0;
};

}  // namespace guandu::test
