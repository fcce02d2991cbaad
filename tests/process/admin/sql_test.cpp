#include <future>

#include "tests/process/desk/desk.hpp"

namespace guandu::test {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) ";

Answer query(const Desk& desk, const std::string& sql) {
  return desk.call("POST", "sql", {{"query", sql}});
}

TEST(Sql, CannotWriteAttachOrRunTwoStatements) {
  const Desk desk;
  const Host host(desk, Host::campaign);
  const TempDir folder;
  const std::string file = folder.path() / "made.db";
  for (const std::string& sql : Words{
           "DELETE FROM event", "UPDATE save SET name = 'x' RETURNING 1",
           "WITH t AS (SELECT 1) DELETE FROM event", "DROP TABLE audit", "CREATE TEMP TABLE t (x)",
           "ATTACH '" + file + "' AS other", "VACUUM INTO '" + file + "'", "PRAGMA wal_checkpoint",
           "SELECT * FROM pragma_database_list", "COMMIT", "SELECT 1; SELECT 2",
           "SELECT 1; DELETE FROM event", "SELECT load_extension('none')", "", "-- nothing",
           "SELEC 1"}) {
    EXPECT_EQ(query(desk, sql).code(), "bad_query") << sql;
  }
  EXPECT_THAT(query(desk, "DELETE FROM event").complaint(), HasSubstr("only a SELECT"));
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
  EXPECT_GT(desk.sql("/* rows */ SELECT count(*) FROM event; -- all"), 0);
}

TEST(Sql, CannotReadTheHashesOfPasswordsAndTokens) {
  const Desk desk;
  Guest guest(desk);
  ASSERT_TRUE(
      guest.lobby.ask("register_account { credentials { name: 'Ana' password: 'long enough' } }")
          .has_account());
  for (const char* sql :
       {"SELECT password_hash FROM account", "SELECT * FROM main.account", "SELECT * FROM token",
        "SELECT id FROM account WHERE password_hash > '$'", "SELECT 1 FROM token ORDER BY hash",
        "WITH player AS (SELECT hash FROM token) SELECT * FROM player",
        "SELECT hash FROM (SELECT NULL AS hash) FULL JOIN token USING (hash)",
        "SELECT password_hash FROM (SELECT NULL AS password_hash) NATURAL FULL JOIN account"}) {
    EXPECT_THAT(query(desk, sql).complaint(), HasSubstr("cannot be read")) << sql;
  }
  for (const char* sql : {"SELECT data FROM sqlite_dbpage", "SELECT * FROM dbstat"})
    EXPECT_EQ(query(desk, sql).code(), "bad_query") << sql;
  EXPECT_EQ(desk.sql("SELECT name FROM player WHERE registered AND last_seen_at IS NOT NULL"),
            "Ana");
  EXPECT_EQ(desk.sql("SELECT count(*) FROM token"), 1);
}

TEST(Sql, NoSingleCallCanOutlastTheDeadline) {
  const Desk desk;
  const std::string texts = "(hex(zeroblob(350000)), hex(zeroblob(175000)) || '1'";
  for (const char* name : {"instr", "trim", "ltrim", "rtrim", "like", "glob", "json_patch"}) {
    EXPECT_THAT(query(desk, "SELECT " + (name + texts) + ")").complaint(), HasSubstr("too long"));
  }
  EXPECT_THAT(query(desk, "SELECT replace" + texts + ", '')").complaint(), HasSubstr("too long"));
  EXPECT_EQ(desk.sql("SELECT instr('官渡', '渡') || replace(trim('-a b-', '-'), ' ', '_') || "
                     "('Ana' LIKE 'a%') || ('5%' LIKE '_!%' ESCAPE '!') || ('Ana' GLOB 'a*') || "
                     "(instr(NULL, 'a') IS NULL)"),
            "2a_b1101");
}

