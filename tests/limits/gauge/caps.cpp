#include "tests/limits/gauge/caps.hpp"

#include <sys/resource.h>

#include <ctime>
#include <stdexcept>

// ASan reserves terabytes of addresses, so it has to watch the memory itself.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" const char* __asan_default_options() {
  return "hard_rss_limit_mb=1024:quarantine_size_mb=32";
}

namespace guandu::test {
namespace {

void set_soft_limit(int resource, rlim_t most) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(most, limit.rlim_max);
  if (setrlimit(resource, &limit) != 0) throw std::runtime_error("cannot set a resource limit");
}

}  // namespace

void cap_cpu_time(int seconds) {
  set_soft_limit(RLIMIT_CORE, 0);
  set_soft_limit(RLIMIT_CPU, (std::clock() / CLOCKS_PER_SEC) + seconds);
}

std::string sanitizer_cap() {
  return std::string("ASAN_OPTIONS=exitcode=66:") + __asan_default_options();
}

Capped::Capped() {
  cap_cpu_time(cpu_cap_seconds);
  if (!sanitised) set_soft_limit(RLIMIT_DATA, memory_cap_mib * 1024 * 1024);
}

}  // namespace guandu::test
