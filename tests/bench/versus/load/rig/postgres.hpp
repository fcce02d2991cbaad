#pragma once

#include "tests/bench/versus/load/options.hpp"
#include "tests/bench/versus/load/rig/process.hpp"

namespace guandu::bench {

// A private PostgreSQL with its default settings, on the servers' core.
class Postgres {
 public:
  explicit Postgres(const Options& options);
  ~Postgres();
  Postgres(const Postgres&) = delete;
  Postgres& operator=(const Postgres&) = delete;

  const std::string& url() const { return url_; }
  // User and system time of all its processes, those that have ended too.
  double cpu_seconds() const;
  double log_bytes() const;

 private:
  ScratchFolder folder_{std::filesystem::temp_directory_path()};
  std::string url_;
  pid_t postmaster_ = 0;
};

}  // namespace guandu::bench
