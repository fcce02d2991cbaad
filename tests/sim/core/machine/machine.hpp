#pragma once

#include <memory>
#include <string>

#include "tests/faults/disk/faulty_disk.hpp"
#include "tests/server/rig/node.hpp"
#include "tests/server/rig/scheduler.hpp"
#include "tests/sim/core/machine/entropy.hpp"
#include "tests/sim/core/machine/stock.hpp"
#include "tests/sim/core/plan.hpp"

namespace guandu::sim {

// A server with its threads, its clock and its disk.
class Machine {
 public:
  Machine(const Stock& stock, const Plan& plan, Chance& chance);
  ~Machine();

  // Throws std::runtime_error if the server will not start.
  void boot(const pack::Loaded& content);
  // Loses all that is in memory or in transit.
  void halt();
  void reload(const pack::Loaded& content);
  // A socket's way in. No room means the lobby.
  server::Executor& thread_for(const std::string& room_id) const;
  std::shared_ptr<server::Endpoint> open_session(const std::string& room_id,
                                                 const std::shared_ptr<server::Connection>& socket);

  test::Node& node() const { return *node_; }
  const std::string& database() const { return database_; }
  server::Milliseconds now() const { return network.now(); }

  test::FaultyDisk disk{test::FaultyDisk::RealSync::skipped};
  test::Scheduler scheduler;
  test::Scheduler::Thread& network = scheduler.add_thread();
  test::Scheduler::Thread& writer = scheduler.add_thread();
  test::Scheduler::Thread& workers = scheduler.add_thread();

 private:
  const Plan& plan_;
  std::string database_;
  test::Node::Threads threads_{writer, workers, {&scheduler.add_thread(), &scheduler.add_thread()}};
  MarkedEntropy entropy_;
  std::unique_ptr<test::Node> node_;
};

}  // namespace guandu::sim
