#pragma once

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tests/process/harness/client.hpp"

struct sqlite3;

namespace guandu::test {

using Json = nlohmann::json;

inline const std::string admin_token = "the-token-of-these-tests";

struct Answer {
  unsigned status = 0;
  Json body;

  std::string code() const {
    return body.contains("error") ? body["error"]["code"].get<std::string>() : "";
  }
  // The message and the problems.
  std::string complaint() const { return body.value("error", Json()).dump(); }
};

// A server whose admin API is open.
class Desk : public Server {
 public:
  explicit Desk(Words flags = {}, std::string base_path = "", const Origin& origin = {});

  std::string http_url() const;
  // An answer with status 200 has to be as the OpenAPI file describes it.
  Answer call(const std::string& method, const std::string& path, const Json& body = nullptr,
              const std::string& token = admin_token) const;
  // These throw unless it succeeds.
  Json ok(const std::string& method, const std::string& path, const Json& body = nullptr) const;
  Json get(const std::string& path) const { return ok("GET", path); }
  // The first cell of the answer.
  Json sql(const std::string& query) const;
  double metric(const std::string& name) const;
  // `guandu admin`, with --url.
  Finished admin(Words arguments) const;

 private:
  std::string base_path_;
};

// A guest in a new game of its own.
struct Host : Guest {
  enum Kind : std::uint8_t { campaign, conquest };

  // In a conquest it leads the first nation.
  Host(const Server& server, Kind kind, const std::string& name = "Ana");

  std::string path(const std::string& more = "") const { return "saves/" + room.room_id() + more; }
  const v1::SaveView& save() const { return game->snapshot().save(); }
  const v1::ConquestView& realm() const { return game->snapshot().conquest(); }
  // With the view's decision. Gives the rejection's code.
  std::string order(const std::string& command);
  void read_until(const std::function<bool()>& condition);
  void play_a_month();
  // Gives the battle's room.
  v1::RoomFound set_out();
  // How many lines of the conquest's chronicle are this.
  int times_told(const std::string& text) const;

  v1::RoomFound room;
  std::optional<Client> game;
  std::uint32_t sequence = 0;
};

// Another program's connection to the database.
class OutsideTool {
 public:
  explicit OutsideTool(const std::filesystem::path& database);
  ~OutsideTool();
  OutsideTool(const OutsideTool&) = delete;
  OutsideTool& operator=(const OutsideTool&) = delete;

  // Gives the last cell that came, if any.
  std::string run(const std::string& statements);

 private:
  sqlite3* connection_ = nullptr;
  std::optional<PostgresSession> postgres_;
};

const Json& openapi();
// One key of each object in a list.
std::vector<Json> each(const Json& list, const std::string& key);
// Asks again and again, as a monitor would. Throws if it never holds.
void poll_until(const std::string& what, const std::function<bool()>& condition);
// An action list that writes to the chronicle.
Json telling(const std::string& text);

}  // namespace guandu::test
