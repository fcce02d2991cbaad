#pragma once

#include <map>
#include <string>
#include <tuple>

#include "tests/sim/core/oracles/screen.hpp"
#include "tests/sim/core/oracles/truth.hpp"

namespace guandu::sim {

// Holds what clients are shown against the disk, the live room and each other.
class ViewChecks {
 public:
  ViewChecks(const Truth& truth, Report& report) : truth_(truth), report_(report) {}

  void take_snapshot(Screen& screen, const v1::Snapshot& snapshot);
  void take_diff(Screen& screen, const v1::Diff& diff);
  void take_replay(const Screen& screen, const v1::Replay& replay);
  // At the end of a frame.
  void check_viewpoint(const Screen& screen);
  // When the server has nothing left to do.
  void check_is_current(const Screen& screen);

 private:
  std::uint32_t stored_version(const Screen& screen) const;
  // `blamed` is the promise that a wrong view breaks, if it leaks nothing.
  void check(const Screen& screen, Promise blamed, const v1::Diff* diff = nullptr);
  void check_battle(const Screen& screen, const TrueBattle& battle, std::size_t index,
                    Promise blamed);
  void check_cues(const Screen& screen, const TrueBattle& battle, const v1::Diff& diff);
  void check_save(const Screen& screen, const TrueSave& save, Promise blamed);
  void compare(const Screen& screen, Promise blamed, std::string_view with,
               const google::protobuf::Message& shown, const google::protobuf::Message& expected);

  struct Seen {
    std::string bytes;
    // The moment of a battle that it was last held against.
    std::size_t moment = 0;
  };

  const Truth& truth_;
  Report& report_;
  // By room, viewpoint and version.
  std::map<std::tuple<std::string, std::size_t, std::uint32_t>, Seen> seen_;
};

}  // namespace guandu::sim
