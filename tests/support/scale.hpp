#pragma once

#include <algorithm>
#include <cstdlib>
#include <string>

namespace guandu::test {

// Multiplies the number of seeds that a test tries. `scripts/test --long` raises it.
inline int test_scale() {
  const char* scale = std::getenv("GUANDU_TEST_SCALE");
  return scale == nullptr ? 1 : std::max(1, std::stoi(scale));
}

}  // namespace guandu::test
