#include "server/runtime/connection.hpp"

namespace guandu::server {

std::string frame_of(v1::ServerMessage message, std::uint32_t request_id) {
  message.set_request_id(request_id);
  v1::ServerFrame frame;
  *frame.add_messages() = std::move(message);
  return frame.SerializeAsString();
}

std::string frame_of(v1::Error error, std::uint32_t request_id) {
  v1::ServerMessage message;
  *message.mutable_error() = std::move(error);
  return frame_of(std::move(message), request_id);
}

}  // namespace guandu::server
