#include "server/cli/serve.hpp"

#include <spdlog/spdlog.h>

#include <csignal>
#include <cstdlib>
#include <deque>
#include <future>
#include <thread>

#include "server/admin/api/gate.hpp"
#include "server/admin/upkeep/upkeep.hpp"
#include "server/cli/content.hpp"
#include "server/ladder/ladder.hpp"
#include "server/lobby/lobby_session.hpp"
#include "server/net/descriptors.hpp"
#include "server/rooms/rooms.hpp"
#include "server/runtime/text.hpp"

namespace guandu::cli {
namespace {

constexpr int worker_threads = 2;
// So that a slow query and a backup leave one for the rest.
constexpr int admin_threads = 3;
constexpr server::Milliseconds time_to_stop{4500};
constexpr std::chrono::microseconds commit_window{2000};
constexpr std::size_t shortest_safe_token = 16;

admin::Content read_content(const std::string& folder) {
  admin::Content content{pack::load(pack_files(folder))};
  for (const pack::Problem& problem : content.loaded.problems) {
    const std::string& line = content.findings.emplace_back(describe_in(folder, problem));
    spdlog::log(
        problem.severity == pack::Severity::error ? spdlog::level::err : spdlog::level::warn, "{}",
        line);
  }
  return content;
}

template <typename Base>
std::vector<Base*> pointers_to(std::deque<net::EventLoop>& loops) {
  std::vector<Base*> pointers;
  pointers.reserve(loops.size());
  for (net::EventLoop& loop : loops) pointers.push_back(&loop);
  return pointers;
}

// Every part of a running server, in the order that they depend on each other.
class Server {
 public:
  explicit Server(const ServeOptions& options)
      : io_(options.threads),
        stores_(
            options.database,
            [this](auto task) {
              writer_.post([task = std::move(task)] { net::EventLoop::gathering_posts(task); });
            },
            storage::Stores::default_tail_limit, commit_window),
        entropy_(options.fixed_seed),
        services_{stores_, library_, entropy_, workers_, chores_, clock_, options.limits, trials_},
        rooms_(services_, pointers_to<server::Executor>(io_)),
        upkeep_({services_, rooms_, schedule_, options.database,
                 [folder = options.data] { return read_content(folder); },
                 [this](server::Metrics::Levels& levels) { measure(levels); }},
                options.upkeep),
        gate_({options.database, &services_, &rooms_, &upkeep_, GUANDU_VERSION},
              options.admin_token, admin_),
        listener_(with_web_client(options), pointers_to<net::EventLoop>(io_), gateway()) {}

  // Admins' calls wait for the other threads, so they go first. The writer goes last, and commits
  // what the others handed it.
  ~Server() {
    upkeep_.stop();
    listener_.drain();
    admin_.stop();
    schedule_.stop();
    for (net::EventLoop& loop : io_) loop.stop();
    workers_.stop();
    trials_.stop();
    chores_.stop();
    writer_.stop();
  }

  void reload() {
    admin_.post([this] {
      if (!upkeep_.is_stopping()) upkeep_.reload("SIGHUP");
    });
  }

  // Returns the port.
  std::uint16_t start(pack::Loaded content) {
    const std::uint16_t port = listener_.port();
    upkeep_.start(std::move(content));
    rooms_.start();
    ladder_->start();
    listener_.start();
    return port;
  }

 private:
  static net::Settings with_web_client(const ServeOptions& options) {
    net::Settings settings = options.network;
    settings.files = web_client(options.web_root);
    return settings;
  }

  void measure(server::Metrics::Levels& levels) const {
    levels.ready = !listener_.is_draining();
    levels.connections = listener_.open_sockets();
    std::size_t io = 0;
    for (const net::EventLoop& loop : io_) io += loop.backlog();
    levels.queues.insert(levels.queues.end(), {{"io", io},
                                               {"workers", workers_.backlog()},
                                               {"trials", trials_.backlog()},
                                               {"chores", chores_.backlog()},
                                               {"admin", admin_.backlog()}});
  }

