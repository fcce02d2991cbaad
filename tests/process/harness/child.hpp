#pragma once

#include <sys/types.h>

#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

namespace guandu::test {

using Words = std::vector<std::string>;

struct Finished {
  // 128 plus the number of the signal, if one ended it.
  int code = 0;
  std::string out;
  std::string err;
};

// A running `guandu`. Waiting for something that does not come throws, with what it has printed.
class Child {
 public:
  // `environment` holds NAME=VALUE words. No other GUANDU_ variable reaches the child. Only root
  // can name a `user`. A `program` runs in the place of `guandu`.
  Child(const Words& arguments, const Words& environment, const std::filesystem::path& folder,
        const std::filesystem::path& input = "/dev/null", std::optional<uid_t> user = {},
        const std::filesystem::path& program = {});
  ~Child();
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  std::string first_line();
  // Waits for `text` on standard error, after wherever the last call found its own.
  void await_log(const std::string& text);
  // On either stream, so far.
  bool has_printed(const std::string& text);
  bool has_opened(const std::filesystem::path& file) const;
  void signal(int number) const;
  int open_descriptors() const;
  pid_t pid() const { return pid_; }
  Finished finish();

 private:
  struct Stream {
    std::string text;
    bool ended = false;
    std::thread reader;
  };

  void drain(int descriptor, Stream& stream);
  template <typename Condition>
  std::unique_lock<std::mutex> await(const std::string& what, Condition condition);

  // 0 once reaped.
  pid_t pid_ = 0;
  std::mutex mutex_;
  std::condition_variable changed_;
  Stream out_;
  Stream err_;
  std::size_t log_position_ = 0;
};

// Runs `guandu` to its end, in an empty folder.
Finished run_guandu(const Words& arguments, const Words& environment = {});

}  // namespace guandu::test
