#include "server/net/http_session.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>
#include <spdlog/spdlog.h>

#include "server/net/paced_socket.hpp"
#include "server/net/relay.hpp"
#include "server/net/routes.hpp"
#include "server/net/web_socket.hpp"

namespace guandu::net {
namespace {

constexpr std::size_t max_request_body = 8192;
// Room for a save file of 4 MiB, escaped as a JSON string.
constexpr std::size_t max_admin_body = std::size_t{12} * 1024 * 1024;
// A backup may take long.
constexpr server::Milliseconds time_for_a_call = std::chrono::hours(1);
// What it costs to set up and take down, and to answer, beyond what a share's stopwatch sees.
constexpr std::chrono::microseconds cost_of_a_connection{250};
constexpr std::chrono::microseconds cost_of_a_request{30};
// Behind a proxy nothing else bounds the requests of one address that wait for their turn.
constexpr std::size_t most_requests_waiting = 256;

std::string forwarded_for(const Request& request) {
  std::string hops;
  for (auto [line, end] = request.equal_range("X-Forwarded-For"); line != end; ++line) {
    hops += ',' + std::string(line->value());
  }
  return hops;
}

void warn_once_of_unknown_proxy(const server::Peer& peer) {
  static std::atomic<bool> warned = false;
  if (warned.exchange(true)) return;
  spdlog::warn(
      "{} sent X-Forwarded-For. If it is your proxy, name it with --trusted-proxy, or all its "
      "players count as one address",
      peer.address);
}

class HttpSession final : public Watched, public std::enable_shared_from_this<HttpSession> {
 public:
  HttpSession(Site& site, Lane& lane, Arrival arrival)
      : site_(site),
        lane_(lane),
        stream_(std::move(arrival.socket), arrival.peer ? lane.share_of(*arrival.peer) : nullptr),
        place_(std::move(arrival.place)),
        remote_(arrival.remote) {}

  void check(server::Milliseconds uptime) override {
    if (uptime >= deadline_) drop();
  }

  std::size_t unsent_bytes() const override { return unsent_; }

  void drop() override {
    unsent_ = 0;
    ErrorCode ignored;
    socket().close(ignored);
  }

  // Also one that never makes a request is paid for, and keeps its place until it has been.
  void begin() {
    Share* const share = stream_.share();
    if (share == nullptr) {
      read();
      return;
    }
    share->run([self = shared_from_this(), share] {
      share->charge(cost_of_a_connection);
      self->read();
    });
  }

 private:
  Socket& socket() { return stream_.next_layer(); }

  void read() {
    deadline_ = lane_.loop.uptime() + site_.settings.time_for_a_request;
    parser_.emplace().body_limit(max_admin_body);
    http::async_read_header(
        stream_, buffer_, *parser_,
        [self = shared_from_this()](ErrorCode error, std::size_t) { self->on_header(error); });
  }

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
          stream_, buffer_, *parser_,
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
    socket().async_wait(Socket::wait_error, [self = shared_from_this()](ErrorCode) {});
    call_->body = std::move(request.body());
    const auto answer = [this, keep_alive = request.keep_alive(),
                         head_only =
                             request.method() == http::verb::head](server::HttpAnswer given) {
      ErrorCode ignored;
      socket().cancel(ignored);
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
    const std::string hops = forwarded_for(parser_->get());
    const auto& proxies = site_.settings.trusted_proxies;
    peer_ = relayed_peer(site_, parser_->get()).value_or(identify(remote_, hops, proxies));
    if (!hops.empty() && !is_among(remote_, proxies)) warn_once_of_unknown_proxy(peer_);
    const std::shared_ptr<Share> share = lane_.share_of(peer_);
    if (!share) {
      answer_request();
    } else if (stream_.share() == nullptr && share->waiting() >= most_requests_waiting) {
      turn_away(socket(), TurnedAway::too_many);
    } else {
      share->run([self = shared_from_this(), share] {
        share->charge(cost_of_a_request);
        self->answer_request();
      });
    }
  }

