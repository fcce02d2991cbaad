#include "server/net/listener.hpp"

#include "server/net/entrance.hpp"
#include "server/runtime/refusal.hpp"
#include "shared/base/digest.hpp"

namespace guandu::net {
namespace {

constexpr server::Milliseconds time_to_say_goodbye{1000};

}  // namespace

Listener::Listener(Settings settings, const std::vector<EventLoop*>& threads, Gateway gateway)
    : site_(std::make_unique<Site>()) {
  Site& site = *site_;
  site.settings = std::move(settings);
  site.gateway = std::move(gateway);
  for (EventLoop* thread : threads) site.lanes.emplace_back(*thread, site.settings);
  for (const auto& [path, content] : site.settings.files) {
    site.etags[path] = '"' + digest_of(content).substr(0, 20) + '"';
  }
  entrance_ = std::make_unique<Entrance>(site);
}

Listener::~Listener() = default;

std::uint16_t Listener::port() const { return entrance_->port(); }

bool Listener::is_draining() const { return site_->draining; }

int Listener::open_sockets() const { return site_->open_sockets; }

void Listener::start() {
  for (Lane& lane : site_->lanes) lane.keep_watch();
  entrance_->open();
}

void Listener::drain() {
  Site& site = *site_;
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
