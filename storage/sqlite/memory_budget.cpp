#include "storage/sqlite/memory_budget.hpp"

#include <sqlite3.h>

#include <stdexcept>

namespace guandu::storage {
namespace {

thread_local MemoryBudget* budget_in_force = nullptr;
sqlite3_mem_methods usual_allocator{};

bool afford(std::int64_t bytes) {
  return budget_in_force == nullptr || budget_in_force->take(bytes);
}

bool install_counting_allocator() noexcept {
  if (sqlite3_config(SQLITE_CONFIG_GETMALLOC, &usual_allocator) != SQLITE_OK) return false;
  sqlite3_mem_methods counting = usual_allocator;
  counting.xMalloc = [](int bytes) {
    return afford(bytes) ? usual_allocator.xMalloc(bytes) : nullptr;
  };
  counting.xRealloc = [](void* block, int bytes) {
    return afford(bytes - usual_allocator.xSize(block)) ? usual_allocator.xRealloc(block, bytes)
                                                        : nullptr;
  };
  counting.xFree = [](void* block) {
    afford(-usual_allocator.xSize(block));
    usual_allocator.xFree(block);
  };
  // Its own count takes one lock for all threads, on which the writer would wait for a slow query.
  sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
  return sqlite3_config(SQLITE_CONFIG_MALLOC, &counting) == SQLITE_OK;
}

// SQLite takes an allocator only before its first use.
const bool allocator_installed = install_counting_allocator();

}  // namespace

MemoryBudget::MemoryBudget(std::int64_t bytes) : left_(bytes) {
  if (!allocator_installed) throw std::logic_error("SQLite's memory cannot be limited");
  budget_in_force = this;
}

MemoryBudget::~MemoryBudget() { budget_in_force = nullptr; }

bool MemoryBudget::take(std::int64_t bytes) {
  if (bytes > left_) {
    exceeded_ = true;
    return false;
  }
  left_ -= bytes;
  return true;
}

}  // namespace guandu::storage
