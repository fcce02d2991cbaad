// The real rooms, lobby and storage on a real database, with fake time, network and faults.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/rooms/rooms.hpp"
#include "tests/postgres/postgres.hpp"
#include "tests/server/rig/scheduler.hpp"

namespace guandu::test {

struct Node;

// One socket. What is in transit when it is cut never arrives.
class Link final : public server::Connection, public std::enable_shared_from_this<Link> {
 public:
  Link(server::Executor& network, server::Executor& server_thread)
      : network_(network), server_thread_(server_thread) {}

  const server::Peer& peer() const override { return from; }
  void send(std::string frame) override;
  void close(server::Closing why) override;

  void to_server(const v1::ClientMessage& message);
  void cut();
  bool is_open() const { return endpoint != nullptr; }

  server::Peer from;
  std::shared_ptr<server::Endpoint> endpoint;
  std::function<void(const v1::ServerMessage&)> on_message;
  std::optional<server::Closing> closed_with;
  int frames = 0;

 private:
  server::Executor& network_;
  server::Executor& server_thread_;
};

class Rig {
 public:
  explicit Rig(int seed = 1, const pack::Files& files = small_pack_files(),
               server::Limits limits = {.commands_per_second = 0});
  ~Rig();

  // No room means the lobby.
  std::shared_ptr<Link> connect(const std::optional<std::string>& room_id);

  // Runs until nothing is left to do, with no faults.
  void settle();
  // Runs one task, or else strikes with a fault if they are on. False if all is quiet.
  bool step();
  void pass(server::Milliseconds time);
  // A second at a time, so that all that is done each second is done.
  void pass_seconds(int seconds);

  // Loses all that is in memory or in transit, and starts again on the same file.
  void crash(server::Milliseconds downtime = {});
  void change_content(const pack::Files& files);
  // About one step in `rarity` is a crash, a failed commit or a cut socket; 0 for none.
  void strike_now_and_then(int rarity) { fault_rarity_ = rarity; }
  int faults_struck() const { return faults_struck_; }

  std::string database() const {
    return postgres_ ? postgres_->url() : (folder_.path() / "test.db").string();
  }
  std::string sql(const std::string& statements) const;
  std::shared_ptr<const Pack> pack() const { return content_.pack; }
  std::size_t loaded_rooms() const;
  Scheduler& scheduler() { return scheduler_; }
  Scheduler::Thread& writer() { return writer_; }
  Scheduler::Thread& workers() { return workers_; }

  // Where the next socket comes from.
  server::Peer next_peer{"127.0.0.1", true};

 private:
  void start();
  void stop();

  TempDir folder_;
  std::optional<TestDatabase> postgres_ = database_if_asked_for();
  Scheduler scheduler_;
  Scheduler::Thread& network_ = scheduler_.add_thread();
  Scheduler::Thread& writer_ = scheduler_.add_thread();
  Scheduler::Thread& workers_ = scheduler_.add_thread();
  std::vector<server::Executor*> io_{&scheduler_.add_thread(), &scheduler_.add_thread()};
  server::Limits limits_;
  pack::Loaded content_;
  std::unique_ptr<server::Entropy> entropy_;
  std::unique_ptr<Node> node_;
  std::vector<std::shared_ptr<Link>> links_;
  int fault_rarity_ = 0;
  int faults_struck_ = 0;
};

}  // namespace guandu::test
