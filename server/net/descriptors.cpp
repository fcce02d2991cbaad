#include "server/net/descriptors.hpp"

#include <sys/resource.h>

namespace guandu::net {
namespace {

constexpr rlim_t reserved_descriptors = 64;

}  // namespace

void raise_descriptor_limit() {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

// The kernel gives out the lowest free number, so no count is needed. The limit is read each time,
// since `prlimit` can change it.
bool is_in_reserve(int descriptor) {
  rlimit limit{};
  return getrlimit(RLIMIT_NOFILE, &limit) == 0 &&
         static_cast<rlim_t>(descriptor) + reserved_descriptors >= limit.rlim_cur;
}

}  // namespace guandu::net
