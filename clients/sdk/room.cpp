#include "clients/sdk/room.hpp"

#include <deque>
#include <utility>

#include "clients/sdk/detail/link.hpp"
#include "clients/sdk/view.hpp"

namespace guandu::sdk {
namespace {

v1::Hello room_hello(const std::string& invitation) {
  v1::Hello hello;
  hello.set_instance(detail::unique_id());
  hello.set_invitation(invitation);
  return hello;
}

std::uint32_t decision_of(const v1::Snapshot& view) {
  if (view.has_conquest()) return view.conquest().status().decision();
  return view.has_save() ? view.save().status().decision() : view.battle().flow().decision();
}

}  // namespace

class Room::Session final : public detail::Link {
 public:
  Session(boost::asio::io_context& io, Settings settings)
      : Link(io, std::move(settings.connection), settings.room_id, room_hello(settings.invitation)),
        on_snapshot_(std::move(settings.on_snapshot)),
        on_diff_(std::move(settings.on_diff)),
        on_presence_(std::move(settings.on_presence)),
        on_message_(std::move(settings.on_message)) {}

  const v1::Snapshot& view() const { return view_; }

  void send(v1::Command command, Callback<v1::CommandResult> done) {
    command.set_sequence(++last_sequence_);
    if (command.decision() == 0) command.set_decision(decision_of(view_));
    queue_.push_back({std::move(command), std::move(done)});
    if (queue_.size() == 1) send_first();
  }

 private:
  struct Queued {
    v1::Command command;
    Callback<v1::CommandResult> done;
  };

  void send_first() {
    v1::ClientMessage message;
    *message.mutable_command() = std::move(queue_.front().command);
    request<v1::CommandResult>({message}, v1::ServerMessage::kResult, &v1::ServerMessage::result,
                               [this](const Result<v1::CommandResult>& result) {
                                 const auto done = std::move(queue_.front().done);
                                 queue_.pop_front();
                                 if (!queue_.empty()) send_first();
                                 if (done) done(result);
                               });
  }

  void heard(const v1::ServerMessage& message) override {
    if (message.has_snapshot()) {
      view_ = message.snapshot();
      if (on_snapshot_) on_snapshot_(view_);
    } else if (message.has_diff()) {
      follow(message.diff());
    } else if (message.has_presence()) {
      if (on_presence_) on_presence_(message.presence());
    } else if (on_message_) {
      on_message_(message);
    }
  }

  void follow(const v1::Diff& diff) {
    if (diff.version() != view_.version() + 1) {
      interrupt(detail::make_error("bad_answer", "A diff does not follow from the view held."));
      return;
    }
    if (diff.has_battle()) apply(*view_.mutable_battle(), diff.battle());
    if (diff.has_save()) apply(*view_.mutable_save(), diff.save());
    if (diff.has_conquest()) apply(*view_.mutable_conquest(), diff.conquest());
    view_.set_version(diff.version());
    if (on_diff_) on_diff_(diff);
  }

  std::function<void(const v1::Snapshot&)> on_snapshot_;
  std::function<void(const v1::Diff&)> on_diff_;
  std::function<void(const v1::Presence&)> on_presence_;
  std::function<void(const v1::ServerMessage&)> on_message_;
  v1::Snapshot view_;
  // The first is in flight.
  std::deque<Queued> queue_;
  std::uint32_t last_sequence_ = 0;
};

Room::Room(boost::asio::io_context& io, Settings settings)
    : session_(std::make_shared<Session>(io, std::move(settings))) {
  session_->start();
}

Room::~Room() { session_->stop(); }

const v1::Snapshot& Room::view() const { return session_->view(); }

void Room::send(v1::Command command, Callback<v1::CommandResult> done) {
  session_->send(std::move(command), std::move(done));
}

void Room::request(v1::ClientMessage message, Callback<v1::ServerMessage> done) {
  if (message.has_say() && message.say().key().empty())
    message.mutable_say()->set_key(detail::unique_id());
  if (message.has_command()) {
    send(message.command(),
         detail::as_message(&v1::ServerMessage::mutable_result, std::move(done)));
  } else {
    session_->request(std::move(message), std::move(done));
  }
}

void Room::options(v1::OptionsQuery query, Callback<v1::Options> done) {
  v1::ClientMessage message;
  *message.mutable_options() = std::move(query);
  session_->request({message}, v1::ServerMessage::kOptions, &v1::ServerMessage::options,
                    std::move(done));
}

void Room::forecast(v1::ForecastQuery query, Callback<v1::Forecast> done) {
  v1::ClientMessage message;
  *message.mutable_forecast() = std::move(query);
  session_->request({message}, v1::ServerMessage::kForecast, &v1::ServerMessage::forecast,
                    std::move(done));
}

void Room::danger(v1::DangerQuery query, Callback<v1::Danger> done) {
  v1::ClientMessage message;
  *message.mutable_danger() = std::move(query);
  session_->request({message}, v1::ServerMessage::kDanger, &v1::ServerMessage::danger,
                    std::move(done));
}

void Room::export_save(v1::ExportQuery query, Callback<v1::Export> done) {
  v1::ClientMessage message;
  *message.mutable_export_save() = std::move(query);
  session_->request({message}, v1::ServerMessage::kExported, &v1::ServerMessage::exported,
                    std::move(done));
}

void Room::offers(v1::OffersQuery query, Callback<v1::Offers> done) {
  v1::ClientMessage message;
  *message.mutable_offers() = std::move(query);
  session_->request({message}, v1::ServerMessage::kOffers, &v1::ServerMessage::offers,
                    std::move(done));
}

void Room::chronicle(v1::ChronicleQuery query, Callback<v1::Chronicle> done) {
  v1::ClientMessage message;
  *message.mutable_chronicle() = std::move(query);
  session_->request({message}, v1::ServerMessage::kChronicle, &v1::ServerMessage::chronicle,
                    std::move(done));
}

}  // namespace guandu::sdk
