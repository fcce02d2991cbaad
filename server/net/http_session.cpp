#include "server/net/http_session.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>

#include "server/net/routes.hpp"
#include "server/net/web_socket.hpp"

namespace guandu::net {
namespace {

constexpr std::size_t max_request_body = 8192;
// Room for a save file of 4 MiB, escaped as a JSON string.
constexpr std::size_t max_admin_body = std::size_t{12} * 1024 * 1024;
// A backup may take long.
constexpr server::Milliseconds time_for_a_call = std::chrono::hours(1);

Address address_of(const asio::ip::address& address) {
  if (address.is_v6()) return address.to_v6().to_bytes();
  return asio::ip::make_address_v6(asio::ip::v4_mapped, address.to_v4()).to_bytes();
}

std::string forwarded_for(const Request& request) {
  std::string hops;
  for (auto [line, end] = request.equal_range("X-Forwarded-For"); line != end; ++line) {
    hops += ',' + std::string(line->value());
  }
  return hops;
}

// Without waiting for anything, since it is the waiting that is limited.
void turn_away(Socket& socket) {
  constexpr std::string_view response =
      "HTTP/1.1 429 Too Many Requests\r\nContent-Type: text/plain; charset=utf-8\r\n"
      "Connection: close\r\n\r\nToo many connections come from your address.\n";
  ErrorCode ignored;
  socket.non_blocking(true, ignored);
  socket.write_some(asio::buffer(response), ignored);
  // Closing on an unread request would reset the connection, and might lose the response.
  std::array<char, 8192> request{};
  socket.read_some(asio::buffer(request), ignored);
}

class HttpSession final : public Watched, public std::enable_shared_from_this<HttpSession> {
 public:
  HttpSession(Site& site, Lane& lane, Socket socket, Address remote, Quota::Place place)
      : site_(site),
        lane_(lane),
        place_(std::move(place)),
        socket_(std::move(socket)),
        remote_(remote) {}

  void check(server::Milliseconds uptime) override {
    ErrorCode ignored;
    if (uptime >= deadline_) socket_.close(ignored);
  }

  void read() {
    deadline_ = lane_.loop.uptime() + site_.settings.time_for_a_request;
    parser_.emplace().body_limit(max_admin_body);
    http::async_read_header(
        socket_, buffer_, *parser_,
        [self = shared_from_this()](ErrorCode error, std::size_t) { self->on_header(error); });
  }

 private:
  void fail(ErrorCode error) {
    const ErrorCode hung_up = http::error::end_of_stream;
    if (error != hung_up && error.category() == hung_up.category()) {
      respond(plain_response(http::status::bad_request, "Bad request: " + error.message()), false,
              false);
    }
  }

  // Only somebody who has shown the admin token may send a large body.
  void on_header(ErrorCode error) {
    if (error) {
      fail(error);
      return;
    }
    const Request& request = parser_->get();
    call_ = call_in(site_, request);
    refusal_.reset();
    if (call_) {
      const std::string hops = forwarded_for(request);
      call_->peer = identify(remote_, hops, site_.settings.trusted_proxies);
      call_->loopback = hops.empty() && request.count(http::field::forwarded) == 0 &&
                        identify(remote_, "", {}).local;
      refusal_ = site_.gateway.check(*call_);
    }
    const std::size_t limit = call_ && !refusal_ ? max_admin_body : max_request_body;
    if (parser_->content_length().value_or(0) <= limit) {
      parser_->body_limit(limit);
      http::async_read(
          socket_, buffer_, *parser_,
          [self = shared_from_this()](ErrorCode failure, std::size_t) { self->on_read(failure); });
    } else if (refusal_) {
      respond(response_of(std::move(*refusal_)), false, false);
    } else {
      fail(http::error::body_limit);
    }
  }

  // The wait keeps this alive, so that no other thread ever holds the socket.
  void serve_call(Request request) {
    deadline_ = lane_.loop.uptime() + time_for_a_call;
    socket_.async_wait(Socket::wait_error, [self = shared_from_this()](ErrorCode) {});
    call_->body = std::move(request.body());
    const auto answer = [this, keep_alive = request.keep_alive(),
                         head_only =
                             request.method() == http::verb::head](server::HttpAnswer given) {
      ErrorCode ignored;
      socket_.cancel(ignored);
      deadline_ = lane_.loop.uptime() + site_.settings.time_for_a_request;
      respond(response_of(std::move(given)), keep_alive, head_only);
    };
    if (refusal_) {
      answer(std::move(*refusal_));
    } else {
      site_.gateway.serve(std::move(*call_),
                          server::resume_on(lane_.loop, weak_from_this(), answer));
    }
  }

  void on_read(ErrorCode error) {
    if (error) {
      fail(error);
      return;
    }
    Request request = parser_->release();
    if (call_) {
      serve_call(std::move(request));
      return;
    }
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

  // A browser cannot read the status of a failed upgrade, so a socket too many is opened and told
  // why. Until it has gone it counts as an HTTP connection.
  std::optional<Admission> admit(const Request& request) {
    const Settings& settings = site_.settings;
    const server::Peer peer = identify(remote_, forwarded_for(request), settings.trusted_proxies);
    place_.reset();
    if (auto place = site_.socket_quota.take(peer, settings.sockets_per_address)) {
      return Admission{.peer = peer, .place = std::move(*place)};
    }
    if (auto place = site_.http_quota.take(peer, settings.http_connections_per_address)) {
      return Admission{.peer = peer, .place = std::move(*place), .refused = true};
    }
    return std::nullopt;
  }

  // A room's sockets all live on the room's thread, so that nothing in a room needs a lock.
  void hand_over(Request request, Upgrade upgrade) {
    std::optional<Admission> admission = admit(request);
    if (!admission) {
      turn_away(socket_);
      return;
    }
    Lane& owner = upgrade.room_id ? site_.lanes[site_.gateway.thread_of(*upgrade.room_id)] : lane_;
    ErrorCode error;
    const auto local = socket_.local_endpoint(error);
    if (error) return;
    Socket moved(owner.loop.context().get_executor(), local.protocol(), socket_.release());
    asio::post(owner.loop.context(), [&site = site_, &owner, socket = std::move(moved),
                                      request = std::move(request), upgrade = std::move(upgrade),
                                      admitted = std::move(*admission)]() mutable {
      serve_web_socket(site, owner, std::move(socket), request, upgrade, std::move(admitted));
    });
  }

  Site& site_;
  Lane& lane_;
  Quota::Place place_;
  Socket socket_;
  Address remote_;
  server::Milliseconds deadline_{};
  beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::string_body>> parser_;
  std::optional<server::HttpCall> call_;
  std::optional<server::HttpAnswer> refusal_;
  Response response_;
};

}  // namespace

void serve_http(Site& site, Lane& lane, Socket socket) {
  ErrorCode error;
  const Address remote = address_of(socket.remote_endpoint(error).address());
  if (error) return;
  const Settings& settings = site.settings;
  // A proxy speaks for many, and until a request is whole nobody knows for whom.
  const int limit =
      is_among(remote, settings.trusted_proxies) ? 0 : settings.http_connections_per_address;
  auto place = site.http_quota.take(identify(remote, "", settings.trusted_proxies), limit);
  if (!place) {
    turn_away(socket);
    return;
  }
  socket.set_option(asio::ip::tcp::no_delay(true), error);
  const auto session =
      std::make_shared<HttpSession>(site, lane, std::move(socket), remote, std::move(*place));
  lane.watched.push_back(session);
  session->read();
}

}  // namespace guandu::net
