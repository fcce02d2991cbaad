#include "server/net/http_session.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>

#include "server/net/routes.hpp"
#include "server/net/web_socket.hpp"

namespace guandu::net {
namespace {

constexpr std::chrono::seconds time_for_an_exchange{30};
constexpr std::size_t max_request_body = 8192;

class HttpSession : public std::enable_shared_from_this<HttpSession> {
 public:
  HttpSession(Site& site, Lane& lane, Socket socket)
      : site_(site), lane_(lane), socket_(std::move(socket)), deadline_(lane.loop.context()) {}

  void read() {
    deadline_.expires_after(time_for_an_exchange);
    deadline_.async_wait([weak = weak_from_this()](ErrorCode error) {
      const auto self = weak.lock();
      if (self && !error) self->socket_.close(error);
    });
    parser_.emplace().body_limit(max_request_body);
    http::async_read(
        socket_, buffer_, *parser_,
        [self = shared_from_this()](ErrorCode error, std::size_t) { self->on_read(error); });
  }

 private:
  void on_read(ErrorCode error) {
    const ErrorCode hung_up = http::error::end_of_stream;
    if (error) {
      if (error != hung_up && error.category() == hung_up.category()) {
        respond(plain_response(http::status::bad_request, "Bad request: " + error.message()), false,
                false);
      }
      return;
    }
    Request request = parser_->release();
    auto outcome = route(site_, request);
    if (auto* response = std::get_if<Response>(&outcome)) {
      respond(std::move(*response), request.keep_alive(), request.method() == http::verb::head);
    } else {
      hand_over(std::move(request), std::get<Upgrade>(std::move(outcome)));
    }
  }

  void respond(Response response, bool keep_alive, bool head_only) {
    response_ = std::move(response);
    response_.set("X-Content-Type-Options", "nosniff");
    response_.keep_alive(keep_alive);
    if (response_.result() != http::status::not_modified) response_.prepare_payload();
    if (head_only) response_.body().clear();
    http::async_write(socket_, response_,
                      [self = shared_from_this(), keep_alive](ErrorCode error, std::size_t) {
                        if (!error && keep_alive) self->read();
                      });
  }

  // A room's sockets all live on the room's thread, so that nothing in a room needs a lock.
  void hand_over(Request request, Upgrade upgrade) {
    Lane& owner = upgrade.room_id ? site_.lanes[site_.gateway.thread_of(*upgrade.room_id)] : lane_;
    ErrorCode error;
    const auto peer = socket_.local_endpoint(error);
    if (error) return;
    Socket moved(owner.loop.context().get_executor(), peer.protocol(), socket_.release());
    asio::post(owner.loop.context(),
               [&site = site_, &owner, socket = std::move(moved), request = std::move(request),
                upgrade = std::move(upgrade)]() mutable {
                 serve_web_socket(site, owner, std::move(socket), request, upgrade);
               });
  }

  Site& site_;
  Lane& lane_;
  Socket socket_;
  asio::steady_timer deadline_;
  beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::string_body>> parser_;
  Response response_;
};

}  // namespace

void serve_http(Site& site, Lane& lane, Socket socket) {
  ErrorCode ignored;
  socket.set_option(asio::ip::tcp::no_delay(true), ignored);
  std::make_shared<HttpSession>(site, lane, std::move(socket))->read();
}

}  // namespace guandu::net