  void answer_request() {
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
    unsent_ = response_.body().size();
    http::async_write(socket(), response_,
                      [self = shared_from_this(), keep_alive](ErrorCode error, std::size_t) {
                        self->unsent_ = 0;
                        std::string().swap(self->response_.body());
                        if (!error && keep_alive) self->read();
                      });
    lane_.note_unsent(unsent_);
  }

  // A browser cannot read the status of a failed upgrade, so a socket too many is opened and told
  // why. Until it has gone it counts as an HTTP connection.
  std::optional<Admission> admit() {
    const Settings& settings = site_.settings;
    place_.reset();
    if (auto place = site_.socket_quota.take(peer_, settings.sockets_per_address)) {
      return Admission{.peer = peer_, .place = std::move(*place)};
    }
    if (auto place = site_.http_quota.take(peer_, settings.http_connections_per_address)) {
      return Admission{.peer = peer_, .place = std::move(*place), .refused = true};
    }
    return std::nullopt;
  }

  // A room's sockets all live on the room's thread, so that nothing in a room needs a lock.
  void hand_over(Request request, Upgrade upgrade) {
    std::optional<Admission> admission = admit();
    if (!admission) {
      turn_away(socket(), TurnedAway::too_many);
      return;
    }
    // Never twice, so that nodes which disagree cannot pass it round.
    if (!upgrade.route.empty() && !admission->refused && request.count(relay_header) == 0) {
      if (auto node = site_.gateway.find_node(upgrade.route)) {
        relay_web_socket(site_, lane_, std::move(socket()), std::move(request),
                         std::move(upgrade.route), std::move(*node), std::move(*admission));
        return;
      }
    }
    Lane& owner = upgrade.room_id ? site_.lanes[site_.gateway.thread_of(*upgrade.room_id)] : lane_;
    ErrorCode error;
    const auto local = socket().local_endpoint(error);
    if (error) return;
    Socket moved(owner.loop.context().get_executor(), local.protocol(), socket().release());
    asio::post(owner.loop.context(), [&site = site_, &owner, handed = std::move(moved),
                                      request = std::move(request), upgrade = std::move(upgrade),
                                      admitted = std::move(*admission)]() mutable {
      serve_web_socket(site, owner, std::move(handed), request, upgrade, std::move(admitted));
    });
  }

  Site& site_;
  Lane& lane_;
  PacedSocket stream_;
  // Given back before the socket closes, since a client that sees the end may return at once.
  Quota::Place place_;
  Address remote_;
  // Whom the last request was from.
  server::Peer peer_;
  server::Milliseconds deadline_ = lane_.loop.uptime() + site_.settings.time_for_a_request;
  beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::string_body>> parser_;
  std::optional<server::HttpCall> call_;
  std::optional<server::HttpAnswer> refusal_;
  Response response_;
  std::size_t unsent_ = 0;
};

}  // namespace

void serve_http(Site& site, Lane& lane, Arrival arrival) {
  const auto session = std::make_shared<HttpSession>(site, lane, std::move(arrival));
  lane.watched.push_back(session);
  session->begin();
}

void turn_away(Socket& socket, TurnedAway why) {
  constexpr std::string_view too_many =
      "HTTP/1.1 429 Too Many Requests\r\nContent-Type: text/plain; charset=utf-8\r\n"
      "Connection: close\r\n\r\nToo many connections come from your address.\n";
  constexpr std::string_view server_full =
      "HTTP/1.1 503 Service Unavailable\r\nContent-Type: text/plain; charset=utf-8\r\n"
      "Connection: close\r\n\r\nThe server has no room for another connection.\n";
  ErrorCode ignored;
  socket.non_blocking(true, ignored);
  socket.write_some(asio::buffer(why == TurnedAway::too_many ? too_many : server_full), ignored);
  // Closing on an unread request would reset the connection, and might lose the response.
  std::array<char, 8192> request{};
  socket.read_some(asio::buffer(request), ignored);
}

}  // namespace guandu::net
