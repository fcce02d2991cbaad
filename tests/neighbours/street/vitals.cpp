#include "tests/neighbours/street/vitals.hpp"

#include <sys/resource.h>

#include <fstream>
#include <system_error>

namespace guandu::test {
namespace {

std::filesystem::path proc_of(Server& server) {
  return "/proc/" + std::to_string(server.process().pid());
}

double status_mib(Server& server, const std::string& field) {
  std::ifstream status(proc_of(server) / "status");
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with(field)) return std::stod(line.substr(field.size())) / 1024;
  }
  throw std::runtime_error("the server has no " + field);
}

}  // namespace

std::vector<ThreadVitals> threads_of(Server& server) {
  std::vector<ThreadVitals> threads;
  for (const auto& task : std::filesystem::directory_iterator(proc_of(server) / "task")) {
    std::int64_t nanoseconds = 0;
    std::ifstream(task.path() / "schedstat") >> nanoseconds;
    threads.push_back({getpriority(PRIO_PROCESS, std::stoi(task.path().filename())),
                       std::chrono::nanoseconds(nanoseconds)});
  }
  return threads;
}

std::chrono::nanoseconds cpu_time_of(Server& server) {
  std::chrono::nanoseconds sum{};
  for (const ThreadVitals& thread : threads_of(server)) sum += thread.cpu_time;
  return sum;
}

int sockets_of(Server& server) {
  int count = 0;
  for (const auto& entry : std::filesystem::directory_iterator(proc_of(server) / "fd")) {
    std::error_code closed_meanwhile;
    if (read_symlink(entry.path(), closed_meanwhile).string().starts_with("socket:")) ++count;
  }
  return count;
}

double resident_mib(Server& server) { return status_mib(server, "VmRSS:"); }

double take_peak_resident_mib(Server& server) {
  const double peak = status_mib(server, "VmHWM:");
  std::ofstream(proc_of(server) / "clear_refs") << "5";
  return peak;
}

void limit_descriptors(Server& server, std::optional<int> most) {
  const pid_t pid = server.process().pid();
  rlimit limit{};
  prlimit(pid, RLIMIT_NOFILE, nullptr, &limit);
  limit.rlim_cur = most ? *most : limit.rlim_max;
  if (prlimit(pid, RLIMIT_NOFILE, &limit, nullptr) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot limit descriptors");
  }
}

}  // namespace guandu::test
