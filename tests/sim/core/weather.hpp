#pragma once

#include <string_view>

#include "tests/sim/core/crowd/scene.hpp"

namespace guandu::sim {

// Runs the server, and does to it all that clients do not: faults, restarts, content and time.
class Weather {
 public:
  // Starts the server.
  Weather(const Stock& stock, Scene& scene);
  ~Weather();

  // False if the server is idle.
  bool step();
  void settle();
  void pass(server::Milliseconds time);
  // Once a beat.
  void strike();
  void end_faults();
  void lose_power();

 private:
  bool strikes(int rarity, std::string_view fault);
  void strike_disk();
  void strike_a_socket();
  void stop();
  void restart();
  test::Survivors any_survivors();

  const Stock& stock_;
  Scene& scene_;
  Machine& machine_ = scene_.machine;
  Chance& chance_ = scene_.chance;
  pack::Loaded content_ = stock_.editions().front();
  bool is_stalled_ = false;
  bool is_full_ = false;
};

}  // namespace guandu::sim
