#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string>
#include <vector>

namespace guandu::bench {

using Words = std::vector<std::string>;

// Pins this process to one core, and returns another for the servers; the same, if there is no
// other.
int divide_cores();
// User and system time of all threads. 0 is this process.
double cpu_seconds_of(pid_t pid);

// A child, killed at the end of the scope. Its standard error is ours.
class Process {
 public:
  // With a `core` below 0 it shares ours.
  Process(Words command, int core);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  // Waits for the next line on its standard output.
  std::string read_line();
  void signal(int number) const;
  // Signals it and waits. Returns its exit code, or 128 plus the signal that ended it.
  int end(int signal_number);

  pid_t pid() const { return pid_; }
  double cpu_seconds() const { return cpu_seconds_of(pid_); }
  double resident_kib() const;

 private:
  std::string name_;
  // 0 once reaped.
  pid_t pid_ = 0;
  int output_ = -1;
};

// A new folder within `parent`, removed with all in it at the end of the scope.
class ScratchFolder {
 public:
  explicit ScratchFolder(const std::filesystem::path& parent);
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  std::filesystem::path operator/(const char* name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

}  // namespace guandu::bench
