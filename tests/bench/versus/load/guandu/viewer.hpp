#pragma once

#include "tests/bench/versus/load/guandu/client.hpp"

namespace guandu::bench {

// One socket in a battle's room: a player's or a spectator's.
class Viewer final : Client {
 public:
  class Listener {
   public:
    virtual ~Listener() = default;
    // After each frame.
    virtual void on_news() = 0;
    virtual void on_diff(const v1::Diff&) {}
    virtual void on_options(const v1::Options&) {}
  };

  // Unless it `keeps_units`, its view holds only the flow, which is far cheaper to keep up.
  Viewer(Poller& poller, Listener& listener, bool keeps_units)
      : Client(poller), poller_(poller), listener_(listener), keeps_units_(keeps_units) {}

  void join(std::uint16_t port, const v1::RoomFound& room, const std::string& token);
  // As after a restart: keeps trying until it is let in, and resends an unanswered command.
  void rejoin(std::uint16_t port);
  void leave();

  void take_seat();
  void order(const v1::BattleCommand& order);
  void ask_options(std::uint32_t unit_id);

  bool has_view() const { return has_view_; }
  bool awaits_result() const { return !unanswered_.empty(); }
  std::uint32_t version() const { return version_; }
  const v1::BattleView& view() const { return view_; }
  const v1::Flow& flow() const { return view_.flow(); }
  int retries() const { return retries_; }

 private:
  void connect();
  void send_command(v1::ClientMessage& message);
  void on_frame(const v1::ServerFrame& frame) override;
  void on_lost(const std::string& why) override;
  void take(const v1::Snapshot& snapshot);
  void take(const v1::Diff& diff);
  void take(const v1::CommandResult& result);

  Poller& poller_;
  Listener& listener_;
  bool keeps_units_;
  std::uint16_t port_ = 0;
  std::string target_;
  v1::Hello hello_;
  bool rejoining_ = false;
  int retries_ = 0;

  bool has_view_ = false;
  std::uint32_t version_ = 0;
  v1::BattleView view_;
  std::uint32_t sequence_ = 0;
  // The command in flight, encoded.
  std::string unanswered_;
};

}  // namespace guandu::bench
