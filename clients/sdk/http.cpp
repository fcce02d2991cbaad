#include "clients/sdk/http.hpp"

#include <boost/asio/connect.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>

#include "clients/sdk/detail/address.hpp"
#include "clients/sdk/detail/transport.hpp"

namespace guandu::sdk {
namespace {

namespace http = boost::beast::http;

v1::Error unreachable(const std::string& why) {
  v1::Error error;
  error.set_code("unreachable");
  error.set_message(why);
  return error;
}

// Takes asynchronous steps one at a time, all within one deadline.
class Exchange {
 public:
  explicit Exchange(std::chrono::milliseconds timeout)
      : deadline_(std::chrono::steady_clock::now() + timeout) {}

  boost::asio::io_context& io() { return io_; }
  auto handler() {
    return [this](boost::system::error_code error, const auto&...) { outcome_ = error; };
  }
  bool succeeds() {
    outcome_ = boost::asio::error::timed_out;
    io_.restart();
    io_.run_until(deadline_);
    return !outcome_;
  }
  std::string trouble() const { return outcome_.message(); }

 private:
  boost::asio::io_context io_;
  std::chrono::steady_clock::time_point deadline_;
  boost::system::error_code outcome_;
};

http::request<http::string_body> http_message_of(const HttpRequest& request,
                                                 const detail::Address& address) {
  http::request<http::string_body> message(http::string_to_verb(request.method), address.target, 11,
                                           request.json_body);
  message.set(http::field::host, address.host_header);
  if (!request.token.empty()) message.set(http::field::authorization, "Bearer " + request.token);
  if (!request.json_body.empty()) message.set(http::field::content_type, "application/json");
  message.keep_alive(false);
  message.prepare_payload();
  return message;
}

}  // namespace

Result<HttpResponse> fetch(const HttpRequest& request) {
  const auto address = request.url.starts_with("http")
                           ? detail::socket_address("ws" + request.url.substr(4), "", "")
                           : std::nullopt;
  if (!address) return unreachable("it is not an http:// or https:// address");

  Exchange exchange(request.timeout);
  boost::system::error_code error;
  const auto places =
      boost::asio::ip::tcp::resolver(exchange.io()).resolve(address->host, address->port, error);
  if (error) return unreachable(error.message());
  detail::Transport transport(exchange.io());
  boost::asio::async_connect(transport.next_layer(), places, exchange.handler());
  if (!exchange.succeeds()) return unreachable(exchange.trouble());
  if (address->tls) {
    if (const auto problem = transport.secure(address->host, request.ca_file))
      return unreachable(request.ca_file + ": " + *problem);
    transport.shake_hands(exchange.handler());
    if (!exchange.succeeds()) {
      const auto fault = transport.certificate_fault();
      return unreachable(fault ? "its certificate is refused: " + *fault : exchange.trouble());
    }
  }

  const auto message = http_message_of(request, *address);
  http::async_write(transport, message, exchange.handler());
  // A server that refuses a large request may have answered before hanging up.
  exchange.succeeds();
  boost::beast::flat_buffer buffer;
  http::response_parser<http::string_body> parser;
  parser.body_limit(std::uint64_t{256} * 1024 * 1024);
  http::async_read(transport, buffer, parser, exchange.handler());
  if (!exchange.succeeds()) return unreachable(exchange.trouble());
  return HttpResponse{parser.get().result_int(), std::move(parser.get().body())};
}

}  // namespace guandu::sdk
