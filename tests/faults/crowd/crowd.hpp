#pragma once

#include <chrono>
#include <deque>

#include "tests/faults/crowd/witness.hpp"
#include "tests/process/harness/relay.hpp"

namespace guandu::test {

// The load on a server that is to be mistreated: skirmishes with and without fog, rematch after
// rematch, two campaigns and a conquest. It plays whenever the test waits, and outlasts restarts.
// After the first complaint nothing here waits any longer.
class Crowd {
 public:
  // `size` times as many games. With a `url`, the players go by that.
  Crowd(Server& server, int seed, int size = 1, const std::string& url = "");

  int below(int limit) { return static_cast<int>(company_.dice() % limit); }
  // Until so many more commands have been acknowledged.
  void play(int commands) const;
  void play_for(std::chrono::microseconds time);
  void play_until(const std::string& what, const std::function<bool()>& condition) const;
  // Until that share of the players has a view.
  void await_return(int percent = 100) const;
  // Until all that a dead server had sent has been read.
  void await_cut_off() const;
  // Has every player say something, and waits until all have been answered. Each has then had a
  // commit in its room since this call.
  void call_the_roll();
  // Starts nothing more, and waits for the last answers.
  void rest();

  // Holds the database against every player's record, and has `admin verify` look at it.
  void audit();
  const std::vector<std::string>& complaints() const { return company_.complaints; }
  // Puts the figures of the run in the test's output.
  void report() const;
  const Company& company() const { return company_; }

 private:
  Server& server_;
  std::optional<Relay> relay_;
  Company company_;
  std::deque<Witness> witnesses_;
};

}  // namespace guandu::test
