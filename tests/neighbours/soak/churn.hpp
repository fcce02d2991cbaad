#pragma once

#include <deque>
#include <functional>
#include <random>
#include <vector>

#include "tests/process/desk/desk.hpp"

namespace guandu::test {

// Visitors who come, do one of the things that can be done, and mostly leave without a goodbye.
class Churn {
 public:
  explicit Churn(const Desk& server) : server_(server) {}

  // The kinds of visit take turns. A refusal is a test failure or an exception.
  void next_visit();
  std::size_t visits() const { return visits_; }
  static std::size_t kinds_of_visit() { return all_visits().size(); }

 private:
  struct Abandoned {
    std::string token;
    v1::RoomFound room;
  };

  static const std::vector<void (Churn::*)()>& all_visits();

  void watched_duel();
  void abandoned_duel();
  void game_against_the_computer();
  void game_that_times_out();
  void rated_game();
  void campaign();
  void conquest();
  void playtest();
  void account();
  void return_to_an_old_game();
  void half_a_visit();
  void admin();

  void abandon(const Guest& guest, const v1::RoomFound& room);

  const Desk& server_;
  std::size_t visits_ = 0;
  std::deque<Abandoned> abandoned_;
  std::mt19937 random_{1};
};

}  // namespace guandu::test
