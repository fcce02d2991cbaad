// What nodes that share a database ask of it through their writers. Calls work as in stores.hpp.
// With SQLite there is no node, and only `drain` may be called.
#pragma once

#include <map>
#include <string>

#include "storage/records.hpp"

namespace guandu::storage {

class Writer;

// By the name of each node that takes players; empty where none has come yet.
using CensusAnswers = std::map<std::string, std::string>;

struct NodeStore {
  // From now on rooms and tickets are this node's. With 0 it takes no more of either.
  void act_for(std::int64_t node_id) const;
  // Whether `act_for` has been called.
  bool is_shared() const;
  // Differs from call to call, unless the writer is stuck.
  std::uint64_t progress() const;

  // Asks a node to hand its rooms over. False if there is none of that name.
  void drain(std::string name, AuditEntry entry, Done<bool> done) const;
  // Marks the node as draining, and ends all its leases as of that service time.
  void hand_over(std::int64_t node_id, std::chrono::milliseconds now, Done<Committed> done) const;

  // `question` is any unique word. Every node gets it in a bulletin of the kind `census`.
  void ask_census(std::string question, Done<Committed> done) const;
  void answer_census(std::string question, std::string answer, Done<Committed> done) const;
  void read_census(std::string question, Done<CensusAnswers> done) const;
  void close_census(std::string question, Done<Committed> done) const;

  Writer& writer;
};

}  // namespace guandu::storage
