#include "server/cli/serve.hpp"

#include <spdlog/spdlog.h>

#include <csignal>
#include <cstdlib>
#include <deque>
#include <future>
#include <thread>

#include "server/admin/api/census.hpp"
#include "server/admin/api/gate.hpp"
#include "server/admin/upkeep/upkeep.hpp"
#include "server/cli/content.hpp"
#include "server/cli/node_card.hpp"
#include "server/cluster/cluster.hpp"
#include "server/ladder/ladder.hpp"
#include "server/lobby/lobby_session.hpp"
#include "server/rooms/rooms.hpp"
#include "server/runtime/text.hpp"
#include "storage/location.hpp"
#include "storage/sqlite/backup.hpp"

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
        context_{options.database, &services_, &rooms_, &upkeep_, GUANDU_VERSION},
        gate_(context_, options.admin_token, admin_),
        relay_key_(storage::is_url(options.database) ? entropy_.new_token() : ""),
        listener_(network_settings(options), pointers_to<net::EventLoop>(io_), gateway()) {}

  // Admins' calls wait for the other threads, so they go first. The writer goes last, and commits
  // what the others handed it.
  ~Server() {
    upkeep_.stop();
    drain();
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
  std::uint16_t start(const ServeOptions& options, pack::Loaded content) {
    const std::uint16_t port = listener_.port();
    if (storage::is_url(options.database)) {
      cluster_ = std::make_unique<server::Cluster>(
          options.database, node_card_of(options, port, relay_key_), services_, rooms_, as_host());
      node_ = cluster_.get();
    }
    upkeep_.start(std::move(content));
    rooms_.start();
    ladder_->start();
    listener_.start();
    return port;
  }

 private:
  void drain() {
    if (server::Cluster* node = node_) node->drain();
    listener_.drain();
  }

  bool has_its_lease() const {
    const server::Cluster* node = node_;
    return node == nullptr || node->is_ready();
  }

  server::Cluster::Host as_host() {
    return {
        .connections = [this] { return listener_.open_sockets(); },
        .can_commit = [this] { return upkeep_.can_commit(); },
        .on_drain =
            [this] {
              if (!listener_.is_draining()) schedule_.post([this] { drain(); });
            },
        .handlers = {.content = [this] { schedule_.post([this] { upkeep_.follow_content(); }); },
                     .announcement = [this] { upkeep_.follow_announcement(); },
                     .census =
                         [this](const std::string& question) {
                           admin_.post([this, question] { answer_census(context_, question); });
                         }}};
  }

  net::Settings network_settings(const ServeOptions& options) const {
    net::Settings settings = options.network;
    settings.relay_key = relay_key_;
    settings.files = web_client(options.web_root);
    return settings;
  }

  void measure(server::Metrics::Levels& levels) const {
    levels.ready = !listener_.is_draining() && has_its_lease();
    if (const server::Cluster* node = node_) levels.database_bytes = node->database_bytes();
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
        [this] { return upkeep_.can_commit() && has_its_lease(); },
        [this](const std::string& route) -> std::optional<net::OtherNode> {
          const auto node = services_.roster.find_other(route);
          if (!node) return std::nullopt;
          return net::OtherNode{node->address, node->relay_key};
        },
        [this](const net::Address& remote) {
          return std::ranges::any_of(services_.roster.others(), [&](const auto& node) {
            return net::address_in(node.address) == remote;
          });
        }};
  }

  std::deque<net::EventLoop> io_;
  net::EventLoop workers_{worker_threads, net::Priority::background};
  net::EventLoop trials_{1, net::Priority::spare_time};
  // One thread, so that passwords take their memory one at a time.
  net::EventLoop chores_{1, net::Priority::background};
  net::EventLoop admin_{admin_threads, net::Priority::background};
  // Scheduled backups and pruning, and what other nodes set off.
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
  admin::Context context_;
  admin::Gate gate_;
  std::string relay_key_;
  net::Listener listener_;
  // Null with SQLite. The second is how other threads find it.
  std::unique_ptr<server::Cluster> cluster_;
  std::atomic<server::Cluster*> node_ = nullptr;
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
  if (storage::is_url(options.database) && options.upkeep.backups.every.count() > 0) {
    throw std::runtime_error(
        fmt::format("--backup-every is for SQLite. {}", storage::how_to_back_up_postgres));
  }
  pack::Loaded content = read_content(options.data).loaded;
  if (!content.pack) throw std::runtime_error("the content pack has errors");
  const sigset_t signals = block_signals();

  // Its end, after the server's, is the signal.
  std::promise<void> running;
  Server server(options);
  const std::string& host = options.network.host;
  const std::string address =
      fmt::format("http://{}:{}", host.find(':') == std::string::npos ? host : '[' + host + ']',
                  server.start(options, std::move(content)));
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
