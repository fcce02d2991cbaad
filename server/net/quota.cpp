#include "server/net/quota.hpp"

namespace guandu::net {

std::optional<Quota::Place> Quota::take(const server::Peer& peer, int limit) {
  if (limit == 0 || peer.local) return Place();
  std::unique_lock lock(counts_->mutex);
  const auto entry = counts_->by_address.try_emplace(peer.address).first;
  if (entry->second >= limit) return std::nullopt;
  ++entry->second;
  lock.unlock();
  return Place(nullptr, [counts = counts_, entry](void*) {
    const std::scoped_lock giving_back(counts->mutex);
    if (--entry->second == 0) counts->by_address.erase(entry);
  });
}

}  // namespace guandu::net
