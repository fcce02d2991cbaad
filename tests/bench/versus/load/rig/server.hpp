#pragma once

#include <cstdint>
#include <optional>

#include "tests/bench/versus/load/options.hpp"
#include "tests/bench/versus/load/rig/process.hpp"

namespace guandu::bench {

// A server on the servers' core, once it has said on which loopback port it listens.
class Server : public Process {
 public:
  Server(Words command, const Options& options);

  std::uint16_t port() const { return port_; }

 private:
  std::uint16_t port_;
};

// `guandu serve` as shipped, but for the limits that keep one address from being a crowd.
class GuanduServer : public Server {
 public:
  GuanduServer(const Options& options, const std::filesystem::path& database,
               const Words& flags = {});

  // The sum of a family in /metrics, if it is there.
  std::optional<double> metric(const std::string& name) const;
  // Throws unless it stops cleanly.
  void stop();
};

class ColyseusServer : public Server {
 public:
  // What Node is set up to do best.
  enum class Tuning { speed, memory };

  ColyseusServer(const Options& options, Tuning tuning);

  void collect_garbage();
};

// Runs `options.attach`, if there is one, for its lifetime.
class Attachment {
 public:
  Attachment(const Options& options, const Process& target);
  ~Attachment();
  Attachment(const Attachment&) = delete;
  Attachment& operator=(const Attachment&) = delete;

 private:
  std::optional<Process> tool_;
};

}  // namespace guandu::bench
