#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/beast/websocket/teardown.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

namespace guandu::sdk::detail {

// A TCP stream, with or without TLS. One type for both spares compiling Beast's WebSocket twice.
class Transport {
 public:
  using executor_type = boost::asio::io_context::executor_type;
  using Tcp = boost::asio::basic_stream_socket<boost::asio::ip::tcp, executor_type>;

  explicit Transport(boost::asio::io_context& io) : tcp_(io.get_executor()) {}
  Transport(const Transport&) = delete;
  Transport& operator=(const Transport&) = delete;

  // Switches TLS on, to accept only a certificate for `host`. Gives the problem with `ca_file`.
  std::optional<std::string> secure(const std::string& host, const std::string& ca_file);
  void shake_hands(std::function<void(boost::system::error_code)> done);
  // After a failed handshake: what is wrong with the certificate, if that was the cause.
  std::optional<std::string> certificate_fault();

  executor_type get_executor() { return tcp_.get_executor(); }
  Tcp& next_layer() { return tcp_; }

  template <typename Buffers, typename Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    if (tls_) {
      tls_->async_read_some(buffers, std::forward<Handler>(handler));
    } else {
      tcp_.async_read_some(buffers, std::forward<Handler>(handler));
    }
  }

  template <typename Buffers, typename Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    if (tls_) {
      tls_->async_write_some(buffers, std::forward<Handler>(handler));
    } else {
      tcp_.async_write_some(buffers, std::forward<Handler>(handler));
    }
  }

 private:
  Tcp tcp_;
  std::string host_;
  std::shared_ptr<boost::asio::ssl::context> trust_;
  std::optional<boost::asio::ssl::stream<Tcp&>> tls_;
};

// Beast calls this after the WebSocket's closing handshake, which has already marked the end.
template <typename Handler>
void async_teardown(boost::beast::role_type role, Transport& transport, Handler&& handler) {
  boost::beast::websocket::async_teardown(role, transport.next_layer(),
                                          std::forward<Handler>(handler));
}

}  // namespace guandu::sdk::detail
