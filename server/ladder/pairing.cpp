#include "server/ladder/pairing.hpp"

#include <algorithm>
#include <cmath>

namespace guandu::server {
namespace {

using storage::Seeker;

double gap_between(const Seeker& one, const Seeker& other) {
  return std::abs(one.rating - other.rating);
}

bool suit_each_other(const Seeker& one, const Seeker& other, Milliseconds now) {
  const Milliseconds shorter_wait = now - std::max(one.ticket.since, other.ticket.since);
  return gap_between(one, other) <= rating_window(shorter_wait) &&
         one.ticket.daily == other.ticket.daily &&
         one.ticket.scenario_id == other.ticket.scenario_id &&
         !one.shunned.contains(other.ticket.account_id) &&
         !other.shunned.contains(one.ticket.account_id);
}

}  // namespace

double rating_window(Milliseconds waited) {
  return 100 + (10 * std::chrono::duration<double>(waited).count());
}

std::vector<std::pair<storage::Ticket, storage::Ticket>> pair_up(std::span<const Seeker> seekers,
                                                                 Milliseconds now) {
  std::vector<std::pair<storage::Ticket, storage::Ticket>> pairs;
  std::vector<bool> paired(seekers.size());
  for (std::size_t first = 0; first < seekers.size(); ++first) {
    if (paired[first]) continue;
    const Seeker& seeker = seekers[first];
    std::optional<std::size_t> best;
    for (std::size_t second = first + 1; second < seekers.size(); ++second) {
      const Seeker& foe = seekers[second];
      if (paired[second] || !suit_each_other(seeker, foe, now)) continue;
      if (!best || gap_between(seeker, foe) < gap_between(seeker, seekers[*best])) best = second;
    }
    if (!best) continue;
    paired[*best] = true;
    pairs.emplace_back(seeker.ticket, seekers[*best].ticket);
  }
  return pairs;
}

}  // namespace guandu::server
