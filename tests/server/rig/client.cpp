#include "tests/server/rig/client.hpp"

#include <gtest/gtest.h>

#include "clients/sdk/view.hpp"
#include "proto/codec/orders.hpp"
#include "tests/support/same.hpp"

namespace guandu::test {
namespace {

bool is_passing(const std::string& code) {
  return code == "storage_unavailable" || code == "replaced";
}

// Versions count per view: a side's in a battle, a seat's in a conquest.
int viewpoint_of(const v1::Snapshot& snapshot, const std::string& account_id) {
  for (const v1::Seat& seat : snapshot.conquest().seating().taken()) {
    if (seat.account().id() == account_id) return static_cast<int>(seat.number()) + 1;
  }
  return snapshot.battle().info().viewer();
}

v1::Hello hello_as(const std::string& guest_name) {
  v1::Hello hello;
  hello.set_guest_name(guest_name);
  return hello;
}

}  // namespace

v1::Hello hello_with_credentials(const std::string& name, const std::string& password) {
  v1::Hello hello;
  hello.mutable_credentials()->set_name(name);
  hello.mutable_credentials()->set_password(password);
  return hello;
}

Client::~Client() {
  if (!link_) return;
  link_->on_message = nullptr;
  link_->cut();
}

void Client::run_until(const std::function<bool()>& done) {
  while (!done() && link_->is_open()) {
    if (!rig_.step()) throw std::runtime_error("the server went quiet without answering");
  }
}

std::string Client::connect() {
  for (;;) {
    // The old socket is left as it is: a client cannot know that the server has noticed.
    if (link_) link_->on_message = nullptr;
    link_ = rig_.connect(room_id_);
    link_->on_message = [this](const v1::ServerMessage& message) { receive(message); };
    welcomed_ = false;
    const std::size_t seen = received_.size();
    v1::ClientMessage greeting;
    *greeting.mutable_hello() = hello_;
    link_->to_server(greeting);
    run_until([&] { return welcomed_; });
    if (welcomed_) return "";
    const std::string code = received_.size() > seen ? received_.back().error().code() : "";
    if (!code.empty() && !is_passing(code)) return code;
  }
}

void Client::receive(const v1::ServerMessage& message) {
  received_.push_back(message);
  if (message.has_welcome()) {
    welcomed_ = true;
    welcome_ = message.welcome();
    if (!welcome_.token().empty()) hello_.set_token(welcome_.token());
  } else if (message.has_snapshot()) {
    // Nothing that this client has seen may ever be taken back.
    const v1::Snapshot& snapshot = message.snapshot();
    if (viewpoint_of(snapshot, account().id()) == viewpoint_of(view_, account().id())) {
      EXPECT_GE(snapshot.version(), view_.version());
      if (snapshot.version() == view_.version()) {
        EXPECT_TRUE(same(snapshot, view_));
      }
    }
    view_ = snapshot;
    chat_.clear();
  } else if (message.has_chat()) {
    for (const v1::ChatLine& line : message.chat().lines()) chat_.push_back(line.text());
  } else if (message.has_diff()) {
    EXPECT_EQ(message.diff().version(), view_.version() + 1);
    view_.set_version(message.diff().version());
    if (view_.has_battle()) sdk::apply(*view_.mutable_battle(), message.diff().battle());
    if (view_.has_save()) sdk::apply(*view_.mutable_save(), message.diff().save());
    if (view_.has_conquest()) sdk::apply(*view_.mutable_conquest(), message.diff().conquest());
  }
}

v1::ServerMessage Client::ask(v1::ClientMessage request) {
  request.set_request_id(++request_id_);
  std::size_t next = received_.size();
  const auto answered = [&] {
    while (next < received_.size() && (received_[next].request_id() != request_id_ ||
                                       is_passing(received_[next].error().code()))) {
      ++next;
    }
    return next < received_.size();
  };
  while (!answered()) {
    if (!link_ || !link_->is_open()) {
      if (const std::string code = connect(); !code.empty()) throw std::runtime_error(code);
    }
    link_->to_server(request);
    run_until(answered);
  }
  return received_[next];
}

std::string Client::say(const std::string& text, bool team) {
  v1::ClientMessage request;
  request.mutable_say()->set_key(hello_.instance() + '-' + std::to_string(++lines_said_));
  request.mutable_say()->set_text(text);
  request.mutable_say()->set_team(team);
  return ask(request).error().code();
}

v1::ServerMessage Client::latest(v1::ServerMessage::KindCase kind) const {
  const auto found = std::find_if(received_.rbegin(), received_.rend(),
                                  [&](const auto& message) { return message.kind_case() == kind; });
  return found == received_.rend() ? v1::ServerMessage{} : *found;
}

v1::ClientMessage Client::prepare(v1::Command command) {
  command.set_sequence(++sequence_);
  if (command.decision() == 0) {
    // Only the view that it has gives more than 0.
    command.set_decision(std::max(
        {save().status().decision(), battle().flow().decision(), conquest().status().decision()}));
  }
  v1::ClientMessage message;
  *message.mutable_command() = std::move(command);
  return message;
}

std::string Client::command(const v1::Command& command) {
  const v1::ServerMessage answer = ask(prepare(command));
  const v1::Error& error = answer.has_error() ? answer.error() : answer.result().error();
  EXPECT_EQ(error.code().empty(), error.message().empty()) << "an error has a code and a sentence";
  return error.code();
}

std::string Client::order(const battle::Order& order) {
  v1::Command wrapped;
  *wrapped.mutable_battle() = codec::encode_order(order);
  return command(wrapped);
}

void Client::catch_up() {
  do {
    if (!link_->is_open()) {
      if (const std::string code = connect(); !code.empty()) throw std::runtime_error(code);
    }
    while (rig_.step()) {
    }
  } while (!link_->is_open());
}

v1::Snapshot Client::fresh_snapshot() {
  v1::Hello hello = hello_;
  hello.set_instance("second-device");
  Client second(rig_, room_id_, hello);
  EXPECT_EQ(second.connect(), "");
  return second.view();
}

Guest::Guest(Rig& rig, const std::string& name)
    : Client(rig, std::nullopt, hello_as(name)), home_(rig) {
  EXPECT_EQ(connect(), "");
}

Guest::Guest(Rig& rig, const std::string& name, const std::string& password)
    : Client(rig, std::nullopt, hello_with_credentials(name, password)), home_(rig) {
  EXPECT_EQ(connect(), "");
}

std::string Guest::enrol(const std::string& name, const std::string& password) {
  v1::ClientMessage request;
  *request.mutable_register_account()->mutable_credentials() =
      hello_with_credentials(name, password).credentials();
  return ask(request).error().code();
}

v1::ServerMessage Guest::host(const std::string& settings, const std::string& scenario_id) {
  return ask("create_skirmish { request_key: '" + next_key() + "' scenario_id: '" + scenario_id +
             "' settings { " + settings + " } }");
}

v1::RoomFound Guest::new_campaign(const std::string& name) {
  v1::ClientMessage request;
  request.mutable_create_save()->set_request_key(next_key());
  request.mutable_create_save()->set_campaign_id(welcome().catalog().campaigns(0).id());
  request.mutable_create_save()->set_name(name);
  return ask(request).room();
}

v1::RoomFound Guest::new_skirmish(bool against_computer) {
  v1::ClientMessage request;
  request.mutable_create_skirmish()->set_request_key(next_key());
  request.mutable_create_skirmish()->set_scenario_id(welcome().catalog().skirmishes(0).id());
  request.mutable_create_skirmish()->set_against_computer(against_computer);
  return ask(request).room();
}

v1::ServerMessage Guest::import_save(const std::string& file) {
  constexpr std::size_t part_size = 1000;
  v1::ClientMessage request;
  v1::ImportSave& part = *request.mutable_import_save();
  part.set_request_key(next_key());
  for (std::size_t offset = 0;; offset += part_size) {
    part.set_offset(static_cast<std::uint32_t>(offset));
    part.set_part(file.substr(offset, part_size));
    part.set_last(offset + part_size >= file.size());
    if (part.last()) return ask(request);
    link().to_server(request);
  }
}

std::unique_ptr<Client> Guest::device_for(const std::string& room_id,
                                          const std::string& invitation) {
  v1::Hello greeting;
  greeting.set_token(hello().token());
  greeting.set_instance(next_key());
  greeting.set_invitation(invitation);
  return std::make_unique<Client>(home_, room_id, greeting);
}

std::unique_ptr<Client> Guest::enter(const std::string& room_id, const std::string& invitation) {
  auto client = device_for(room_id, invitation);
  EXPECT_EQ(client->connect(), "");
  return client;
}

std::unique_ptr<Client> Guest::sit_down(const v1::RoomFound& room) {
  auto client = enter(room.room_id(), room.invitation());
  EXPECT_EQ(client->command("take_seat {}"), "");
  return client;
}

}  // namespace guandu::test