  net::Gateway gateway() {
    return {
        [this](const std::string& room_id) { return rooms_.thread_of(room_id); },
        [this](const std::optional<std::string>& room_id, server::Executor& thread,
               std::weak_ptr<server::Connection> connection) -> std::shared_ptr<server::Endpoint> {
          if (room_id) return rooms_.open_session(*room_id, std::move(connection));
          return std::make_shared<server::LobbySession>(services_, rooms_, thread,
                                                        std::move(connection));
        },
        [this](const server::HttpCall& call) { return gate_.check(call); },
        [this](server::HttpCall call, auto respond) {
          gate_.serve(std::move(call), std::move(respond));
        },
        [this] { return upkeep_.can_commit(); }};
  }

  std::deque<net::EventLoop> io_;
  net::EventLoop workers_{worker_threads, net::Priority::background};
  net::EventLoop trials_{1, net::Priority::spare_time};
  // One thread, so that passwords take their memory one at a time.
  net::EventLoop chores_{1, net::Priority::background};
  net::EventLoop admin_{admin_threads, net::Priority::background};
  // Scheduled backups and pruning.
  net::EventLoop schedule_{1, net::Priority::background};
  net::EventLoop writer_;
  storage::Stores stores_;
  server::ServiceClock clock_{writer_, stores_.service_time_at_opening()};
  server::Library library_{stores_.packs, workers_};
  server::SystemEntropy entropy_;
  server::Services services_;
  server::Rooms rooms_;
  std::shared_ptr<server::Ladder> ladder_ =
      std::make_shared<server::Ladder>(services_, rooms_, io_.front());
  admin::Upkeep upkeep_;
  admin::Gate gate_;
  net::Listener listener_;
};

// Before any thread starts, so that only `sigwait` ever sees them.
sigset_t block_signals() {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGTERM, SIGINT, SIGHUP}) sigaddset(&signals, signal);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  return signals;
}

// Nothing is acknowledged before its commit, so whatever is still under way by then can be cut off.
void limit_time_to_stop(std::future<void> stopped) {
  std::thread([stopped = std::move(stopped)] {
    if (stopped.wait_for(time_to_stop) == std::future_status::ready) return;
    spdlog::warn("stopped without waiting any longer for work under way");
    std::_Exit(0);
  }).detach();
}

void remark_on(const ServeOptions& options) {
  if (options.fixed_seed) spdlog::warn("--fixed-seed is set, so players can foresee every roll");
  if (options.admin_token.empty()) {
    spdlog::info("{}", admin::how_to_open);
  } else if (options.admin_token.size() < shortest_safe_token) {
    spdlog::warn(
        "the admin token is short enough to be guessed; make one with `openssl rand -hex 32`");
  }
}

void serve_until_stopped(const ServeOptions& options) {
  if (options.database.find("://") != std::string::npos) {
    throw std::runtime_error("--db takes the path of an SQLite file, not a URL");
  }
  pack::Loaded content = read_content(options.data).loaded;
  if (!content.pack) throw std::runtime_error("the content pack has errors");
  const sigset_t signals = block_signals();
  net::raise_descriptor_limit();

  // Its end, after the server's, is the signal.
  std::promise<void> running;
  Server server(options);
  const std::string& host = options.network.host;
  const std::string address =
      fmt::format("http://{}:{}", host.find(':') == std::string::npos ? host : '[' + host + ']',
                  server.start(std::move(content)));
  remark_on(options);
  if (const std::string& base = options.network.base_path; !base.empty()) {
    spdlog::info("the game is at {}{}/", address, base);
  }
  fmt::print("listening on {}\n", address);
  std::fflush(stdout);

  int signal = 0;
  while (sigwait(&signals, &signal) == 0 && signal == SIGHUP) server.reload();
  spdlog::info("shutting down");
  limit_time_to_stop(running.get_future());
}

}  // namespace

int run_serve(const ServeOptions& options) {
  configure_log(options.log);
  try {
    serve_until_stopped(options);
    return 0;
  } catch (const std::exception& error) {
    spdlog::error("{}", server::printable(error.what()));
    return 1;
  }
}

}  // namespace guandu::cli
