#include "tests/faults/disk/faulty_disk.hpp"

#include <sqlite3.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <new>
#include <stdexcept>

#include "tests/faults/disk/unsynced.hpp"

namespace guandu::test {

struct DiskFaults {
  bool powerless = false;
  std::optional<int> operations_until_loss;
  Survivors of_loss = Survivors::none;
  int syncs = 0;
  Survivors of_syncs = Survivors::none;
  int writes = 0;
  std::optional<std::int64_t> room;
};

struct Drive {
  // Runs `use` on a handle of its own, since the file may have none that can write.
  template <typename Use>
  void with_real_file(const std::string& path, Use use) const {
    std::vector<std::max_align_t> space((below->szOsFile / sizeof(std::max_align_t)) + 1);
    auto* real = reinterpret_cast<sqlite3_file*>(space.data());
    const auto name = sqlite3_create_filename(path.c_str(), "", "", 0, nullptr);
    if (below->xOpen(below, name, real, SQLITE_OPEN_MAIN_DB | SQLITE_OPEN_READWRITE, nullptr) ==
        SQLITE_OK) {
      use(real);
      real->pMethods->xClose(real);
    }
    sqlite3_free_filename(name);
  }

  void lose_power(Survivors survivors) {
    for (const auto& [path, unsynced] : files) {
      if (unsynced->count() == 0) continue;
      with_real_file(path, [&, &changes = *unsynced](sqlite3_file* real) {
        counts.lost_writes += static_cast<std::int64_t>(changes.spill(real, survivors, chance));
      });
    }
    files.clear();
    faults = {.powerless = true};
    ++generation;
  }

  // False if the power goes instead.
  bool begin_operation() {
    if (faults.operations_until_loss && (*faults.operations_until_loss)-- == 0)
      lose_power(faults.of_loss);
    return !faults.powerless;
  }

  sqlite3_vfs vfs{};
  sqlite3_vfs* below = sqlite3_vfs_find(nullptr);
  FaultyDisk::RealSync real_sync = FaultyDisk::RealSync::made;
  std::mutex mutex;
  std::map<std::string, std::shared_ptr<Unsynced>> files;
  // Handles of earlier generations are dead.
  int generation = 0;
  DiskFaults faults;
  FaultyDisk::Counts counts;
  std::mt19937_64 chance;
};

namespace {

constexpr int kinds_held_back = SQLITE_OPEN_MAIN_DB | SQLITE_OPEN_MAIN_JOURNAL | SQLITE_OPEN_WAL;

// SQLite allocates it, with room for the real handle after it.
struct alignas(8) Handle : sqlite3_file {
  sqlite3_file* real() { return reinterpret_cast<sqlite3_file*>(this + 1); }

