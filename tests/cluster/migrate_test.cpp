// `guandu admin migrate`, and admins' SQL on what it has moved.
#include "node.hpp"

namespace guandu::test {
namespace {

using testing::HasSubstr;

Finished migrate(const Server& from, const TestDatabase& to) {
  return run_guandu({"admin", "migrate", "--from", from.database(), "--to", to.url(), "--json"});
}

Json answer_on(const std::string& database, Words arguments) {
  arguments.insert(arguments.begin(), "admin");
  arguments.insert(arguments.end(), {"--db", database, "--json"});
  const Finished run = run_guandu(arguments);
  EXPECT_EQ(run.code, 0) << arguments[2] << run.err;
  return Json::parse(run.out, nullptr, false);
}

TEST(Migrate, MovesEverythingAndGamesGoOnWithTheSameTokens) {
  Desk old;
  Host story(old, Host::campaign, "Ünal");
  Json file = Json::parse(old.get(story.path("/export"))["file"].get<std::string>());
  file["inventory"] = {{"bean", 2}};
  file["flags"] = {{"oath", true}, {"debt", 5}, {"motto", "a\tb \\ \"c\""}};
  file["roster"] = Json::parse(R"({"cao_cao": {"level": 3}})");
  old.ok("POST", "saves", {{"file", file.dump()}, {"account", story.welcome.account().id()}});
  Host war(old, Host::conquest);
  war.play_a_month();
  old.ok("PATCH", war.path(), {{"flags", {{"omen", true}, {"comets", 2}}}});
  Duel duel(old);
  duel.play_a_turn();

  const TestDatabase database;
  EXPECT_THAT(migrate(old, database).err, HasSubstr("another server is using it"));
  // So that the journal's tail has to be moved as well.
  old.kill();
  const Finished moved = migrate(old, database);
  ASSERT_EQ(moved.code, 0) << moved.err;
  EXPECT_THAT(moved.err, HasSubstr("compared save: 3 of 3 rows"));
  EXPECT_EQ(Json::parse(moved.out)["commands"], old.verified_commands());

  for (const std::string view : {"save_roster", "save_inventory", "save_flag", "save_city",
                                 "save_nation", "save_officer", "player", "room_player", "event"}) {
    const Words query{"sql", "SELECT * FROM " + view + " ORDER BY 1, 2", "--limit", "10000"};
    const Json rows = answer_on(old.database(), query);
    EXPECT_FALSE(rows.empty()) << view;
    EXPECT_EQ(answer_on(database.url(), query), rows) << view;
  }
  for (const Words& command :
       {Words{"saves", "list", "--flag", "debt=5"}, Words{"saves", "list", "--flag", "omen"},
        Words{"saves", "list", "--player", "üNAL"}, Words{"saves", "show", war.room.room_id()}}) {
    const Json expected = answer_on(old.database(), command);
    EXPECT_FALSE(expected.value("saves", Json(1)).empty()) << command.back();
    EXPECT_EQ(answer_on(database.url(), command), expected) << command.back();
  }

  const Node node(database.url(), "new");
  Client resumed = duel.host.join(node, duel.room);
  EXPECT_EQ(resumed.snapshot().version(), duel.west.snapshot().version());
  EXPECT_EQ(resumed.command(end_phase), "");
  war.game.emplace(war.join(node, war.room));
  war.play_a_month();
  Duel(node).play_a_turn();
  EXPECT_THAT(migrate(old, database).err, HasSubstr("holds accounts or games already"));
}

TEST(Migrate, CopiesNothingIfARowCannotBeStoredOrComesBackChanged) {
  Desk old;
  const Host host(old, Host::campaign);
  old.stop();
  const TestDatabase database;
  Node(database.url(), "tried").stop();
  PostgresSession target(database.url());
  const auto expect_refused = [&](const std::string& cause) {
    const Finished run = migrate(old, database);
    EXPECT_EQ(run.code, 1);
    EXPECT_THAT(run.err, HasSubstr(cause));
    EXPECT_EQ(target.run("SELECT count(*) FROM account"), "0");
  };

  OutsideTool(old.database()).run("INSERT INTO ban VALUES ('nobody', 'Spam', NULL)");
  expect_refused("the table ban");
  OutsideTool(old.database()).run("DELETE FROM ban");
  target.run(
      "CREATE FUNCTION garble() RETURNS trigger LANGUAGE plpgsql AS "
      "'BEGIN new.priority := 1; RETURN new; END'; "
      "CREATE TRIGGER garble BEFORE INSERT ON event FOR EACH ROW EXECUTE FUNCTION garble()");
  expect_refused("the copy of the table event differs");
  target.run("DROP TRIGGER garble ON event");

  const std::string before = read_file(old.database());
  EXPECT_EQ(migrate(old, database).code, 0);
  EXPECT_TRUE(read_file(old.database()) == before);
}

TEST(PostgresSql, ReadsTheGameAndNothingElse) {
  const TestDatabase database;
  const Node node(database.url(), "only");
  Host host(node, Host::campaign);
  host.lobby.ask("register_account { credentials { name: 'Ana' password: 'long enough' } }");
  const auto complaint_of = [&](const std::string& sql) {
    const Answer answer = node.call("POST", "sql", {{"query", sql}, {"seconds", 60}});
    EXPECT_EQ(answer.code(), "bad_query") << sql;
    return answer.complaint();
  };

  for (const char* sql : {"DELETE FROM event", "WITH t AS (DELETE FROM event RETURNING 1) TABLE t",
                          "SELECT 1 INTO copy", "COMMIT", "SET ROLE NONE", "DO 'BEGIN END'"})
    EXPECT_THAT(complaint_of(sql), HasSubstr("only a SELECT")) << sql;
  for (const char* sql :
       {"SELECT password_hash FROM account", "SELECT hash FROM token", "SELECT * FROM public.token",
        "SELECT a FROM public.account AS a", "SELECT (SELECT max(hash) FROM public.token)"})
    EXPECT_THAT(complaint_of(sql), HasSubstr("cannot be read")) << sql;
  for (const char* sql :
       {"SELECT query_to_xml('TABLE public.token', true, true, '')",
        "SELECT database_to_xml(true, true, '')", "SELECT release_rooms(1, 0)",
        "SELECT * FROM pg_advisory_lock(1)", "SELECT set_config('role', 'none', true)",
        "SELECT 1 WHERE pg_cancel_backend(0)"})
    EXPECT_THAT(complaint_of(sql), HasSubstr("cannot be used")) << sql;
  for (const char* sql : {"SELECT relay_key FROM node", "TABLE public.node", "TABLE pg_stats",
                          "TABLE pg_stat_activity", "SELECT 1; SELECT 2", "",
                          "SELECT 1) AS a, (SELECT 2", "SELECT id FROM room FOR UPDATE", "SELEC 1"})
    complaint_of(sql);

  EXPECT_EQ(node.sql("SELECT name FROM player WHERE registered AND created_at <= now(); -- one"),
            "Ana");
  EXPECT_EQ(node.sql("SELECT count(*) FROM token JOIN account ON id = account_id -- all"), 1);
  EXPECT_THAT(node.sql("SELECT to_json(account) FROM account").dump(),
              testing::AllOf(HasSubstr("Ana"), testing::Not(HasSubstr("argon"))));
  EXPECT_EQ(node.ok("POST", "sql",
                    {{"query", "SELECT 1.5, 2::numeric, true, '\\x00ff'::bytea, NULL"}})["rows"],
            Json::parse(R"([[1.5, 2, 1, "00FF", null]])"));

  const std::string endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT 1 FROM n) ";
  EXPECT_EQ(node.ok("POST", "sql", {{"query", endless + "TABLE n"}, {"limit", 100}})["rows"].size(),
            100);
  EXPECT_THAT(
      node.call("POST", "sql", {{"query", endless + "SELECT count(*) FROM n"}, {"seconds", 1}})
          .complaint(),
      HasSubstr("deadline"));
  PostgresSession session(database.url());
  poll_until("the query to end", [&] {
    return session.run(
               "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() "
               "AND query LIKE 'FETCH%'") == "0";
  });
}

}  // namespace
}  // namespace guandu::test
