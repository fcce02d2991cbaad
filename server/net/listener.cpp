#include "server/net/listener.hpp"

#include <spdlog/spdlog.h>

#include "server/net/http_session.hpp"
#include "server/runtime/refusal.hpp"
#include "shared/base/digest.hpp"

namespace guandu::net {
namespace {

using Tcp = asio::ip::tcp;

constexpr server::Milliseconds pause_after_a_failed_accept{100};
constexpr server::Milliseconds time_to_say_goodbye{1000};
constexpr server::Milliseconds time_between_checks{1000};

void keep_watch(Lane& lane) {
  lane.loop.after(time_between_checks, [&lane] {
    keep_watch(lane);
    const server::Milliseconds uptime = lane.loop.uptime();
    lane.watched.remove_if([](const auto& entry) { return entry.expired(); });
    for (const auto& entry : lane.watched) {
      if (const auto connection = entry.lock()) connection->check(uptime);
    }
  });
}

}  // namespace

struct Listener::Acceptor {
  explicit Acceptor(EventLoop& home) : loop(home), acceptor(home.context()) {}

  void accept() {
    Lane& lane = site.lanes[accepted++ % site.lanes.size()];
    acceptor.async_accept(lane.loop.context().get_executor(), [this, &lane](ErrorCode error,
                                                                            Socket socket) {
      if (error) {
        // Most likely the descriptors have run out, and some will come free.
        spdlog::warn("cannot accept a connection: {}", error.message());
        loop.after(pause_after_a_failed_accept, [this] { accept(); });
        return;
      }
      asio::post(lane.loop.context(), [this, &lane, accepted_socket = std::move(socket)]() mutable {
        serve_http(site, lane, std::move(accepted_socket));
      });
      accept();
    });
  }

  Site site;
  EventLoop& loop;
  Tcp::acceptor acceptor;
  std::size_t accepted = 0;
};

Listener::Listener(Settings settings, const std::vector<EventLoop*>& threads, Gateway gateway)
    : acceptor_(std::make_unique<Acceptor>(*threads.front())) {
  Site& site = acceptor_->site;
  site.settings = std::move(settings);
  site.gateway = std::move(gateway);
  for (EventLoop* thread : threads) site.lanes.push_back({*thread});
  for (const auto& [path, content] : site.settings.files) {
    site.etags[path] = '"' + digest_of(content).substr(0, 20) + '"';
  }

  const std::string port = std::to_string(site.settings.port);
  try {
    asio::io_context& context = acceptor_->loop.context();
    const Tcp::endpoint address =
        *Tcp::resolver(context).resolve(site.settings.host, port, Tcp::resolver::passive).begin();
    acceptor_->acceptor = Tcp::acceptor(context, address);
  } catch (const boost::system::system_error& error) {
    throw std::runtime_error(fmt::format("cannot listen on {}:{}: {}", site.settings.host, port,
                                         error.code().message()));
  }
}

Listener::~Listener() = default;

std::uint16_t Listener::port() const { return acceptor_->acceptor.local_endpoint().port(); }

bool Listener::is_draining() const { return acceptor_->site.draining; }

int Listener::open_sockets() const { return acceptor_->site.open_sockets; }

void Listener::start() {
  for (Lane& lane : acceptor_->site.lanes) keep_watch(lane);
  acceptor_->loop.post([this] { acceptor_->accept(); });
}

void Listener::drain() {
  Site& site = acceptor_->site;
  site.draining = true;
  for (Lane& lane : site.lanes) {
    lane.loop.post([&lane] {
      for (const auto& listed : lane.sockets) {
        const auto connection = listed.lock();
        if (!connection) continue;
        connection->send(server::frame_of(server::error_for(server::Refusal::shutting_down)));
        connection->close(server::Closing::going_away);
      }
    });
  }
  const auto deadline = std::chrono::steady_clock::now() + time_to_say_goodbye;
  while (site.open_sockets > 0 && std::chrono::steady_clock::now() < deadline) {
    std::this_thread::sleep_for(server::Milliseconds(5));
  }
}

}  // namespace guandu::net
