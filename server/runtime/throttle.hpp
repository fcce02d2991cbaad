#pragma once

#include <mutex>
#include <string>
#include <unordered_map>

#include "server/runtime/executor.hpp"

namespace guandu::server {

// `count` in each `period`, of which `burst` may come at once. A count of 0 is no limit.
struct Allowance {
  int count = 0;
  Milliseconds period{};
  int burst = count;
};

// Allowances by any name, such as an address or an account. Used from any thread.
class Throttle {
 public:
  // `now` is service time for every caller, since any call may forget any name.
  bool try_take(const std::string& name, const Allowance& allowance, Milliseconds now);
  void give_back(const std::string& name, const Allowance& allowance);

 private:
  std::mutex mutex_;
  // When each will have its whole burst again; it is forgotten after that.
  std::unordered_map<std::string, Milliseconds> whole_at_;
  std::size_t prune_at_size_ = 1024;
};

}  // namespace guandu::server