  Drive* drive;
  int generation;
  std::shared_ptr<Unsynced> unsynced;
};

Handle& handle_of(sqlite3_file* file) { return *static_cast<Handle*>(file); }
Drive& drive_of(sqlite3_vfs* vfs) { return *static_cast<Drive*>(vfs->pAppData); }

bool use_up(int& failures) {
  if (failures == 0) return false;
  if (failures != FaultyDisk::until_recovery) --failures;
  return true;
}

template <typename Work>
int if_alive(sqlite3_file* file, int failure, Work work) {
  Handle& handle = handle_of(file);
  const std::scoped_lock lock(handle.drive->mutex);
  return handle.generation == handle.drive->generation ? work(handle, *handle.drive) : failure;
}

template <auto Method, typename... Arguments>
auto pass_on(sqlite3_file* file, Arguments... arguments) {
  sqlite3_file* real = handle_of(file).real();
  return (real->pMethods->*Method)(real, arguments...);
}

int close_file(sqlite3_file* file) {
  const int code = pass_on<&sqlite3_io_methods::xClose>(file);
  handle_of(file).~Handle();
  return code;
}

int read_from(sqlite3_file* file, void* into, int amount, sqlite3_int64 offset) {
  return if_alive(file, SQLITE_IOERR_READ, [&](Handle& handle, Drive&) {
    return handle.unsynced->read(handle.real(), static_cast<char*>(into), amount, offset);
  });
}

int write_to(sqlite3_file* file, const void* bytes, int amount, sqlite3_int64 offset) {
  return if_alive(file, SQLITE_IOERR_WRITE, [&](Handle& handle, Drive& drive) {
    if (!drive.begin_operation()) return SQLITE_IOERR_WRITE;
    if (use_up(drive.faults.writes)) {
      ++drive.counts.failed_writes;
      return SQLITE_IOERR_WRITE;
    }
    sqlite3_int64 size = 0;
    if (const int code = handle.unsynced->size(handle.real(), size); code != SQLITE_OK) return code;
    if (auto& room = drive.faults.room; room && offset + amount > size) {
      if (offset + amount - size > *room) {
        ++drive.counts.writes_without_room;
        return SQLITE_FULL;
      }
      *room -= offset + amount - size;
    }
    ++drive.counts.writes;
    handle.unsynced->write(std::string(static_cast<const char*>(bytes), amount), offset, size);
    return SQLITE_OK;
  });
}

int truncate_at(sqlite3_file* file, sqlite3_int64 size) {
  return if_alive(file, SQLITE_IOERR_TRUNCATE, [&](Handle& handle, Drive&) {
    handle.unsynced->truncate(size);
    return SQLITE_OK;
  });
}

int sync_file(sqlite3_file* file, int flags) {
  const int code = if_alive(file, SQLITE_IOERR_FSYNC, [&](Handle& handle, Drive& drive) {
    if (!drive.begin_operation()) return SQLITE_IOERR_FSYNC;
    if (use_up(drive.faults.syncs)) {
      ++drive.counts.failed_syncs;
      handle.unsynced->spill(handle.real(), drive.faults.of_syncs, drive.chance);
      return SQLITE_IOERR_FSYNC;
    }
    ++drive.counts.syncs;
    return handle.unsynced->write_out(handle.real());
  });
  if (code != SQLITE_OK || handle_of(file).drive->real_sync == FaultyDisk::RealSync::skipped)
    return code;
  return pass_on<&sqlite3_io_methods::xSync>(file, flags);
}

int size_of(sqlite3_file* file, sqlite3_int64* size) {
  return if_alive(file, SQLITE_IOERR_FSTAT, [&](Handle& handle, Drive&) {
    return handle.unsynced->size(handle.real(), *size);
  });
}

// Without this lock, a connection that is being closed leaves the log alone.
int lock_file(sqlite3_file* file, int level) {
  return if_alive(file, SQLITE_IOERR_LOCK, [&](Handle&, Drive&) {
    return pass_on<&sqlite3_io_methods::xLock>(file, level);
  });
}

int lock_index(sqlite3_file* file, int offset, int count, int flags) {
  const auto lock = [&](auto&...) {
    return pass_on<&sqlite3_io_methods::xShmLock>(file, offset, count, flags);
  };
  return (flags & SQLITE_SHM_UNLOCK) != 0 ? lock() : if_alive(file, SQLITE_IOERR_SHMLOCK, lock);
}

int control_file(sqlite3_file* file, int operation, void* argument) {
  // The hint would grow the real file.
  if (operation == SQLITE_FCNTL_SIZE_HINT) return SQLITE_OK;
  return pass_on<&sqlite3_io_methods::xFileControl>(file, operation, argument);
}

// Version 2 cannot map a file, which would bypass the unsynced writes.
constexpr sqlite3_io_methods file_methods{
    .iVersion = 2,
    .xClose = close_file,
    .xRead = read_from,
    .xWrite = write_to,
    .xTruncate = truncate_at,
    .xSync = sync_file,
    .xFileSize = size_of,
    .xLock = lock_file,
    .xUnlock = pass_on<&sqlite3_io_methods::xUnlock, int>,
    .xCheckReservedLock = pass_on<&sqlite3_io_methods::xCheckReservedLock, int*>,
    .xFileControl = control_file,
    .xSectorSize = pass_on<&sqlite3_io_methods::xSectorSize>,
    .xDeviceCharacteristics = pass_on<&sqlite3_io_methods::xDeviceCharacteristics>,
    .xShmMap = pass_on<&sqlite3_io_methods::xShmMap, int, int, int, void volatile**>,
    .xShmLock = lock_index,
    .xShmBarrier = pass_on<&sqlite3_io_methods::xShmBarrier>,
    .xShmUnmap = pass_on<&sqlite3_io_methods::xShmUnmap, int>,
};

int open_file(sqlite3_vfs* vfs, const char* name, sqlite3_file* file, int flags, int* flags_out) {
  Drive& drive = drive_of(vfs);
  if (name == nullptr || (flags & kinds_held_back) == 0)
    return drive.below->xOpen(drive.below, name, file, flags, flags_out);
  const std::scoped_lock lock(drive.mutex);
  file->pMethods = nullptr;
  if (drive.faults.powerless) return SQLITE_CANTOPEN;
  const int code = drive.below->xOpen(drive.below, name, handle_of(file).real(), flags, flags_out);
  if (code != SQLITE_OK) return code;
  std::erase_if(drive.files, [](const auto& entry) {
    return entry.second.use_count() == 1 && entry.second->count() == 0;
  });
  auto& unsynced = drive.files[name];
  if (!unsynced) unsynced = std::make_shared<Unsynced>();
  new (file) Handle{{&file_methods}, &drive, drive.generation, unsynced};
  return SQLITE_OK;
}

int delete_file(sqlite3_vfs* vfs, const char* name, int sync_folder) {
  Drive& drive = drive_of(vfs);
  const std::scoped_lock lock(drive.mutex);
  if (drive.faults.powerless) return SQLITE_IOERR_DELETE;
  drive.files.erase(name);
  return drive.below->xDelete(drive.below, name,
                              drive.real_sync == FaultyDisk::RealSync::made ? sync_folder : 0);
}

// An empty file counts as missing, and the real one is empty until its first sync.
int access_file(sqlite3_vfs* vfs, const char* name, int flags, int* answer) {
  Drive& drive = drive_of(vfs);
  const std::scoped_lock lock(drive.mutex);
  const int code = drive.below->xAccess(drive.below, name, flags, answer);
  const auto found = drive.files.find(name);
  if (flags == SQLITE_ACCESS_EXISTS && found != drive.files.end() && found->second->count() > 0)
    *answer = 1;
  return code;
}

}  // namespace

struct FaultyDisk::Parts {
  template <typename Work>
  auto locked(Work work) {
    const std::scoped_lock lock(drive.mutex);
    return work(drive);
  }

