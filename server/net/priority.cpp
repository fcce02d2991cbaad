#include "server/net/priority.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>

namespace guandu::net {
namespace {

// The kernel's sched_attr, which glibc declares only from 2.41 on.
struct SchedulingAttributes {
  std::uint32_t size = sizeof(SchedulingAttributes);
  std::uint32_t policy = SCHED_OTHER;
  std::uint64_t flags = 0;
  std::int32_t nice = 0;
  std::uint32_t priority = 0;
  std::uint64_t slice_ns = 0;
  std::uint64_t deadline = 0;
  std::uint64_t period = 0;
};

constexpr int nicest = 19;
// Since Linux 6.12 a thread that wakes interrupts one with a longer slice at once. Otherwise it
// waits a millisecond or more for the slice to end, however nice the other is.
constexpr std::uint64_t long_slice_ns = 10'000'000;

}  // namespace

void lower_own_priority(Priority priority) {
  if (priority == Priority::foreground) return;
  // On Linux, 0 names the calling thread alone.
  const int nice = std::min(getpriority(PRIO_PROCESS, 0) + static_cast<int>(priority), nicest);
  const SchedulingAttributes attributes{.nice = nice, .slice_ns = long_slice_ns};
  if (syscall(SYS_sched_setattr, 0, &attributes, 0) != 0) setpriority(PRIO_PROCESS, 0, nice);
}

}  // namespace guandu::net
