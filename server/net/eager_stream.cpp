#include "server/net/eager_stream.hpp"

#include <sys/socket.h>

#include <array>
#include <cerrno>

namespace guandu::net {
namespace {

constexpr std::size_t longest_heading = 10;

// Of an unmasked frame that is a whole message: RFC 6455, section 5.2. Returns its end.
char* write_heading(char* out, std::size_t size, bool text) {
  *out++ = static_cast<char>(text ? 0x81 : 0x82);
  if (size < 126) {
    *out++ = static_cast<char>(size);
    return out;
  }
  const bool is_long = size > 0xFFFF;
  *out++ = is_long ? 127 : 126;
  for (int shift = is_long ? 56 : 8; shift >= 0; shift -= 8)
    *out++ = static_cast<char>(size >> shift);
  return out;
}

}  // namespace

void EagerStream::send_message(std::string_view payload, bool text) {
  // NOLINTNEXTLINE(*-member-init): only what is written is read.
  std::array<char, 2048> frame;
  char* end = write_heading(frame.data(), payload.size(), text);
  if (payload.size() <= frame.size() - longest_heading) {
    send({frame.data(), std::ranges::copy(payload, end).out});
  } else {
    unsent_.append(frame.data(), end).append(payload);
    send_unsent();
  }
}

void EagerStream::send(std::string_view bytes) {
  unsent_ += bytes.substr(unsent_.empty() ? offer(bytes) : 0);
}

void EagerStream::send_unsent() {
  sent_ += offer(std::string_view(unsent_).substr(sent_));
  if (sent_ < unsent_.size()) return;
  std::string().swap(unsent_);
  sent_ = 0;
}

std::size_t EagerStream::offer(std::string_view bytes) {
  if (failure_ || bytes.empty()) return bytes.size();
  const ssize_t taken = ::send(socket_.next_layer().native_handle(), bytes.data(), bytes.size(),
                               MSG_DONTWAIT | MSG_NOSIGNAL);
  if (taken >= 0) return static_cast<std::size_t>(taken);
  if (errno == EAGAIN || errno == EINTR) return 0;
  failure_.assign(errno, boost::system::system_category());
  return bytes.size();
}

void EagerStream::close() {
  ErrorCode ignored;
  socket_.next_layer().close(ignored);
  failure_ = asio::error::operation_aborted;
  send_unsent();
}

}  // namespace guandu::net