  Drive drive;
};

FaultyDisk::FaultyDisk(RealSync real_sync) : parts_(std::make_unique<Parts>()) {
  Drive& drive = parts_->drive;
  drive.real_sync = real_sync;
  drive.vfs = *drive.below;
  drive.vfs.szOsFile += static_cast<int>(sizeof(Handle));
  drive.vfs.zName = "faulty";
  drive.vfs.pAppData = &drive;
  drive.vfs.xOpen = open_file;
  drive.vfs.xDelete = delete_file;
  drive.vfs.xAccess = access_file;
  if (sqlite3_vfs_register(&drive.vfs, 1) != SQLITE_OK)
    throw std::runtime_error("SQLite refused the faulty disk");
}

FaultyDisk::~FaultyDisk() {
  lose_power(Survivors::all);
  sqlite3_vfs_unregister(&parts_->drive.vfs);
  sqlite3_vfs_register(parts_->drive.below, 1);
}

void FaultyDisk::reseed(std::uint64_t seed) {
  parts_->locked([&](Drive& drive) { drive.chance.seed(seed); });
}

void FaultyDisk::lose_power(Survivors survivors) {
  parts_->locked([&](Drive& drive) { drive.lose_power(survivors); });
}

void FaultyDisk::lose_power_after(int operations, Survivors survivors) {
  parts_->locked([&](Drive& drive) {
    drive.faults.operations_until_loss = operations;
    drive.faults.of_loss = survivors;
  });
}

bool FaultyDisk::has_power() const {
  return parts_->locked([](Drive& drive) { return !drive.faults.powerless; });
}

void FaultyDisk::abandon_connections() {
  parts_->locked([](Drive& drive) { ++drive.generation; });
}

void FaultyDisk::fail_syncs(int count, Survivors survivors) {
  parts_->locked([&](Drive& drive) {
    drive.faults.syncs = count;
    drive.faults.of_syncs = survivors;
  });
}

void FaultyDisk::fail_writes(int count) {
  parts_->locked([&](Drive& drive) { drive.faults.writes = count; });
}

void FaultyDisk::fill(std::int64_t bytes_left) {
  parts_->locked([&](Drive& drive) { drive.faults.room = bytes_left; });
}

void FaultyDisk::recover() {
  parts_->locked([](Drive& drive) { drive.faults = {}; });
}

std::size_t FaultyDisk::unsynced_writes(std::string_view ending) const {
  return parts_->locked([&](Drive& drive) {
    std::size_t count = 0;
    for (const auto& [path, file] : drive.files)
      count += path.ends_with(ending) ? file->count() : 0;
    return count;
  });
}

FaultyDisk::Counts FaultyDisk::counts() const {
  return parts_->locked([](Drive& drive) { return drive.counts; });
}

}  // namespace guandu::test
