#pragma once

#include <boost/beast/core/buffers_prefix.hpp>
#include <boost/beast/core/role.hpp>

#include <array>

#include "server/net/site.hpp"

namespace guandu::net {

// A stream for Beast whose reads wait for a share of the thread, and are charged to it. That
// covers what Beast deals with unseen, such as a header sent byte by byte.
class PacedSocket {
 public:
  using executor_type = Socket::executor_type;  // NOLINT(readability-identifier-naming)

  // Without a share it is a plain socket.
  PacedSocket(Socket socket, std::shared_ptr<Share> share)
      : socket_(std::move(socket)), share_(std::move(share)) {}

  executor_type get_executor() { return socket_.get_executor(); }
  Socket& next_layer() { return socket_; }
  const Socket& next_layer() const { return socket_; }
  Share* share() const { return share_.get(); }

  template <typename Buffers, typename Handler>
  void async_read_some(const Buffers& buffers, Handler handler) {
    if (!share_) {
      socket_.async_read_some(buffers, std::move(handler));
      return;
    }
    socket_.async_read_some(
        beast::buffers_prefix(longest_read, buffers),
        [share = share_, handler = std::move(handler)](ErrorCode error, std::size_t size) mutable {
          share->charge(cost_of_a_read + cost_of_a_byte * static_cast<int>(size));
          share->run(
              [handler = std::move(handler), error, size]() mutable { handler(error, size); });
        });
  }

  template <typename Buffers, typename Handler>
  void async_write_some(const Buffers& buffers, Handler handler) {
    socket_.async_write_some(buffers, std::move(handler));
  }

 private:
  // The system calls, which are over by the time that the handler runs.
  static constexpr std::chrono::microseconds cost_of_a_read{10};
  // Bytes that were sent one by one are slow to gather, so a long read could take milliseconds.
  static constexpr std::chrono::nanoseconds cost_of_a_byte{25};
  static constexpr std::size_t longest_read = 2048;

  Socket socket_;
  std::shared_ptr<Share> share_;
};

// Discards what comes until the peer has closed too.
template <typename Handler>
void discard_to_end(PacedSocket& stream, Handler handler) {
  thread_local std::array<char, 4096> discarded;
  stream.async_read_some(asio::buffer(discarded), [&stream, handler = std::move(handler)](
                                                      ErrorCode error, std::size_t) mutable {
    if (!error) {
      discard_to_end(stream, std::move(handler));
      return;
    }
    if (error == asio::error::eof) stream.next_layer().close(error);
    handler(error);
  });
}

// Beast calls this to end a WebSocket. Its own never yields the thread while the peer keeps
// sending.
template <typename Handler>
void async_teardown(beast::role_type, PacedSocket& stream, Handler handler) {
  ErrorCode ignored;
  stream.next_layer().shutdown(Socket::shutdown_send, ignored);
  discard_to_end(stream, std::move(handler));
}

}  // namespace guandu::net
