#include "server/runtime/throttle.hpp"

#include <algorithm>

namespace guandu::server {

bool Throttle::try_take(const std::string& name, const Allowance& allowance, Milliseconds now) {
  if (allowance.count == 0) return true;
  const std::scoped_lock lock(mutex_);
  if (whole_at_.size() >= prune_at_size_) {
    std::erase_if(whole_at_, [&](const auto& entry) { return entry.second <= now; });
    prune_at_size_ = std::max(prune_at_size_, 2 * whole_at_.size());
  }
  const Milliseconds cost = allowance.period / allowance.count;
  Milliseconds& whole_at = whole_at_[name];
  const Milliseconds after = std::max(whole_at, now) + cost;
  if (after - now > cost * std::max(1, allowance.burst)) return false;
  whole_at = after;
  return true;
}

void Throttle::give_back(const std::string& name, const Allowance& allowance) {
  if (allowance.count == 0) return;
  const std::scoped_lock lock(mutex_);
  if (const auto taken = whole_at_.find(name); taken != whole_at_.end()) {
    taken->second -= allowance.period / allowance.count;
  }
}

}  // namespace guandu::server
