#include "tests/process/desk/desk.hpp"

#include <fnmatch.h>
#include <sqlite3.h>

#include <chrono>

#include "clients/sdk/http.hpp"
#include "tests/process/harness/patience.hpp"

namespace guandu::test {
namespace {

Words with_token(Words flags, const std::string& base_path) {
  flags.insert(flags.end(), {"--admin-token", admin_token, "--max-commands-per-second", "0",
                             "--password-memory-mib", "1"});
  if (!base_path.empty()) flags.insert(flags.end(), {"--base-path", base_path});
  return flags;
}

bool has_type(const Json& value, const Json& type) {
  if (type.is_array())
    return std::ranges::any_of(type, [&](const Json& one) { return has_type(value, one); });
  return type == "integer" ? value.is_number_integer() : type == value.type_name();
}

void expect_described(const Json& value, const Json& schema, const std::string& where) {
  if (schema.contains("$ref")) {
    expect_described(value,
                     openapi().at(Json::json_pointer(schema["$ref"].get<std::string>().substr(1))),
                     where);
    return;
  }
  if (!schema.contains("type")) return;
  ASSERT_TRUE(has_type(value, schema["type"])) << where << " is " << value;
  if (schema.contains("enum")) {
    EXPECT_GT(std::count(schema["enum"].begin(), schema["enum"].end(), value), 0)
        << where << " is " << value;
  }
  if (schema.contains("items")) {
    for (const Json& item : value) expect_described(item, schema["items"], where + "[]");
  }
  if (!schema.contains("properties")) return;
  EXPECT_EQ(value.size(), schema["properties"].size()) << where << " is " << value;
  for (const auto& [key, part] : schema["properties"].items()) {
    ASSERT_TRUE(value.contains(key)) << where << " lacks " << key;
    expect_described(value[key], part, std::string(where).append(".").append(key));
  }
}

void expect_described_answer(std::string method, const std::string& path, const Json& body) {
  for (char& letter : method) letter = static_cast<char>(std::tolower(letter));
  const std::string bare = '/' + path.substr(0, path.find('?'));
  if (bare == "/openapi.json") return;
  for (const auto& [described, methods] : openapi()["paths"].items()) {
    std::string pattern = described;
    for (std::size_t open = 0; (open = pattern.find('{')) != std::string::npos;)
      pattern.replace(open, pattern.find('}') + 1 - open, "*");
    if (!methods.contains(method) || fnmatch(pattern.c_str(), bare.c_str(), FNM_PATHNAME) != 0)
      continue;
    expect_described(
        body, methods[method]["responses"]["200"]["content"]["application/json"]["schema"], path);
    return;
  }
  ADD_FAILURE() << path << " is not described";
}

v1::RoomFound found_by(Guest& guest, Host::Kind kind) {
  const v1::Catalog& catalog = guest.welcome.catalog();
  const std::string key = "{ request_key: 'the-only-game-of-this-guest' ";
  return guest.lobby
      .ask(kind == Host::campaign
               ? "create_save " + key + "campaign_id: 'cao_cao_campaign' }"
               : "create_conquest " + key + "world_id: '" + catalog.conquests(0).id() + "' }")
      .room();
}

}  // namespace

Desk::Desk(Words flags, std::string base_path, const Origin& origin)
    : Server(with_token(std::move(flags), base_path), {}, origin),
      base_path_(std::move(base_path)) {}

std::string Desk::http_url() const {
  return "http://127.0.0.1:" + std::to_string(port()) + base_path_;
}

Answer Desk::call(const std::string& method, const std::string& path, const Json& body,
                  const std::string& token) const {
  const auto response = sdk::fetch({method, http_url() + "/admin/api/" + path, token,
                                    body.is_null() ? "" : body.dump(), "", patience});
  if (!response) throw std::runtime_error(path + ": " + response.error().message());
  Answer answer{response->status, Json::parse(response->body)};
  if (answer.status == 200) {
    expect_described_answer(method, path, answer.body);
  } else {
    expect_described(answer.body, openapi()["components"]["schemas"]["Error"], path);
  }
  return answer;
}

Json Desk::ok(const std::string& method, const std::string& path, const Json& body) const {
  const Answer answer = call(method, path, body);
  if (answer.status != 200) throw std::runtime_error(path + ": " + answer.complaint());
  return answer.body;
}

Json Desk::sql(const std::string& query) const {
  return ok("POST", "sql", {{"query", query}}).at("rows").at(0).at(0);
}

double Desk::metric(const std::string& name) const {
  const std::string text = http_get(port(), "/metrics");
  const std::size_t line = text.find('\n' + name + ' ');
  if (line == std::string::npos) throw std::runtime_error("no " + name + " in " + text);
  return std::stod(text.substr(line + name.size() + 2));
}

Finished Desk::admin(Words arguments) const {
  arguments.insert(arguments.begin(), "admin");
  arguments.insert(arguments.end(), {"--url", http_url()});
  return run_guandu(arguments, {"GUANDU_ADMIN_TOKEN=" + admin_token});
}

Host::Host(const Server& server, Kind kind, const std::string& name)
    : Guest(server, name), room(found_by(*this, kind)), game(join(server, room)) {
  if (kind == conquest) {
    EXPECT_EQ(order("conquest { lead { nation_id: 1 } }"), "");
  }
}

std::string Host::order(const std::string& command) {
  const std::uint32_t decision =
      game->snapshot().has_save() ? save().status().decision() : realm().status().decision();
  return game
      ->ask("command { sequence: " + std::to_string(++sequence) +
            " decision: " + std::to_string(decision) + " " + command + " }")
      .result()
      .error()
      .code();
}

void Host::read_until(const std::function<bool()>& condition) {
  while (!condition()) game->next();
}

void Host::play_a_month() {
  const std::uint32_t month = realm().status().decision();
  ASSERT_EQ(order("conquest { set_ready { ready: true } }"), "");
  read_until([&] {
    return realm().status().decision() != month || !realm().status().calendar_error().empty();
  });
}

v1::RoomFound Host::set_out() {
  EXPECT_EQ(
      order("save { start_battle { scenario_id: '" + save().briefing().scenario_id() + "' } }"),
      "");
  v1::RoomFound battle = room;
  battle.set_room_id(save().status().battle_id());
  return battle;
}

int Host::times_told(const std::string& text) const {
  return static_cast<int>(std::count_if(realm().history().begin(), realm().history().end(),
                                        [&](const auto& entry) { return entry.text() == text; }));
}

OutsideTool::OutsideTool(const std::filesystem::path& database) {
  if (database.string().starts_with("postgres://")) {
    postgres_.emplace(database);
    return;
  }
  sqlite3_open(database.c_str(), &connection_);
  sqlite3_busy_timeout(connection_, 60'000);
}

OutsideTool::~OutsideTool() { sqlite3_close(connection_); }

std::string OutsideTool::run(const std::string& statements) {
  if (postgres_) {
    const std::string rows = postgres_->run(statements);
    return rows.substr(rows.find_last_of(";|") + 1);
  }
  std::string last;
  const auto keep = [](void* text, int columns, char** values, char**) {
    *static_cast<std::string*>(text) =
        values[columns - 1] == nullptr ? "NULL" : values[columns - 1];
    return 0;
  };
  if (sqlite3_exec(connection_, statements.c_str(), keep, &last, nullptr) != SQLITE_OK)
    throw std::runtime_error(sqlite3_errmsg(connection_));
  return last;
}

const Json& openapi() {
  static const Json description = Json::parse(read_file(source_path("docs/openapi/admin.json")));
  return description;
}

std::vector<Json> each(const Json& list, const std::string& key) {
  std::vector<Json> values;
  for (const Json& object : list) values.push_back(object.at(key));
  return values;
}

void poll_until(const std::string& what, const std::function<bool()>& condition) {
  const auto end = std::chrono::steady_clock::now() + patience;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > end)
      throw std::runtime_error("gave up waiting for " + what);
  }
}

Json telling(const std::string& text) {
  return Json::array({Json::array({"NoticeToHistoryLog", text})});
}

}  // namespace guandu::test
