#include "tests/bench/versus/load/guandu/client.hpp"

#include <google/protobuf/arena.h>

#include <stdexcept>
#include <vector>

namespace guandu::bench {

void Client::greet(std::uint16_t port, std::string_view target, const v1::Hello& hello) {
  v1::ClientMessage message;
  *message.mutable_hello() = hello;
  hello_ = message.SerializeAsString();
  socket_.connect(port, target);
}

void Client::send(const v1::ClientMessage& message) { socket_.send(message.SerializeAsString()); }

void Client::on_lost(const std::string& why) {
  throw std::runtime_error("a socket to Guandu was lost: " + why);
}

void Client::on_message(std::string_view bytes) {
  // Clearing a message frees its `oneof`s, so it takes an arena to parse without allocating.
  static std::vector<char> block(std::size_t{256} * 1024);
  static google::protobuf::Arena arena(block.data(), block.size());
  arena.Reset();
  auto& frame = *google::protobuf::Arena::CreateMessage<v1::ServerFrame>(&arena);
  if (!frame.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()))) {
    throw std::runtime_error("Guandu sent a frame that does not parse");
  }
  on_frame(frame);
}

void throw_refusal(const v1::Error& error) {
  throw std::runtime_error("refused with " + error.code() + ": " + error.message());
}

}  // namespace guandu::bench
