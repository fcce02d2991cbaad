#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <mutex>
#include <set>
#include <string>
#include <thread>

#include "server/cluster/bulletins.hpp"
#include "storage/postgres/membership.hpp"

namespace guandu::server {

// This server as one node of several. On a thread of its own it renews its lease, frees the rooms
// of nodes that have fallen silent, and passes news between the database and this process.
class Cluster {
 public:
  // All are called on that thread, and must not block it.
  struct Host {
    std::function<std::int64_t()> connections = [] { return 0; };
    std::function<bool()> can_commit = [] { return true; };
    // An admin has asked for it. It may be called again until `drain` has been.
    std::function<void()> on_drain = [] {};
    BulletinHandlers handlers;
  };

  // Joins, waiting for the lease of a dead namesake if need be. Throws std::runtime_error.
  Cluster(const std::string& url, storage::NodeCard card, const Services& services, Rooms& rooms,
          Host host);
  // Leaves. The writer's thread has to have ended.
  ~Cluster();
  Cluster(const Cluster&) = delete;
  Cluster& operator=(const Cluster&) = delete;

  // Takes no more rooms, and hands over those that it has. Blocks for a second or two at most.
  void drain();
  // It has a lease, and is not draining.
  bool is_ready() const;
  std::int64_t database_bytes() const { return database_bytes_; }

 private:
  using Clock = std::chrono::steady_clock;

  void run();
  void take_a_turn();
  void beat();
  void try_to_join();
  void lose_place(const char* why);
  void mind_the_writer();
  void note_roster(std::vector<storage::NodeEntry> nodes);
  std::future<void> hand_over();
  void spread_news();

  storage::NodeCard card_;
  const Services& services_;
  Rooms& rooms_;
  Host host_;
  storage::Membership membership_;

  // Guards these two, and whom the stores act for.
  mutable std::mutex mutex_;
  // 0 while it has no place.
  std::int64_t id_ = 0;
  bool draining_ = false;
  std::atomic<bool> hand_over_failed_ = false;
  std::atomic<Clock::time_point> lease_end_{Clock::time_point()};
  std::atomic<std::int64_t> database_bytes_ = 0;

  std::mutex news_mutex_;
  std::set<std::string> news_;

  // Used on the thread.
  Clock::time_point next_beat_;
  Clock::time_point next_tidying_;
  Clock::time_point next_spreading_;
  std::uint64_t writer_progress_ = 0;
  bool writer_is_well_ = true;
  Clock::time_point writer_last_well_ = Clock::now();
  // The same moment, in service time.
  Milliseconds last_served_{};
  std::vector<std::int64_t> serving_;
  std::string trouble_;

  std::atomic<bool> stopping_ = false;
  std::thread thread_;
};

}  // namespace guandu::server
