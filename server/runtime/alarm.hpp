#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "server/runtime/service_clock.hpp"

namespace guandu::server {

// Rings at a deadline in service time, which may be moved at will. It never leaves a timer of more
// than a few seconds behind, however far off the deadline was. Used on the executor's thread.
class Alarm {
 public:
  Alarm(Executor& executor, const ServiceClock& clock, std::function<void()> on_due);

  void set(std::optional<Milliseconds> deadline);

 private:
  struct Works;
  std::shared_ptr<Works> works_;
};

}  // namespace guandu::server
