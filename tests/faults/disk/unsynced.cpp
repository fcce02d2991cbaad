#include "tests/faults/disk/unsynced.hpp"

#include <algorithm>

namespace guandu::test {

int Unsynced::Change::make(sqlite3_file* real, std::size_t most_bytes) const {
  if (!bytes) return real->pMethods->xTruncate(real, offset);
  const int amount = static_cast<int>(std::min(bytes->size(), most_bytes));
  return amount == 0 ? SQLITE_OK : real->pMethods->xWrite(real, bytes->data(), amount, offset);
}

int Unsynced::size(sqlite3_file* real, sqlite3_int64& bytes) const {
  if (changes_.empty()) return real->pMethods->xFileSize(real, &bytes);
  bytes = size_;
  return SQLITE_OK;
}

int Unsynced::read(sqlite3_file* real, char* into, int amount, sqlite3_int64 offset) const {
  const int code = real->pMethods->xRead(real, into, amount, offset);
  if (changes_.empty() || (code != SQLITE_OK && code != SQLITE_IOERR_SHORT_READ)) return code;
  const sqlite3_int64 end = offset + amount;
  for (const Change& change : changes_) {
    const sqlite3_int64 from = std::max(offset, change.offset);
    const sqlite3_int64 to =
        change.bytes ? std::min<sqlite3_int64>(end, change.offset + std::ssize(*change.bytes))
                     : end;
    if (from >= to) continue;
    if (change.bytes) {
      std::copy_n(change.bytes->data() + (from - change.offset), to - from, into + (from - offset));
    } else {
      std::fill_n(into + (from - offset), to - from, '\0');
    }
  }
  return end > size_ ? SQLITE_IOERR_SHORT_READ : SQLITE_OK;
}

void Unsynced::write(std::string bytes, sqlite3_int64 offset, sqlite3_int64 size_before) {
  size_ = std::max<sqlite3_int64>(size_before, offset + std::ssize(bytes));
  changes_.push_back({offset, std::move(bytes)});
}

void Unsynced::truncate(sqlite3_int64 bytes) {
  size_ = bytes;
  changes_.push_back({bytes, std::nullopt});
}

int Unsynced::write_out(sqlite3_file* real) {
  for (const Change& change : changes_) {
    if (const int code = change.make(real); code != SQLITE_OK) return code;
  }
  forget();
  return SQLITE_OK;
}

std::size_t Unsynced::spill(sqlite3_file* real, Survivors survivors,
                            std::mt19937_64& chance) const {
  if (survivors == Survivors::none) return count();
  const std::size_t torn_at = survivors == Survivors::prefix ? chance() % (count() + 1) : count();
  std::size_t whole = 0;
  for (std::size_t index = 0; index < count() && index <= torn_at; ++index) {
    const Change& change = changes_[index];
    if (index != torn_at && (survivors != Survivors::some || chance() % 4 != 0)) {
      whole += change.make(real) == SQLITE_OK ? 1 : 0;
    } else if (change.bytes && !change.bytes->empty() && chance() % 2 == 0) {
      change.make(real, chance() % change.bytes->size());
    }
  }
  return count() - whole;
}

}  // namespace guandu::test
