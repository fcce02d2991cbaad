#pragma once

#include <string>

#include "tests/process/harness/server.hpp"

namespace guandu::test {

// Carries orders to tests/faults/steering.
class DiskPipe {
 public:
  DiskPipe();
  ~DiskPipe();
  DiskPipe(const DiskPipe&) = delete;
  DiskPipe& operator=(const DiskPipe&) = delete;

  // While no server runs, it waits for the next.
  void post(const std::string& order) const;

 protected:
  std::filesystem::path pipe_path() const { return pipe_folder_.path() / "orders"; }

 private:
  TempDir pipe_folder_;
  int descriptor_ = -1;
};

// A server on a disk that fails to order. Killing it loses all that it has not synced. No other
// process sees those writes, so none can read its database while it runs.
class SteeredServer : public DiskPipe, public Server {
 public:
  explicit SteeredServer(Words flags = {});

  // Returns once the order is in force.
  void tell_disk(const std::string& order);
};

}  // namespace guandu::test
