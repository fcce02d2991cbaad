#include "server/runtime/connection.hpp"

#include "storage/records.hpp"

namespace guandu::server {

void append_frame(std::string& frames, const v1::ServerMessage& message) {
  storage::append_field(frames, v1::ServerFrame::kMessagesFieldNumber, message);
}

std::string frame_of(v1::ServerMessage message, std::uint32_t request_id) {
  message.set_request_id(request_id);
  std::string frame;
  append_frame(frame, message);
  return frame;
}

std::string frame_of(v1::Error error, std::uint32_t request_id) {
  v1::ServerMessage message;
  *message.mutable_error() = std::move(error);
  return frame_of(std::move(message), request_id);
}

}  // namespace guandu::server
