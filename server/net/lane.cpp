#include "server/net/lane.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <vector>

namespace guandu::net {
namespace {

constexpr server::Milliseconds time_between_checks{1000};
constexpr server::Milliseconds burst_of_an_address{100};

}  // namespace

void Lane::keep_watch() {
  loop.after(time_between_checks, [this] {
    keep_watch();
    const server::Milliseconds uptime = loop.uptime();
    watched.remove_if([](const auto& entry) { return entry.expired(); });
    for (const auto& entry : watched) {
      if (const auto connection = entry.lock()) connection->check(uptime);
    }
    std::erase_if(shares_, [](const auto& entry) {
      return entry.second.use_count() == 1 && entry.second->owes_nothing();
    });
  });
}

std::shared_ptr<Share> Lane::share_of(const server::Peer& peer) {
  if (peer.local || settings_.percent_per_address == 0) return nullptr;
  std::shared_ptr<Share>& share = shares_[peer.address];
  if (!share) {
    share =
        std::make_shared<Share>(loop.context(), settings_.percent_per_address, burst_of_an_address);
  }
  return share;
}

// Down to three quarters of the limit, so that counting is seldom.
void Lane::drop_slowest_readers() {
  std::vector<std::pair<std::size_t, std::shared_ptr<Watched>>> behind;
  unsent_at_most_ = 0;
  for (const auto& entry : watched) {
    auto connection = entry.lock();
    const std::size_t bytes = connection ? connection->unsent_bytes() : 0;
    if (bytes > 0) behind.emplace_back(bytes, std::move(connection));
    unsent_at_most_ += bytes;
  }
  std::ranges::sort(behind, std::greater(), [](const auto& reader) { return reader.first; });
  int dropped = 0;
  for (const auto& [bytes, connection] : behind) {
    if (unsent_at_most_ <= settings_.max_total_queued_bytes / 4 * 3) break;
    connection->drop();
    unsent_at_most_ -= bytes;
    ++dropped;
  }
  if (dropped > 0) {
    spdlog::warn("dropped {} of the slowest readers; see --max-total-queued-mib", dropped);
  }
}

}  // namespace guandu::net
