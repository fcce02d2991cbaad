#pragma once

#include <vector>

#include "tests/bench/versus/load/guandu/skirmish.hpp"

namespace guandu::bench {

// Plays whole games as a client with no rules would: it asks what each unit may do, closes in and
// attacks the weakest. When a game ends, it opens another.
class Fighters final : public Skirmish {
 public:
  struct Counts {
    int games = 0;
    int attacks = 0;
    int queries = 0;
  };

  Fighters(Poller& poller, std::uint16_t port, const v1::TableSettings& settings, Counts& counts)
      : Skirmish(poller, port, settings, true), counts_(counts) {}

  void play(Then then) override;

 private:
  const v1::BattleView& view() const { return player(side_).view(); }
  bool is_to_play(int side) const;
  bool is_over() const;
  const v1::Unit* ready_unit(std::uint32_t id) const;

  void think();
  void on_options(const v1::Options& options) override;
  void aim(std::uint32_t unit_id, const google::protobuf::RepeatedField<std::uint32_t>& targets);
  void give(const v1::BattleCommand& command);

  Counts& counts_;
  Then then_;
  int side_ = 0;
  // The units that have had their go in this phase.
  std::vector<std::uint32_t> handled_;
  // What the last move was made for, and where to.
  v1::Attack attack_;
  v1::Cell attack_from_;
};

}  // namespace guandu::bench
