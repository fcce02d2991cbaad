#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "tests/postgres/postgres.hpp"
#include "tests/process/harness/child.hpp"

namespace guandu::test {

// `guandu serve` on a free loopback port and a database of its own. At the end of the scope it has
// to stop cleanly, which is when sanitizers report.
class Server {
 public:
  struct BuiltInPack {
    explicit BuiltInPack() = default;
  };

  struct Origin {
    // Runs in the place of `guandu`.
    std::filesystem::path program;
    // The bytes of a database to start on.
    std::string database;
    // Or else PostgreSQL's, for a node. It keeps its port when it is started again.
    std::string url;
  };

  // On the small pack, unless the flags have `--data`.
  explicit Server(Words flags = {}, Words environment = {});
  Server(Words flags, Words environment, const Origin& origin);
  explicit Server(BuiltInPack);
  ~Server();
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  // Again, on the same database and another port.
  void start();
  // The two halves of `start`.
  void launch();
  void await_listening();
  bool is_listening() const { return listening_; }
  // Returns all that it logged.
  std::string stop();
  void kill();

  std::uint16_t port() const { return port_; }
  std::string url() const;
  // The file, or the URL.
  std::filesystem::path database() const;
  Child& process() { return *process_; }

  // How many battle commands `guandu admin verify` finds. It must find no problem.
  std::int64_t verified_commands() const;

 private:
  Words flags_;
  Words environment_;
  std::filesystem::path program_;
  TempDir folder_;
  std::string url_;
  std::optional<TestDatabase> postgres_ = url_.empty() ? database_if_asked_for() : std::nullopt;
  std::optional<Child> process_;
  std::uint16_t port_ = 0;
  bool listening_ = false;
};

std::string socket_url(std::uint16_t port);

// With `--data` added.
Words on_small_pack(Words arguments);
// A copy of the small pack in `folder`, for a test to change.
std::filesystem::path copy_small_pack(const TempDir& folder);
// Changes the first `from` in the file, which must hold one.
void replace_in_file(const std::filesystem::path& file, const std::string& from,
                     const std::string& to);

}  // namespace guandu::test
