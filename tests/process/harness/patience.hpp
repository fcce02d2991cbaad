#pragma once

#include <chrono>

namespace guandu::test {

// How long any wait may last before the test counts as hung. No passing test comes near it.
inline constexpr std::chrono::seconds patience{120};

}  // namespace guandu::test
