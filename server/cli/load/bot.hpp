#pragma once

#include <cstdint>
#include <functional>
#include <set>

#include "clients/sdk/room.hpp"
#include "server/cli/load/tally.hpp"

namespace guandu::cli {

// Plays one seat of one skirmish, knowing no rule: it asks what each unit may do, closes in and
// attacks.
class LoadBot {
 public:
  // `on_over` is called once, when the battle has ended or cannot go on, and may destroy the bot.
  LoadBot(boost::asio::io_context& io, sdk::Connection connection, const v1::RoomFound& room,
          LoadTally& tally, std::function<void(bool finished)> on_over);

 private:
  const v1::BattleView& view() const { return room_.view().battle(); }

  void think();
  void take_seat();
  void play_phase();
  void command_unit(const v1::Unit& unit);
  void advance(const v1::Cell& from, const v1::Options& options);
  void attack(std::uint32_t unit_id, const google::protobuf::RepeatedField<std::uint32_t>& targets);
  // Goes on with `then`, or else thinks again.
  void order(v1::BattleCommand order, std::function<void()> then = {});
  void carry_on();
  void give_up(const v1::Error& error);

  LoadTally& tally_;
  std::function<void(bool finished)> on_over_;
  bool busy_ = false;
  // The units that have had their go in the phase `decision_`.
  std::uint32_t decision_ = 0;
  std::set<std::uint32_t> handled_;
  sdk::Room room_;
};

}  // namespace guandu::cli
