#include "server/net/entrance.hpp"

#include <netinet/tcp.h>
#include <spdlog/spdlog.h>

#include "server/net/descriptors.hpp"
#include "server/net/http_session.hpp"

namespace guandu::net {
namespace {

using Tcp = asio::ip::tcp;

constexpr server::Milliseconds pause_after_a_failed_accept{100};
// Those who are turned away come straight back, and could keep a core busy.
constexpr server::Milliseconds pause_after_turning_away{1};
constexpr server::Milliseconds between_warnings{60'000};
constexpr server::Milliseconds burst_of_arrivals{2};

Address address_of(const asio::ip::address& address) {
  if (address.is_v6()) return address.to_v6().to_bytes();
  return asio::ip::make_address_v6(asio::ip::v4_mapped, address.to_v4()).to_bytes();
}

// Left alone, the kernel takes megabytes for a stalled reader, which no bound of ours would see.
void keep_backlog_out_of_the_kernel(Socket& socket) {
  const int unsent_bytes = 64 * 1024;
  setsockopt(socket.native_handle(), IPPROTO_TCP, TCP_NOTSENT_LOWAT, &unsent_bytes,
             sizeof unsent_bytes);
}

}  // namespace

Entrance::Entrance(Site& site)
    : site_(site), pace_(std::make_shared<Share>(loop_.context(), 100, burst_of_arrivals)) {
  const std::string& host = site.settings.host;
  const std::string port = std::to_string(site.settings.port);
  try {
    const Tcp::endpoint address =
        *Tcp::resolver(loop_.context()).resolve(host, port, Tcp::resolver::passive).begin();
    acceptor_ = Tcp::acceptor(loop_.context(), address);
    port_ = acceptor_.local_endpoint().port();
  } catch (const boost::system::system_error& error) {
    throw std::runtime_error(
        fmt::format("cannot listen on {}:{}: {}", host, port, error.code().message()));
  }
}

Entrance::~Entrance() { loop_.stop(); }

void Entrance::open() {
  paced_from_ = loop_.uptime() + site_.settings.unpaced_start;
  loop_.post([this] { accept(); });
}

void Entrance::accept() {
  Lane& lane = site_.lanes[accepted_++ % site_.lanes.size()];
  acceptor_.async_accept(lane.loop.context().get_executor(),
                         [this, &lane](ErrorCode error, Socket socket) {
                           if (error) {
                             warn_seldom("cannot accept a connection: " + error.message());
                             loop_.after(pause_after_a_failed_accept, [this] { accept(); });
                           } else if (admit(lane, std::move(socket))) {
                             accept_in_time();
                           } else {
                             accept();
                           }
                         });
}

// Meanwhile a crowd waits in the kernel's backlog, where it costs no descriptor.
void Entrance::accept_in_time() {
  const auto per_second = site_.settings.arrivals_per_second * std::ssize(site_.lanes);
  if (per_second > 0 && loop_.uptime() >= paced_from_) {
    pace_->charge(Share::Clock::duration(std::chrono::seconds(1)) / per_second);
  }
  pace_->run([this] { accept(); });
}

bool Entrance::admit(Lane& lane, Socket socket) {
  if (is_in_reserve(socket.native_handle())) {
    warn_seldom("connections are turned away for lack of descriptors; raise `ulimit -Hn`");
    turn_away(socket, TurnedAway::server_full);
    pace_->charge(pause_after_turning_away);
    return true;
  }
  ErrorCode error;
  const Address remote = address_of(socket.remote_endpoint(error).address());
  if (error) return false;
  const Settings& settings = site_.settings;
  const server::Peer peer = identify(remote, "", settings.trusted_proxies);
  // A proxy speaks for many, and until a request is whole nobody knows for whom.
  const bool proxy = is_among(remote, settings.trusted_proxies) || site_.gateway.is_a_node(remote);
  auto place = site_.http_quota.take(peer, proxy ? 0 : settings.http_connections_per_address);
  if (!place) {
    turn_away(socket, TurnedAway::too_many);
    breather_.pause_if_due();
    return false;
  }
  socket.set_option(Tcp::no_delay(true), error);
  keep_backlog_out_of_the_kernel(socket);
  Arrival arrival{std::move(socket), remote, proxy ? std::nullopt : std::optional(peer),
                  std::move(*place)};
  asio::post(lane.loop.context(), [&site = site_, &lane, arrival = std::move(arrival)]() mutable {
    serve_http(site, lane, std::move(arrival));
  });
  return !peer.local;
}

void Entrance::warn_seldom(const std::string& text) {
  if (loop_.uptime() < quiet_until_) return;
  quiet_until_ = loop_.uptime() + between_warnings;
  spdlog::warn("{}", text);
}

}  // namespace guandu::net
