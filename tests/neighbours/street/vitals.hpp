// What the system knows of a running server.
#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "tests/process/harness/server.hpp"

namespace guandu::test {

struct ThreadVitals {
  int nice = 0;
  std::chrono::nanoseconds cpu_time{};
};

std::vector<ThreadVitals> threads_of(Server& server);
std::chrono::nanoseconds cpu_time_of(Server& server);

int sockets_of(Server& server);

double resident_mib(Server& server);
// Since the last call.
double take_peak_resident_mib(Server& server);

// Sets the soft limit: to the hard one without `most`.
void limit_descriptors(Server& server, std::optional<int> most);

}  // namespace guandu::test
