#include "server/net/relay.hpp"

#include <boost/asio/connect.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/http/write.hpp>
#include <fmt/core.h>

#include <sstream>

#include "shared/base/digest.hpp"

namespace guandu::net {
namespace {

constexpr server::Milliseconds time_to_reach_a_node{3000};
constexpr server::Milliseconds time_to_wind_up{2000};

class Relay final : public Watched, public std::enable_shared_from_this<Relay> {
 public:
  Relay(Site& site, Lane& lane, Socket client, std::string route, OtherNode node,
        Quota::Place place)
      : site_(site),
        lane_(lane),
        client_(std::move(client)),
        route_(std::move(route)),
        node_(std::move(node)),
        place_(std::move(place)) {}

  void begin(Request request) {
    request_ = std::move(request);
    const std::size_t colon = node_.address.rfind(':');
    std::string host = node_.address.substr(0, colon);
    std::erase_if(host, [](char letter) { return letter == '[' || letter == ']'; });
    resolver_.async_resolve(host, node_.address.substr(colon + 1),
                            [self = shared_from_this()](ErrorCode error, const auto& found) {
                              if (!error && self->client_.is_open()) self->connect(found);
                            });
  }

  // The client of a node that has been paused is cut off once the others have given that up.
  void check(server::Milliseconds uptime) override {
    const std::optional<OtherNode> node = site_.gateway.find_node(route_);
    if (uptime >= deadline_ || site_.draining || !node || node->relay_key != node_.relay_key)
      drop();
  }

  std::size_t unsent_bytes() const override { return 0; }

  void drop() override {
    ErrorCode ignored;
    client_.close(ignored);
    owner_.close(ignored);
  }

 private:
  using Buffer = std::array<char, 4096>;

  void connect(const asio::ip::tcp::resolver::results_type& addresses) {
    asio::async_connect(
        owner_, addresses, [self = shared_from_this()](ErrorCode error, const auto&) {
          if (error) return;
          self->owner_.set_option(asio::ip::tcp::no_delay(true), error);
          http::async_write(self->owner_, self->request_, [self](ErrorCode failure, std::size_t) {
            if (failure) return;
            self->request_ = {};
            self->pass_on(self->client_, self->owner_, self->upwards_);
            self->pass_on(self->owner_, self->client_, self->downwards_);
          });
        });
  }

  // Nothing more is read until this has been written, so the owner's limits reach the client.
  void pass_on(Socket& from, Socket& to, Buffer& buffer) {
    from.async_read_some(asio::buffer(buffer), [self = shared_from_this(), &from, &to, &buffer](
                                                   ErrorCode error, std::size_t size) {
      if (error) {
        self->wind_up(to);
        return;
      }
      if (&from == &self->owner_ || self->answered_) self->note_life();
      asio::async_write(to, asio::buffer(buffer, size),
                        [self, &from, &to, &buffer](ErrorCode failure, std::size_t) {
                          if (failure) {
                            self->wind_up(to);
                          } else {
                            self->pass_on(from, to, buffer);
                          }
                        });
    });
  }

  // The owner pings a silent client, so a line on which nothing passes is stuck.
  void note_life() {
    answered_ = true;
    if (!ending_) deadline_ = lane_.loop.uptime() + 3 * site_.settings.heartbeat;
  }

  // Closing at once could lose the last frames, which say why.
  void wind_up(Socket& to) {
    ErrorCode ignored;
    to.shutdown(Socket::shutdown_send, ignored);
    if (!std::exchange(ending_, true)) deadline_ = lane_.loop.uptime() + time_to_wind_up;
  }

  Site& site_;
  Lane& lane_;
  Socket client_;
  Socket owner_{client_.get_executor()};
  asio::ip::tcp::resolver resolver_{client_.get_executor()};
  std::string route_;
  OtherNode node_;
  Quota::Place place_;
  Request request_;
  server::Milliseconds deadline_ = lane_.loop.uptime() + time_to_reach_a_node;
  bool answered_ = false;
  bool ending_ = false;
  Buffer upwards_{};
  Buffer downwards_{};
};

}  // namespace

std::optional<server::Peer> relayed_peer(const Site& site, const Request& request) {
  if (site.settings.relay_key.empty() || request.count(relay_header) == 0) return std::nullopt;
  std::istringstream words{std::string(request[relay_header])};
  std::string key;
  server::Peer peer;
  words >> key >> peer.local >> peer.address;
  // By their digests, so that the time taken tells nothing of the key.
  if (digest_of(key) != digest_of(site.settings.relay_key)) return std::nullopt;
  return peer;
}

void relay_web_socket(Site& site, Lane& lane, Socket socket, Request request, std::string route,
                      OtherNode node, Admission admission) {
  request.set(relay_header, fmt::format("{} {:d} {}", node.relay_key, admission.peer.local,
                                        admission.peer.address));
  request.erase("X-Forwarded-For");
  const auto relay = std::make_shared<Relay>(site, lane, std::move(socket), std::move(route),
                                             std::move(node), std::move(admission.place));
  lane.watched.push_back(relay);
  relay->begin(std::move(request));
}

}  // namespace guandu::net
