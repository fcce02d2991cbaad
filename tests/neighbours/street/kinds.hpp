// Every kind of bad neighbour.
#pragma once

#include <string>
#include <vector>

#include "tests/neighbours/street/caller.hpp"
#include "tests/neighbours/street/neighbour.hpp"
#include "tests/process/harness/server.hpp"

namespace guandu::test {

// A server with default limits that apply to loopback, and the addresses around it.
class Street {
 public:
  // At `percent` 100, a neighbour is as large as the limits on one address allow.
  explicit Street(int percent, Words flags = {});

  Server& server() { return server_; }
  int scaled(int count) const { return std::max(1, count * percent_ / 100); }
  House new_house() { return {houses_++}; }
  Resident new_resident() { return {server_.port(), new_house()}; }

  // The whole response to a call of the admin API, from any thread.
  std::string call_admin(House from, const std::string& path, const std::string& body) const;
  // A line of /metrics.
  double metric(const std::string& name) const;

 private:
  int percent_;
  Server server_;
  int houses_ = 0;
};

struct Kind {
  std::string name;
  // Makes the accounts and rooms that it needs.
  Mischief (*prepare)(Street&);
};

const std::vector<Kind>& kinds_of_neighbour();
// Slow readers and unfinished uploads from many addresses, which together want a gigabyte.
Mischief hoarders(Street& street);

std::string times(int count, const std::string& bytes);
// A scenario file as costly as a playtest may be, at `side` 64.
std::string vast_scenario(int side);

}  // namespace guandu::test
