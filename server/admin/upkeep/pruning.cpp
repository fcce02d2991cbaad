#include "server/admin/upkeep/pruning.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "server/admin/await.hpp"

namespace guandu::admin {

PruningTally prune(const server::Services& services, const server::Rooms& rooms, int battle_days,
                   const std::string& actor, const std::function<bool()>& should_stop) {
  const storage::Stores& stores = services.stores;
  PruningTally tally;
  while (!should_stop()) {
    const PruningTally before = tally;
    const auto batch = await_store<storage::Pruned>([&](const auto& done) {
      stores.admin.prune({battle_days, services.limits.token_days}, done);
    });
    for (const std::string& id : batch.battles) rooms.evict(id, server::Refusal::unknown_room);
    for (const std::string& id : batch.abandoned_guests) {
      const auto shared_rooms = await_store<std::vector<std::string>>(
          [&](const auto& done) { stores.accounts.erase(id, services.workers.now(), done); });
      services.account_changes.ring(id);
      for (const std::string& room_id : shared_rooms) rooms.wake(room_id);
    }
    tally.battles += std::ssize(batch.battles);
    tally.guests += std::ssize(batch.abandoned_guests);
    tally.tokens += batch.tokens;
    tally.packs += batch.packs;
    if (tally == before) break;

    // For each batch, since the next one may fail.
    const std::string detail =
        fmt::format(R"({{"battles":{},"guests":{},"tokens":{},"packs":{}}})", batch.battles.size(),
                    batch.abandoned_guests.size(), batch.tokens, batch.packs);
    spdlog::info("pruned {}", detail);
    await_store([&](const auto& done) { stores.admin.record({actor, "prune", "", detail}, done); });
  }
  return tally;
}

}  // namespace guandu::admin
