#include "storage/leases.hpp"

namespace guandu::storage {

bool Leases::holds(const Lease& lease) {
  if (const auto known = epochs_.find(lease.room_id); known != epochs_.end())
    return known->second == lease.epoch;
  const auto epoch = database_.find_integer(
      "SELECT epoch FROM room WHERE id = ? /*pg FOR NO KEY UPDATE*/", lease.room_id);
  if (epoch) epochs_[lease.room_id] = *epoch;
  return epoch == lease.epoch;
}

void Leases::read_ahead(std::span<const Lease* const> leases) {
  if (leases.empty()) return;
  std::vector<std::string_view> ids;
  ids.reserve(leases.size());
  for (const Lease* lease : leases) ids.emplace_back(lease->room_id);
  database_.each(
      "SELECT id, epoch FROM room WHERE id = ANY(?) FOR NO KEY UPDATE SKIP LOCKED",
      [&](const Row& row) { epochs_[row.text(0)] = row.integer(1); }, List{ids});
}

void Leases::forget() {
  if (!epochs_.empty()) epochs_ = {};
}

}  // namespace guandu::storage
