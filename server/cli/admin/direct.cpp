#include "server/cli/admin/direct.hpp"

#include <filesystem>

#include "server/admin/await.hpp"
#include "server/admin/upkeep/stored_content.hpp"
#include "server/cli/admin/operation.hpp"
#include "server/cluster/cluster.hpp"
#include "server/net/event_loop.hpp"
#include "storage/location.hpp"

namespace guandu::cli {
namespace {

// Rooms with no listener, and no deadlines minded.
class Backroom {
 public:
  explicit Backroom(const std::string& database)
      : stores_(database, [this](auto task) { writer_.post(std::move(task)); }) {}
  ~Backroom() {
    thread_.stop();
    writer_.stop();
  }
  Backroom(const Backroom&) = delete;
  Backroom& operator=(const Backroom&) = delete;

  // The last server's. With any other, a save that is loaded would move to it.
  void adopt_content() {
    const auto hash = admin::stored_content_hash(stores_);
    if (!hash)
      throw std::runtime_error(
          "start the server on this database once, so that its content is known");
    pack::Loaded content = admin::stored_content(stores_, *hash);
    if (!content.pack) throw std::runtime_error("the database's content cannot be read");
    admin::await_store([&](const auto& done) { library_.adopt(std::move(content), done); });
  }

  // Nobody is sent to it, and when it leaves the nodes take up any room that it has taken.
  void join_nodes(const std::string& url) {
    cluster_.emplace(url,
                     storage::NodeCard{.name = "admin-" + entropy_.code(8),
                                       .version = GUANDU_VERSION,
                                       .lease = std::chrono::seconds(10),
                                       .draining = true},
                     services_, rooms_, server::Cluster::Host{});
  }

  admin::Context context(const std::string& database) const {
    return {database, &services_, &rooms_};
  }

 private:
  net::EventLoop thread_;
  net::EventLoop writer_;
  storage::Stores stores_;
  server::ServiceClock clock_{writer_, stores_.service_time_at_opening()};
  server::Library library_{stores_.packs, thread_};
  server::SystemEntropy entropy_{std::nullopt};
  server::Services services_{stores_, library_, entropy_, thread_, thread_, clock_, {}};
  server::Rooms rooms_{services_, {&thread_}};
  std::optional<server::Cluster> cluster_;
};

}  // namespace

server::HttpAnswer answer_directly(const std::string& database, admin::Needs needs,
                                   const server::HttpCall& call) {
  if (needs == admin::Needs::file) return admin::answer({database}, call, local_actor());
  if (!storage::is_url(database) && !std::filesystem::exists(database))
    throw std::runtime_error("cannot use the database " + database + ": there is no such file");
  std::optional<Backroom> backroom;
  try {
    backroom.emplace(database);
  } catch (const std::runtime_error& error) {
    const std::string why = error.what();
    throw std::runtime_error(why.ends_with("another server is using it")
                                 ? why + "; make the change through it, with --url"
                                 : why);
  }
  backroom->adopt_content();
  if (storage::is_url(database)) backroom->join_nodes(database);
  return admin::answer(backroom->context(database), call, local_actor());
}

}  // namespace guandu::cli
