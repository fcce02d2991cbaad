#include "tests/process/harness/sockets.hpp"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/read_until.hpp>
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

void connect_from(From from, tcp::socket& socket, std::uint16_t port) {
  socket.open(tcp::v4());
  // Binding holds a port for a minute after the close, and a long run would use them all up.
  if (from.last_byte != 1) socket.bind({asio::ip::address_v4({127, 0, 0, from.last_byte}), 0});
  socket.connect(loopback(port));
  socket.set_option(tcp::no_delay(true));
}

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
  struct Reading {
    beast::flat_buffer buffer;
    std::optional<error_code> outcome;
  };

  beast::websocket::stream<tcp::socket, false> stream{loop()};
  beast::websocket::response_type response;
  beast::http::request<beast::http::empty_body> request;
  std::shared_ptr<Reading> reading;
  int pings = 0;
  int pongs = 0;
};

WebSocket::WebSocket() : state_(std::make_unique<State>()) {}
WebSocket::WebSocket(WebSocket&&) noexcept = default;
WebSocket::~WebSocket() = default;

WebSocket::WebSocket(std::uint16_t port, const std::string& target, const Headers& headers,
                     From from)
    : WebSocket() {
  auto& stream = state_->stream;
  connect_from(from, stream.next_layer(), port);
  stream.control_callback([&state = *state_](beast::websocket::frame_type kind, auto) {
    if (kind == beast::websocket::frame_type::ping) ++state.pings;
    if (kind == beast::websocket::frame_type::pong) ++state.pongs;
  });
  stream.set_option(
      beast::websocket::stream_base::decorator([headers](beast::websocket::request_type& request) {
        for (const auto& [name, value] : headers) request.insert(name, value);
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

void WebSocket::start_reading() {
  if (state_->reading) return;
  state_->reading = std::make_shared<State::Reading>();
  state_->stream.async_read(
      state_->reading->buffer,
      [reading = state_->reading](error_code error, std::size_t) { reading->outcome = error; });
}

std::optional<std::string> WebSocket::receive() {
  start_reading();
  const auto reading = std::exchange(state_->reading, nullptr);
  await("a message", [&] { return reading->outcome.has_value(); });
  if (*reading->outcome) return std::nullopt;
  return beast::buffers_to_string(reading->buffer.data());
}

bool WebSocket::sync() {
  start_reading();
  // The first round brings what is on its way here, and the second follows our answers to it.
  for (int round = 0; round < 2; ++round) {
    const int pongs = state_->pongs;
    if (complete("a ping", [&](auto done) { state_->stream.async_ping({}, done); })) return false;
    await("a pong", [&] { return state_->pongs > pongs || state_->reading->outcome; });
    if (state_->pongs == pongs) return false;
  }
  return true;
}

int WebSocket::pings_received() const { return state_->pings; }

bool WebSocket::received_text() const { return state_->stream.got_text(); }

int WebSocket::close_code() const { return state_->stream.reason().code; }

void WebSocket::fix_receive_buffer() {
  state_->stream.next_layer().set_option(tcp::socket::receive_buffer_size(128 * 1024));
}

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

struct RawSocket::State {
  tcp::socket socket{loop()};
  std::string unread;
};

RawSocket::RawSocket(std::uint16_t port, From from) : state_(std::make_unique<State>()) {
  connect_from(from, state_->socket, port);
}
RawSocket::RawSocket(RawSocket&&) noexcept = default;
RawSocket::~RawSocket() = default;

void RawSocket::send(const std::string& bytes) {
  std::ignore = complete(
      "a write", [&](auto done) { asio::async_write(state_->socket, asio::buffer(bytes), done); });
}

std::string RawSocket::receive_until(const std::string& ending) {
  std::string& unread = state_->unread;
  const error_code error = complete(ending, [&](auto done) {
    asio::async_read_until(state_->socket, asio::dynamic_buffer(unread), ending, done);
  });
  if (error) throw std::runtime_error("the connection ended after: " + unread);
  std::string text = unread.substr(0, unread.find(ending) + ending.size());
  unread.erase(0, text.size());
  return text;
}

std::string RawSocket::receive_to_end() {
  std::ignore = complete("the connection to end", [&](auto done) {
    asio::async_read(state_->socket, asio::dynamic_buffer(state_->unread), done);
  });
  return std::exchange(state_->unread, {});
}

std::string upgrade_request(const std::string& target, const std::string& more_lines) {
  return "GET " + target +
         " HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
         "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n" +
         more_lines + "\r\n";
}

std::string exchange_bytes(std::uint16_t port, const std::string& bytes) {
  RawSocket socket(port);
  socket.send(bytes);
  return socket.receive_to_end();
}

std::string http_get(std::uint16_t port, const std::string& target) {
  return exchange_bytes(
      port, "GET " + target + " HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n\r\n");
}

}  // namespace guandu::test
