#include "server/cli/serve.hpp"

#include <spdlog/spdlog.h>

#include <csignal>
#include <deque>
#include <future>

#include "server/cli/content.hpp"
#include "server/ladder/ladder.hpp"
#include "server/lobby/lobby_session.hpp"
#include "server/rooms/rooms.hpp"
#include "server/runtime/text.hpp"

namespace guandu::cli {
namespace {

constexpr int worker_threads = 2;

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
        stores_(options.database, [this](auto task) { writer_.post(std::move(task)); }),
        entropy_(options.fixed_seed),
        services_{stores_, library_, entropy_, workers_, chores_, clock_, options.limits},
        rooms_(services_, pointers_to<server::Executor>(io_)),
        listener_(with_web_client(options), pointers_to<net::EventLoop>(io_), gateway()) {}

  // The writer goes last, and commits what the others handed it.
  ~Server() {
    listener_.drain();
    for (net::EventLoop& loop : io_) loop.stop();
    workers_.stop();
    chores_.stop();
    writer_.stop();
  }

  void adopt(pack::Loaded content) {
    const auto kept = std::make_shared<std::promise<std::optional<storage::Failure>>>();
    library_.adopt(std::move(content), [kept](const auto& result) {
      kept->set_value(result ? std::nullopt : std::optional(result.error()));
    });
    if (const auto failure = kept->get_future().get()) {
      throw std::runtime_error("cannot store the content pack: " + failure->message);
    }
    rooms_.wake_loaded();
  }

  // Returns the port.
  std::uint16_t start() {
    const std::uint16_t port = listener_.port();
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

  net::Gateway gateway() {
    return {
        [this](const std::string& room_id) { return rooms_.thread_of(room_id); },
        [this](const std::optional<std::string>& room_id, server::Executor& thread,
               std::weak_ptr<server::Connection> connection) -> std::shared_ptr<server::Endpoint> {
          if (room_id) return rooms_.open_session(*room_id, std::move(connection));
          return std::make_shared<server::LobbySession>(services_, rooms_, thread,
                                                        std::move(connection));
        }};
  }

  std::deque<net::EventLoop> io_;
  net::EventLoop workers_{worker_threads};
  // One thread, so that passwords take their memory one at a time.
  net::EventLoop chores_;
  net::EventLoop writer_;
  storage::Stores stores_;
  server::ServiceClock clock_{writer_, stores_.service_time_at_opening()};
  server::Library library_{stores_.packs, workers_};
  server::SystemEntropy entropy_;
  server::Services services_;
  server::Rooms rooms_;
  std::shared_ptr<server::Ladder> ladder_ =
      std::make_shared<server::Ladder>(services_, rooms_, io_.front());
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

void reload(Server& server, const std::string& folder) {
  try {
    server.adopt(load_content(folder));
    spdlog::info("content reloaded");
  } catch (const std::runtime_error& error) {
    spdlog::error("content not reloaded, and the old content stays: {}",
                  server::printable(error.what()));
  }
}

}  // namespace

int run_serve(const ServeOptions& options) {
  if (options.database.find("://") != std::string::npos) {
    throw std::runtime_error("--db takes the path of an SQLite file, not a URL");
  }
  pack::Loaded content = load_content(options.data);
  const sigset_t signals = block_signals();
  if (options.fixed_seed) spdlog::warn("--fixed-seed is set, so players can foresee every roll");

  Server server(options);
  server.adopt(std::move(content));
  const std::string& host = options.network.host;
  const std::string address =
      fmt::format("http://{}:{}", host.find(':') == std::string::npos ? host : '[' + host + ']',
                  server.start());
  if (const std::string& base = options.network.base_path; !base.empty()) {
    spdlog::info("the game is at {}{}/", address, base);
  }
  fmt::print("listening on {}\n", address);
  std::fflush(stdout);

  int signal = 0;
  while (sigwait(&signals, &signal) == 0 && signal == SIGHUP) reload(server, options.data);
  spdlog::info("shutting down");
  return 0;
}

}  // namespace guandu::cli
