// A SQLite VFS that keeps unsynced writes in memory, and fails when it is told to.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <string_view>

namespace guandu::test {

// Which unsynced writes reach the real file. `prefix` and `some` may also tear a write.
enum class Survivors : std::uint8_t { none, prefix, some, all };

// While it lives it is SQLite's default VFS, on top of the one that was. All connections of this
// process see each other's writes at once, but the real file gets them only at a sync, so killing
// the process is a loss of power. Safe from any thread; has to outlive its connections.
//
// Making and deleting a file are durable at once. Temporary files and the -shm file are passed
// through: SQLite rebuilds the latter from the log when the first connection opens it.
class FaultyDisk {
 public:
  enum class RealSync : std::uint8_t { made, skipped };
  struct Counts {
    std::int64_t writes = 0;
    std::int64_t syncs = 0;
    std::int64_t failed_writes = 0;
    std::int64_t failed_syncs = 0;
    std::int64_t writes_without_room = 0;
    // Wholly or in part, to a loss of power.
    std::int64_t lost_writes = 0;
  };
  static constexpr int until_recovery = std::numeric_limits<int>::max();

  explicit FaultyDisk(RealSync real_sync = RealSync::made);
  // Writes out what is unsynced, as unmounting would.
  ~FaultyDisk();
  FaultyDisk(const FaultyDisk&) = delete;
  FaultyDisk& operator=(const FaultyDisk&) = delete;

  // Chooses the survivors from now on.
  void reseed(std::uint64_t seed);

  // Connections that are open fail for ever, and none can be opened until `recover`. Close them all
  // before opening another, or their -shm file would outlive the loss.
  void lose_power(Survivors survivors = Survivors::none);
  // The same, in place of the write or sync that follows the next `operations` of them.
  void lose_power_after(int operations, Survivors survivors);
  bool has_power() const;
  // As if their process had been killed: open connections fail for ever, and so do not tidy up on
  // closing, but their unsynced writes are kept.
  void abandon_connections();

  // The next `count` syncs fail. Writes that do not survive one stay unsynced.
  void fail_syncs(int count = until_recovery, Survivors survivors = Survivors::none);
  void fail_writes(int count = until_recovery);
  // Files may grow by this much in all, and then get SQLITE_FULL. Overwriting still works.
  void fill(std::int64_t bytes_left = 0);
  // Ends every fault, and brings the power back.
  void recover();

  // Of the files whose names end so.
  std::size_t unsynced_writes(std::string_view ending = "") const;
  Counts counts() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace guandu::test
