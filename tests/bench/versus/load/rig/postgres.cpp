#include "tests/bench/versus/load/rig/postgres.hpp"

#include <unistd.h>

#include <fstream>
#include <iterator>
#include <sstream>

namespace guandu::bench {
namespace {

// Its own, and its reaped children's; or nothing, unless it is that postmaster or a child of it.
double ticks_of(const std::filesystem::path& process, pid_t postmaster) {
  std::string line;
  std::getline(std::ifstream(process / "stat"), line);
  std::istringstream after_name(line.substr(line.rfind(')') + 1));
  const Words fields{std::istream_iterator<std::string>(after_name), {}};
  const std::string id = std::to_string(postmaster);
  if (fields.size() < 15 || (fields[1] != id && process.filename() != id)) return 0;
  return std::stod(fields[11]) + std::stod(fields[12]) + std::stod(fields[13]) +
         std::stod(fields[14]);
}

}  // namespace

Postgres::Postgres(const Options& options) {
  Process script({GUANDU_POSTGRES_SCRIPT, "start", folder_ / "."}, options.server_core);
  url_ = script.read_line();
  std::ifstream(folder_ / "data/postmaster.pid") >> postmaster_;
}

// Signal 0 only waits.
Postgres::~Postgres() { Process({GUANDU_POSTGRES_SCRIPT, "stop", folder_ / "."}, -1).end(0); }

double Postgres::cpu_seconds() const {
  double ticks = 0;
  for (const auto& process : std::filesystem::directory_iterator("/proc"))
    ticks += ticks_of(process.path(), postmaster_);
  return ticks / static_cast<double>(sysconf(_SC_CLK_TCK));
}

double Postgres::log_bytes() const {
  return std::stod(
      Process({"psql", url_, "-Atc", "SELECT pg_current_wal_lsn() - '0/0'"}, -1).read_line());
}

}  // namespace guandu::bench
