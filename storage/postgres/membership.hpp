// One node's place among those that share a PostgreSQL database. It has a connection of its own, so
// that a heartbeat never waits behind players' commits, and opens no transaction, so that it holds
// no lock if its process is paused.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace guandu::storage {

class PostgresConnection;

// The service clock moves on by no more than this from one heartbeat, of any node, to the next. So
// it stands still while the database is away, and leases, which count in it, do not run out.
inline constexpr std::chrono::milliseconds longest_tick{1000};

struct NodeCard {
  std::string name;
  // Empty for the address from which the database sees this node.
  std::string host;
  std::uint16_t port = 0;
  std::string relay_key;
  std::string version;
  std::chrono::milliseconds lease{};
  // For a process that serves no players.
  bool draining = false;
};

struct NodeEntry {
  std::int64_t id = 0;
  std::string name;
  // HOST:PORT.
  std::string address;
  std::string relay_key;
  bool draining = false;
};

struct Pulse {
  std::chrono::milliseconds service_time{};
  // Oldest first. This node is not among them if it has been given up for dead.
  std::vector<NodeEntry> nodes;
};

// Says what to read again; 003_nodes.sql has the kinds that triggers post.
struct Bulletin {
  std::string kind;
  std::string subject;

  auto operator<=>(const Bulletin&) const = default;
};

// Used on one thread. Every call blocks, and throws std::runtime_error if it fails; the next then
// connects again.
class Membership {
 public:
  // The schema has to be there.
  explicit Membership(const std::string& url);
  ~Membership();

  // Gives the node's new id; unset while another that is still connected has the name.
  std::optional<std::int64_t> join(const NodeCard& card);
  // Renews the lease, and moves the service clock on.
  Pulse beat(std::int64_t rooms, std::int64_t connections);
  // Frees the rooms of those whose lease has run out, and gives their names.
  std::vector<std::string> retire_the_silent();
  void leave();
  // The same for a node whose writer has been of no use since that service time.
  void give_up(std::chrono::milliseconds last_served);

  // Whether there may be new bulletins.
  bool await_bulletins(std::chrono::milliseconds time);
  // Each one that has been committed since the last call, also while there was no connection.
  std::set<Bulletin> read_bulletins();
  // To the other nodes.
  void post(const Bulletin& bulletin);
  void forget_old_bulletins();

  std::int64_t database_bytes();

 private:
  PostgresConnection& connected();

  std::unique_ptr<PostgresConnection> connection_;
  std::int64_t id_ = 0;
  // PostgreSQL's snapshot at the last reading, which tells what had been committed by then.
  std::string read_until_;
};

}  // namespace guandu::storage
