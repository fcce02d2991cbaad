#pragma once

#include <functional>
#include <string>

#include "tests/sim/core/machine/machine.hpp"
#include "tests/sim/core/oracles/view_checks.hpp"

namespace guandu::sim {

// Sees each message as the server takes it, and each frame at the moment that it is sent.
class Witness {
 public:
  Witness(Machine& machine, Truth& truth, Report& report, int seed)
      : machine_(machine), truth_(truth), report_(report), chance_(seed) {}

  // `hand_over` gives the message to the server.
  void deliver(Screen& screen, const v1::ClientMessage& message,
               const std::function<void()>& hand_over);
  void watch(Screen& screen, const std::string& bytes, const v1::ServerFrame& frame);
  void check_is_current(const Screen& screen) { views_.check_is_current(screen); }

  // Time or content has moved, and the server has not been idle since. A room may then find a
  // deadline passed, or a new edition, as it refuses a command.
  bool rooms_may_stir = false;

 private:
  void read(Screen& screen, const v1::ServerMessage& message);
  void read_welcome(Screen& screen, const v1::Welcome& welcome);
  void read_result(Screen& screen, const v1::CommandResult& result, std::uint32_t request_id);
  void read_chat(Screen& screen, const v1::Chat& chat);
  void read_room(const Screen& screen, const std::string& room_id, std::uint32_t request_id);
  void read_error(const Screen& screen, const v1::Error& error);
  void judge(Screen& screen, std::uint32_t request_id);

  Machine& machine_;
  Truth& truth_;
  Report& report_;
  Chance chance_;
  ViewChecks views_{truth_, report_};
  ById<std::string> rooms_by_key_;
};

}  // namespace guandu::sim
