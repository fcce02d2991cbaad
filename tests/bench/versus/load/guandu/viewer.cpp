#include "tests/bench/versus/load/guandu/viewer.hpp"

#include <stdexcept>
#include <utility>

#include "clients/sdk/view.hpp"

namespace guandu::bench {
namespace {

constexpr std::chrono::milliseconds pause_before_retry{250};

}  // namespace

void Viewer::join(std::uint16_t port, const v1::RoomFound& room, const std::string& token) {
  port_ = port;
  target_ = "/ws?room=" + room.room_id();
  hello_.set_token(token);
  hello_.set_invitation(room.invitation());
  hello_.set_instance("versus-benchmark");
  unanswered_.clear();
  connect();
}

void Viewer::rejoin(std::uint16_t port) {
  port_ = port;
  rejoining_ = true;
  connect();
}

void Viewer::leave() {
  has_view_ = false;
  close();
}

void Viewer::connect() {
  has_view_ = false;
  greet(port_, target_, hello_);
}

void Viewer::take_seat() {
  v1::ClientMessage message;
  message.mutable_command()->mutable_take_seat();
  send_command(message);
}

void Viewer::order(const v1::BattleCommand& order) {
  static v1::ClientMessage message;
  *message.mutable_command()->mutable_battle() = order;
  send_command(message);
}

void Viewer::send_command(v1::ClientMessage& message) {
  message.set_request_id(++sequence_);
  message.mutable_command()->set_sequence(sequence_);
  message.mutable_command()->set_decision(flow().decision());
  message.SerializeToString(&unanswered_);
  send_encoded(unanswered_);
}

void Viewer::ask_options(std::uint32_t unit_id) {
  v1::ClientMessage message;
  message.set_request_id(++sequence_);
  message.mutable_options()->set_unit_id(unit_id);
  send(message);
}

void Viewer::on_frame(const v1::ServerFrame& frame) {
  for (const v1::ServerMessage& message : frame.messages()) {
    if (message.has_diff()) {
      take(message.diff());
    } else if (message.has_result()) {
      take(message.result());
    } else if (message.has_options()) {
      listener_.on_options(message.options());
    } else if (message.has_snapshot()) {
      take(message.snapshot());
    } else if (message.has_error() && !rejoining_) {
      throw_refusal(message.error());
    }
  }
  listener_.on_news();
}

void Viewer::on_lost(const std::string& why) {
  if (!rejoining_) Client::on_lost(why);
  ++retries_;
  poller_.at(Clock::now() + pause_before_retry, [this] { connect(); });
}

void Viewer::take(const v1::Snapshot& snapshot) {
  has_view_ = true;
  version_ = snapshot.version();
  if (keeps_units_) {
    view_ = snapshot.battle();
  } else {
    *view_.mutable_flow() = snapshot.battle().flow();
  }
  if (std::exchange(rejoining_, false) && awaits_result()) send_encoded(unanswered_);
}

void Viewer::take(const v1::Diff& diff) {
  if (diff.version() != ++version_) throw std::runtime_error("a diff is out of order");
  if (keeps_units_) {
    sdk::apply(view_, diff.battle());
  } else if (diff.battle().has_flow()) {
    *view_.mutable_flow() = diff.battle().flow();
  }
  listener_.on_diff(diff);
}

void Viewer::take(const v1::CommandResult& result) {
  if (result.has_error()) throw_refusal(result.error());
  if (!awaits_result() || result.sequence() != sequence_ || result.version() > version_) {
    throw std::runtime_error("a result came unasked, or before its diff");
  }
  unanswered_.clear();
}

}  // namespace guandu::bench
