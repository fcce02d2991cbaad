// Private to storage.
#pragma once

#include <cstdint>

namespace guandu::storage {

// While it lasts, SQLite gets no more than this much new memory on this thread. SQLite's own heap
// limit is for the whole process, so a greedy query would fail the writer with it.
class MemoryBudget {
 public:
  explicit MemoryBudget(std::int64_t bytes);
  ~MemoryBudget();
  MemoryBudget(const MemoryBudget&) = delete;
  MemoryBudget& operator=(const MemoryBudget&) = delete;

  bool was_exceeded() const { return exceeded_; }
  // False, and nothing is taken, if there is not that much left. It may be negative.
  bool take(std::int64_t bytes);

 private:
  std::int64_t left_;
  bool exceeded_ = false;
};

}  // namespace guandu::storage
