#include "tests/sim/core/crowd/line.hpp"

namespace guandu::sim {

Line::Line(Scene& scene, std::string room_id, v1::Hello hello, Socket::Listener listener)
    : scene_(scene),
      room_id_(std::move(room_id)),
      hello_(std::move(hello)),
      listener_(std::move(listener)) {}

bool Line::keep_up() {
  if (is_barred_) return false;
  if (!is_connected()) {
    socket_ = Socket::open(scene_.machine, scene_.witness, {room_id_, hello_.instance()},
                           [this](const v1::ServerMessage& message) { hear(message); });
    scene_.sockets.push_back(socket_);
    ++sockets_opened_;
    welcomed_ = false;
    answers_awaited_ = 0;
    if (const std::string* invitation = find_by_id(scene_.invitations, room_id_))
      hello_.set_invitation(*invitation);
    v1::ClientMessage greeting;
    *greeting.mutable_hello() = hello_;
    socket_->write(std::move(greeting));
    return true;
  }
  if (!welcomed_ || !request_ || answers_awaited_ > 0 || scene_.machine.now() < throttled_until_)
    return false;
  scene_.report.count("client: resend");
  write_request();
  return true;
}

void Line::ask(v1::ClientMessage request) {
  request_ = std::move(request);
  write_request();
  if (!scene_.now_and_then(scene_.plan.duplicates)) return;
  scene_.report.count("client: duplicate");
  write_request();
}

void Line::write_request() {
  request_->set_request_id(++last_request_id_);
  ++answers_awaited_;
  socket_->write(*request_);
}

void Line::hear(const v1::ServerMessage& message) {
  const std::string& code = message.error().code();
  if (message.has_welcome()) {
    welcomed_ = true;
    if (!message.welcome().token().empty()) hello_.set_token(message.welcome().token());
  } else if (code == "kicked" || code == "not_invited") {
    is_barred_ = true;
  } else if (message.request_id() != 0 && code != "storage_unavailable") {
    const bool is_throttled = code == "rate_limited" && !request_->has_replay();
    if (is_throttled) throttled_until_ = scene_.machine.now() + std::chrono::seconds(1);
    if (--answers_awaited_ == 0 && !is_throttled) request_.reset();
  }
  listener_(message);
}

bool Line::hang_up() {
  if (!is_connected()) return false;
  socket_->hang_up(false);
  return true;
}

void Line::abandon() const {
  if (socket_) socket_->abandon();
}

}  // namespace guandu::sim
