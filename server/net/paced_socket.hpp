#pragma once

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
  Share* share() const { return share_.get(); }

  template <typename Buffers, typename Handler>
  void async_read_some(const Buffers& buffers, Handler handler) {
    if (!share_) {
      socket_.async_read_some(buffers, std::move(handler));
      return;
    }
    socket_.async_read_some(buffers, [share = share_, handler = std::move(handler)](
                                         ErrorCode error, std::size_t size) mutable {
      share->charge(cost_of_a_read);
      share->run([handler = std::move(handler), error, size]() mutable { handler(error, size); });
    });
  }

  template <typename Buffers, typename Handler>
  void async_write_some(const Buffers& buffers, Handler handler) {
    socket_.async_write_some(buffers, std::move(handler));
  }

 private:
  // The system calls, which are over by the time that the handler runs.
  static constexpr std::chrono::microseconds cost_of_a_read{10};

  Socket socket_;
  std::shared_ptr<Share> share_;
};

}  // namespace guandu::net
