#include "clients/sdk/detail/socket.hpp"

#include <boost/asio/connect.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include <deque>
#include <utility>

#include "clients/sdk/detail/transport.hpp"

namespace guandu::sdk::detail {
namespace {

namespace asio = boost::asio;
namespace websocket = boost::beast::websocket;
using asio::ip::tcp;
using boost::system::error_code;

class WebSocket final : public Socket, public std::enable_shared_from_this<WebSocket> {
 public:
  WebSocket(asio::io_context& io, Address address, std::chrono::milliseconds timeout,
            std::weak_ptr<Listener> listener)
      : resolver_(io), stream_(io), address_(std::move(address)), listener_(std::move(listener)) {
    stream_.binary(true);
    stream_.auto_fragment(false);
    stream_.set_option(websocket::stream_base::timeout{
        .handshake_timeout = timeout, .idle_timeout = timeout, .keep_alive_pings = true});
    stream_.set_option(websocket::stream_base::decorator([](websocket::request_type& request) {
      request.set(boost::beast::http::field::sec_websocket_protocol, "guandu.v1");
    }));
  }

  void open(const std::string& ca_file) {
    if (address_.tls) {
      if (const auto problem = transport().secure(address_.host, ca_file)) {
        asio::post(stream_.get_executor(), [self = shared_from_this(), problem] {
          self->lose(*problem, Loss::bad_ca_file);
        });
        return;
      }
    }
    resolver_.async_resolve(
        address_.host, address_.port,
        [self = shared_from_this()](error_code error, const tcp::resolver::results_type& found) {
          if (self->survives(error)) self->connect(found);
        });
  }

  void send(std::string bytes) override {
    outbox_.push_back(std::move(bytes));
    if (outbox_.size() == 1) write();
  }

  // No closing handshake: it could keep the caller's io_context waiting on a stalled server.
  void close() override {
    listener_.reset();
    resolver_.cancel();
    error_code ignored;
    transport().next_layer().close(ignored);
  }

 private:
  Transport& transport() { return stream_.next_layer(); }

  void connect(const tcp::resolver::results_type& endpoints) {
    asio::async_connect(transport().next_layer(), endpoints,
                        [self = shared_from_this()](error_code error, const tcp::endpoint&) {
                          if (self->survives(error)) self->greet();
                        });
  }

  void greet() {
    error_code ignored;
    transport().next_layer().set_option(tcp::no_delay(true), ignored);
    if (!address_.tls) {
      upgrade();
      return;
    }
    transport().shake_hands([self = shared_from_this()](error_code error) {
      if (!error) {
        if (self->survives(error)) self->upgrade();
      } else if (const auto fault = self->transport().certificate_fault()) {
        self->lose(*fault, Loss::bad_certificate);
      } else {
        self->lose("the TLS handshake failed (" + error.message() + ")", Loss::passing);
      }
    });
  }

  void upgrade() {
    stream_.async_handshake(response_, address_.host_header, address_.target,
                            [self = shared_from_this()](error_code error) {
                              if (!self->survives(error)) return;
                              self->read();
                              self->listener_.lock()->socket_opened();
                            });
  }

  void read() {
    stream_.async_read(inbox_, [self = shared_from_this()](error_code error, std::size_t size) {
      if (!self->survives(error)) return;
      self->listener_.lock()->socket_received(
          {static_cast<const char*>(self->inbox_.data().data()), size});
      self->inbox_.clear();
      self->read();
    });
  }

  // A failed write is left for the read to report, which may yet bring the server's reason.
  void write() {
    stream_.async_write(asio::buffer(outbox_.front()),
                        [self = shared_from_this()](error_code error, std::size_t) {
                          if (error) return;
                          self->outbox_.pop_front();
                          if (!self->outbox_.empty()) self->write();
                        });
  }

  // Whether to go on after a step. Reports the first error.
  bool survives(error_code error) {
    if (!error && !listener_.expired()) return true;
    const bool too_large = stream_.reason().code == websocket::close_code::too_big;
    lose(describe(error), too_large ? Loss::too_large : Loss::passing);
    return false;
  }

  void lose(const std::string& reason, Loss loss) {
    const auto listener = listener_.lock();
    close();
    if (listener) listener->socket_lost(reason, loss);
  }

  std::string describe(error_code error) const {
    if (error == websocket::error::upgrade_declined) {
      return "the server answered with HTTP status " + std::to_string(response_.result_int());
    }
    if (error == websocket::error::closed) {
      return "the server closed the socket with code " + std::to_string(stream_.reason().code);
    }
    return error.message();
  }

  tcp::resolver resolver_;
  websocket::stream<Transport, false> stream_;
  Address address_;
  std::weak_ptr<Listener> listener_;
  websocket::response_type response_;
  boost::beast::flat_buffer inbox_;
  // The first is being written.
  std::deque<std::string> outbox_;
};

}  // namespace

std::shared_ptr<Socket> open_socket(asio::io_context& io, Address address,
                                    const Connection& connection,
                                    std::weak_ptr<Socket::Listener> listener) {
  auto socket =
      std::make_shared<WebSocket>(io, std::move(address), connection.timeout, std::move(listener));
  socket->open(connection.ca_file);
  return socket;
}

}  // namespace guandu::sdk::detail
