#include "tests/process/harness/sockets.hpp"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>

#include "tests/process/harness/loop.hpp"

namespace guandu::test {

namespace asio = boost::asio;
namespace beast = boost::beast;
using asio::ip::tcp;
using boost::system::error_code;

namespace {

tcp::endpoint loopback(std::uint16_t port) { return {asio::ip::address_v4::loopback(), port}; }

// Starts an operation and runs the loop until it completes.
template <typename Start>
error_code complete(const std::string& what, Start start) {
  const auto outcome = std::make_shared<std::optional<error_code>>();
  start([outcome](error_code error, auto...) { *outcome = error; });
  await(what, [&] { return outcome->has_value(); });
  return **outcome;
}

}  // namespace

struct WebSocket::State {
  beast::websocket::stream<tcp::socket, false> stream{loop()};
  beast::websocket::response_type response;
  beast::http::request<beast::http::empty_body> request;
};

WebSocket::WebSocket() : state_(std::make_unique<State>()) {}
WebSocket::WebSocket(WebSocket&&) noexcept = default;
WebSocket::~WebSocket() = default;

WebSocket::WebSocket(std::uint16_t port, const std::string& target, const Headers& headers)
    : WebSocket() {
  auto& stream = state_->stream;
  stream.next_layer().connect(loopback(port));
  stream.next_layer().set_option(tcp::no_delay(true));
  stream.set_option(
      beast::websocket::stream_base::decorator([headers](beast::websocket::request_type& request) {
        for (const auto& [name, value] : headers) request.set(name, value);
      }));
  const std::string host = "127.0.0.1:" + std::to_string(port);
  const error_code error = complete("the handshake", [&](auto done) {
    stream.async_handshake(state_->response, host, target, done);
  });
  if (error && error != beast::websocket::error::upgrade_declined) {
    throw boost::system::system_error(error);
  }
}

unsigned WebSocket::status() const { return state_->response.result_int(); }

std::string WebSocket::subprotocol() const {
  return std::string(state_->response[beast::http::field::sec_websocket_protocol]);
}

std::string WebSocket::target() const { return std::string(state_->request.target()); }

void WebSocket::send(const std::string& bytes) {
  state_->stream.binary(true);
  write(bytes);
}

void WebSocket::send_text(const std::string& text) {
  state_->stream.text(true);
  write(text);
}

// A write to a closed socket shows as the end of `receive`.
void WebSocket::write(const std::string& bytes) {
  std::ignore = complete("a write",
                         [&](auto done) { state_->stream.async_write(asio::buffer(bytes), done); });
}

std::optional<std::string> WebSocket::receive() {
  beast::flat_buffer buffer;
  if (complete("a message", [&](auto done) { state_->stream.async_read(buffer, done); })) {
    return std::nullopt;
  }
  return beast::buffers_to_string(buffer.data());
}

bool WebSocket::received_text() const { return state_->stream.got_text(); }

int WebSocket::close_code() const { return state_->stream.reason().code; }

void WebSocket::drop() { state_->stream.next_layer().close(); }

struct WebSocketListener::State {
  tcp::acceptor acceptor{loop(), loopback(0)};
};

WebSocketListener::WebSocketListener() : state_(std::make_unique<State>()) {}
WebSocketListener::~WebSocketListener() = default;

std::uint16_t WebSocketListener::port() const { return state_->acceptor.local_endpoint().port(); }

WebSocket WebSocketListener::accept() {
  WebSocket socket;
  auto& stream = socket.state_->stream;
  auto& request = socket.state_->request;
  beast::flat_buffer buffer;
  const auto step = [](const std::string& what, auto start) {
    if (const error_code error = complete(what, start)) throw boost::system::system_error(error);
  };
  step("a client", [&](auto done) { state_->acceptor.async_accept(stream.next_layer(), done); });
  step("its request",
       [&](auto done) { beast::http::async_read(stream.next_layer(), buffer, request, done); });
  step("the upgrade", [&](auto done) { stream.async_accept(request, done); });
  return socket;
}

std::string exchange_bytes(std::uint16_t port, const std::string& bytes) {
  tcp::socket socket(loop());
  socket.connect(loopback(port));
  std::ignore =
      complete("a write", [&](auto done) { asio::async_write(socket, asio::buffer(bytes), done); });
  std::string answer;
  std::ignore = complete("the connection to end", [&](auto done) {
    asio::async_read(socket, asio::dynamic_buffer(answer), done);
  });
  return answer;
}

std::string http_get(std::uint16_t port, const std::string& target) {
  return exchange_bytes(
      port, "GET " + target + " HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n\r\n");
}

}  // namespace guandu::test
