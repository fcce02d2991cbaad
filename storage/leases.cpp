#include "storage/leases.hpp"

#include <utility>

namespace guandu::storage {

Leases::Leases(Database& database) : database_(database) {
  database.on_update_or_delete("room", [this] { forget(); });
}

void Leases::check(const Lease& lease) {
  const auto known = epochs_.find(lease.room_id);
  if (known != epochs_.end() && known->second == lease.epoch) return;
  if (database_.find_integer("SELECT epoch FROM room WHERE id = ?", lease.room_id) != lease.epoch) {
    throw SqlError("the room has another owner");
  }
  epochs_[lease.room_id] = lease.epoch;
}

void Leases::notice_outside_changes() {
  const std::int64_t version = *database_.find_integer("PRAGMA data_version");
  if (std::exchange(data_version_, version) != version) forget();
}

void Leases::forget() {
  if (!epochs_.empty()) epochs_ = {};
}

}  // namespace guandu::storage
