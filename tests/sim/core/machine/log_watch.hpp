#pragma once

#include <memory>

#include "tests/sim/core/report.hpp"

namespace spdlog {
class logger;  // NOLINT(readability-identifier-naming)
}

namespace guandu::sim {

// Takes over the server's log. A room survives an exception by being loaded again, so an error that
// the disk did not cause may show nowhere else.
class LogWatch {
 public:
  explicit LogWatch(Report& report);
  ~LogWatch();
  LogWatch(const LogWatch&) = delete;
  LogWatch& operator=(const LogWatch&) = delete;

 private:
  std::shared_ptr<spdlog::logger> before_;
};

}  // namespace guandu::sim
