#pragma once

#include <boost/asio/post.hpp>
#include <boost/beast/core/buffers_range.hpp>

#include <string>
#include <string_view>

#include "server/net/paced_socket.hpp"

namespace guandu::net {

// A stream for Beast that takes each write whole and at once, and keeps what the kernel has no room
// for. Frames therefore never interleave, and one that fits costs a system call and nothing more.
class EagerStream {
 public:
  using executor_type = PacedSocket::executor_type;  // NOLINT(readability-identifier-naming)

  explicit EagerStream(PacedSocket socket) : socket_(std::move(socket)) {}

  executor_type get_executor() { return socket_.get_executor(); }
  PacedSocket& next_layer() { return socket_; }
  Share* share() const { return socket_.share(); }

  // One whole WebSocket message. A failure is left for the next read to find.
  void send_message(std::string_view payload, bool text);
  std::size_t unsent_bytes() const { return unsent_.size(); }
  void close();

  // Completes once the kernel has taken all that was written.
  template <typename Handler>
  void async_flush(Handler handler) {
    if (unsent_.empty()) {
      asio::post(get_executor(),
                 [handler = std::move(handler), error = failure_]() mutable { handler(error); });
    } else {
      flush_when_writable(std::move(handler));
    }
  }

  template <typename Buffers, typename Handler>
  void async_write_some(const Buffers& buffers, Handler handler) {
    std::string bytes;
    for (const asio::const_buffer part : beast::buffers_range_ref(buffers)) {
      bytes.append(static_cast<const char*>(part.data()), part.size());
    }
    send(bytes);
    async_flush([handler = std::move(handler), size = bytes.size()](ErrorCode error) mutable {
      handler(error, error ? 0 : size);
    });
  }

  // Into the first buffer alone, for which the system call is cheaper.
  template <typename Buffers, typename Handler>
  void async_read_some(const Buffers& buffers, Handler handler) {
    asio::mutable_buffer first;
    for (const asio::mutable_buffer part : beast::buffers_range_ref(buffers)) {
      if (first.size() == 0) first = part;
    }
    socket_.async_read_some(first, std::move(handler));
  }

 private:
  template <typename Handler>
  void flush_when_writable(Handler handler) {
    socket_.next_layer().async_wait(Socket::wait_write,
                                    [this, handler = std::move(handler)](ErrorCode error) mutable {
                                      if (!error) send_unsent();
                                      if (error || unsent_.empty()) {
                                        handler(error ? error : failure_);
                                      } else {
                                        flush_when_writable(std::move(handler));
                                      }
                                    });
  }

  void send(std::string_view bytes);
  void send_unsent();
  // Returns how many the kernel took. After a failure it takes all.
  std::size_t offer(std::string_view bytes);

  PacedSocket socket_;
  std::string unsent_;
  // How much of that has left since.
  std::size_t sent_ = 0;
  ErrorCode failure_;
};

template <typename Handler>
void async_teardown(beast::role_type role, EagerStream& stream, Handler handler) {
  async_teardown(role, stream.next_layer(), std::move(handler));
}

}  // namespace guandu::net
