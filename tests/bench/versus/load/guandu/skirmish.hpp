#pragma once

#include <deque>

#include "tests/bench/versus/load/guandu/account.hpp"
#include "tests/bench/versus/load/guandu/viewer.hpp"

namespace guandu::bench {

// Two guests at the shipped scenario of 24 units. What they play is left to a subclass.
class Skirmish : public Table, protected Viewer::Listener {
 public:
  Skirmish(Poller& poller, std::uint16_t port, const v1::TableSettings& settings, bool keeps_units);

  void open(Then then) override;
  // A spectator, for whom later commands wait as they do for the players.
  void admit(const std::string& token);
  bool is_gathered() const;
  void leave();
  // `then` is called once both are back, and the command that was in flight counts.
  void rejoin(std::uint16_t port, Then then);

  const Account& host() const { return host_; }
  std::uint32_t hosts_version() const { return player(0).version(); }
  int retries() const;

 protected:
  // 0 is the host's side, which plays first.
  Viewer& player(int side) { return viewers_[side].viewer; }
  const Viewer& player(int side) const { return viewers_[side].viewer; }

  // Under fog only the sender is waited for, since the others may be told nothing.
  void order(int side, const v1::BattleCommand& command, Then then);
  // Calls `then` once `condition` holds, which is looked at now and after each frame.
  void when(std::function<bool()> condition, Then then);

 private:
  // Passes a viewer's news on, with which viewer it is.
  struct Place final : Viewer::Listener {
    Place(Skirmish& owner, bool keeps_units)
        : table(owner), viewer(owner.poller_, *this, keeps_units) {}
    void on_news() override { table.hear_from(*this); }
    void on_diff(const v1::Diff& diff) override { table.on_diff(diff); }
    void on_options(const v1::Options& options) override { table.on_options(options); }

    Skirmish& table;
    Viewer viewer;
    // The version that the command in flight has to bring it to; 0 once it has.
    std::uint32_t owed_version = 0;
  };

  void take_seats();
  void get_ready();
  void hear_from(Place& place);
  void on_news() final;

  Poller& poller_;
  std::uint16_t port_;
  v1::CreateSkirmish request_;
  Account host_;
  Account guest_;
  std::deque<Place> viewers_;
  Then opened_;
  // How many viewers are owed a diff.
  int owed_ = 0;
  Then counted_;
  std::function<bool()> condition_;
  Then satisfied_;
};

}  // namespace guandu::bench