TEST(Sql, IsBoundedInTimeRowsAndMemoryWhilePlayGoesOn) {
  const Desk desk;
  Duel duel(desk);
  auto slow = std::async(std::launch::async, [&] {
    return desk.call("POST", "sql",
                     {{"query", endless + "SELECT count(*) FROM n"}, {"seconds", 1}});
  });
  duel.play_a_turn();
  EXPECT_THAT(slow.get().complaint(), HasSubstr("deadline"));

  const Json some = desk.ok("POST", "sql", {{"query", endless + "SELECT i FROM n"}, {"limit", 7}});
  EXPECT_EQ(some["rows"].size(), 7);
  EXPECT_EQ(some["truncated"], true);
  EXPECT_EQ(desk.ok("POST", "sql", {{"query", "VALUES (1)"}, {"limit", 1}})["truncated"], false);
  EXPECT_THAT(desk.call("POST", "sql",
                        {{"query", endless + "SELECT printf('%1000000d', i) FROM n ORDER BY -i"},
                         {"seconds", 60}})
                  .complaint(),
              HasSubstr("MiB of memory"));
  EXPECT_THAT(query(desk, "SELECT zeroblob(900000000)").complaint(), HasSubstr("too big"));
  duel.play_a_turn();
}

TEST(Sql, ComesAsATableJsonOrCsvInWhichTextStaysText) {
  const Desk desk;
  const std::string sql =
      "SELECT '=1+1' AS a, -2 AS n, NULL AS n, char(27) || '[2J' AS t, x'00ff' AS b";
  const auto on_file = [&](const Words& more) {
    Words arguments{"admin", "sql", sql, "--db", desk.database()};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return run_guandu(arguments).out;
  };
  EXPECT_EQ(Json::parse(on_file({"--json"})),
            Json::parse(R"([{"a": "=1+1", "n": -2, "n:2": null, "t": "\u001b[2J", "b": "00FF"}])"));
  EXPECT_THAT(on_file({"--csv"}), testing::StartsWith("a,n,n,t,b\r\n'=1+1,-2,,"));
  EXPECT_THAT(on_file({}), HasSubstr("=1+1"));
  EXPECT_THAT(on_file({}), Not(HasSubstr("\x1b")));
  EXPECT_EQ(desk.admin({"sql", sql, "--csv"}).out, on_file({"--csv"}));
  EXPECT_EQ(run_guandu({"admin", "sql", "DELETE FROM save", "--db", desk.database()}).code, 1);
}

TEST(Manual, NamesEveryTableAndView) {
  const std::string manual = read_file(source_path("docs/admin.md"));
  const Desk desk;
  for (const Json& name : each(desk.get("schema")["tables"], "name")) {
    EXPECT_NE(manual.find('`' + name.get<std::string>() + '`'), std::string::npos) << name;
    EXPECT_EQ(query(desk, "SELECT count(*) FROM " + name.get<std::string>()).status, 200) << name;
  }
}

TEST(Manual, HasTenQueriesThatEachFindSomething) {
  const Desk desk;
  Host story(desk, Host::campaign);
  Json file = Json::parse(desk.get(story.path("/export"))["file"].get<std::string>());
  file["inventory"] = {{"bean", 2}};
  file["flags"] = {{"oath", true}};
  file["roster"] = Json::parse(R"({"cao_cao": {"level": 3}})");
  desk.ok("POST", "saves", {{"file", file.dump()}, {"account", story.welcome.account().id()}});
  Host war(desk, Host::conquest);
  war.play_a_month();
  Duel duel(desk);
  ASSERT_EQ(duel.east.command("battle { resign {} }"), "");
  duel.east.ask("say { key: 'one' text: 'Unfair!' }");
  duel.west.ask("report_line { line_id: " + desk.sql("SELECT id FROM chat").dump() + " }");

  const std::string manual = read_file(source_path("docs/admin.md"));
  const std::string fence = "```sql\n";
  int queries = 0;
  for (std::size_t at = 0; (at = manual.find(fence, at)) != std::string::npos; ++queries) {
    at += fence.size();
    const std::string sql = manual.substr(at, manual.find("```", at) - at);
    const Finished run = run_guandu({"admin", "sql", sql, "--db", desk.database(), "--json"});
    ASSERT_EQ(run.code, 0) << sql << run.err;
    EXPECT_GT(Json::parse(run.out).size(), 0) << sql;
  }
  EXPECT_EQ(queries, 10);
}

}  // namespace
}  // namespace guandu::test
