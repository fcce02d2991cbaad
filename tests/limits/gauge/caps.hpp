#pragma once

#include <gtest/gtest.h>

#include <cstddef>
#include <string>

namespace guandu::test {

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
inline constexpr bool sanitised = true;
#else
inline constexpr bool sanitised = false;
#endif

inline constexpr std::size_t memory_cap_mib = sanitised ? 1024 : 512;
inline constexpr int cpu_cap_seconds = sanitised ? 60 : 5;

// Ends the process once it has used this much more CPU time. Children inherit the cap.
void cap_cpu_time(int seconds);

// For a child's environment, since ASan's cap is no rlimit.
std::string sanitizer_cap();

// Each of its tests dies if it goes over either cap.
class Capped : public testing::Test {
 protected:
  Capped();
};

}  // namespace guandu::test
