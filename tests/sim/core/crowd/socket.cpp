#include "tests/sim/core/crowd/socket.hpp"

namespace guandu::sim {

Socket::Socket(Machine& machine, Witness& witness, Screen screen, Listener listener)
    : machine_(machine),
      witness_(witness),
      thread_(machine.thread_for(screen.room_id)),
      screen_(std::move(screen)),
      listener_(std::move(listener)) {}

std::shared_ptr<Socket> Socket::open(Machine& machine, Witness& witness, Screen screen,
                                     Listener listener) {
  auto socket = std::make_shared<Socket>(machine, witness, std::move(screen), std::move(listener));
  socket->endpoint_ = machine.open_session(socket->screen_.room_id, socket);
  socket->endpoint_->on_open();
  return socket;
}

void Socket::send(std::string frame) {
  if (is_closing_ || !endpoint_) return;
  const auto parsed = std::make_shared<v1::ServerFrame>();
  if (!parsed->ParseFromString(frame)) throw std::logic_error("a frame cannot be parsed");
  witness_.watch(screen_, frame, *parsed);
  machine_.network.post([self = shared_from_this(), parsed] {
    for (const v1::ServerMessage& message : parsed->messages()) {
      if (self->listener_) self->listener_(message);
    }
  });
}

void Socket::close(server::Closing) {
  is_closing_ = true;
  machine_.network.post([self = shared_from_this()] { self->abandon(); });
  thread_.post([self = shared_from_this()] { self->end_session(); });
}

void Socket::write(v1::ClientMessage message) {
  machine_.network.post([self = shared_from_this(), message = std::move(message)]() mutable {
    self->thread_.post([self, message = std::move(message)] {
      if (!self->endpoint_ || self->is_deaf_) return;
      self->witness_.deliver(self->screen_, message, [&] { self->endpoint_->on_message(message); });
    });
  });
}

void Socket::hang_up(bool loses_what_is_in_transit) {
  abandon();
  is_deaf_ = loses_what_is_in_transit;
  machine_.network.post(
      [self = shared_from_this()] { self->thread_.post([self] { self->end_session(); }); });
}

void Socket::end_session() {
  if (const auto endpoint = std::exchange(endpoint_, nullptr)) endpoint->on_closed();
}

void Socket::reset() {
  abandon();
  endpoint_ = nullptr;
}

}  // namespace guandu::sim
