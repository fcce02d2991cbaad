#include "tests/process/desk/desk.hpp"

namespace guandu::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

Finished restore_onto(const Server& server, const fs::path& backup) {
  return run_guandu({"admin", "restore", backup, "--db", server.database()});
}

TEST(Backups, OneTakenInMidGameIsRestoredOverACrashedDatabase) {
  Desk desk;
  Duel duel(desk);
  duel.play_a_turn();
  const std::string then = duel.west.snapshot().DebugString();
  const TempDir folder;
  const fs::path copy = folder.path() / "a copy?.db";
  const Words backup{"admin", "backup", copy, "--db", desk.database()};
  ASSERT_EQ(run_guandu(backup).err, "");
  EXPECT_THAT(run_guandu(backup).err, HasSubstr("exists already"));
  duel.play_a_turn();
  const std::int64_t commands = desk.verified_commands();
  EXPECT_THAT(restore_onto(desk, copy).err, HasSubstr("another server"));

  desk.kill();
  write_file(folder.path() / "letter.txt", std::string(2000, 'a'));
  EXPECT_EQ(restore_onto(desk, folder.path() / "letter.txt").code, 1);
  ASSERT_EQ(restore_onto(desk, copy).err, "");
  desk.start();
  EXPECT_EQ(duel.host.join(desk, duel.room).snapshot().DebugString(), then);
  EXPECT_EQ(desk.get("audit")["entries"].at(0)["action"], "restore");
  const Finished old =
      run_guandu({"admin", "verify", "--json", "--db", desk.database().string() + ".replaced"});
  EXPECT_EQ(Json::parse(old.out)["commands"], commands);
}

TEST(Backups, AreMadeOnScheduleAndOnlyTheNewestAreKept) {
  const TempDir folder;
  write_file(folder.path() / "test-precious.db", "Not a backup");
  Desk desk({"--backup-dir", folder.path(), "--backup-every", "1s", "--backup-keep", "2"});
  for (int made = 0; made < 3; ++made) desk.process().await_log("backed up to");
  EXPECT_GT(desk.metric("guandu_last_backup_timestamp_seconds"), 0);
  desk.stop();
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 3);
  EXPECT_EQ(read_file(folder.path() / "test-precious.db"), "Not a backup");
}

TEST(Backups, ThoseOnDemandDoNotPushOutTheScheduledOnes) {
  const TempDir folder;
  const fs::path scheduled = folder.path() / "test-20010101T000000.000Z.db";
  write_file(scheduled, "From before the incident");
  const Desk desk({"--backup-dir", folder.path(), "--backup-keep", "1"});
  desk.ok("POST", "backups");
  const Json newest = desk.ok("POST", "backups")["file"];
  EXPECT_EQ(Json(each(desk.get("backups")["backups"], "file")),
            Json::array({newest, scheduled.string()}));
}

TEST(Backups, OnDemandOneIsSoundAndAFailureIsCounted) {
  const Desk desk;
  const Host host(desk, Host::campaign);
  const fs::path file = desk.ok("POST", "backups")["file"].get<std::string>();
  EXPECT_EQ(desk.get("backups")["backups"].at(0)["file"], file.string());
  EXPECT_EQ(Json::parse(run_guandu({"admin", "verify", "--json", "--db", file}).out)["saves"], 1);

  fs::remove_all(file.parent_path());
  write_file(file.parent_path(), "In the way");
  EXPECT_THAT(desk.call("POST", "backups").complaint(), HasSubstr(file.parent_path().string()));
  EXPECT_EQ(desk.metric("guandu_backup_failures_total"), 1);
}

TEST(Backups, OneIsMadeBeforeAMigration) {
  Desk desk;
  const Host host(desk, Host::campaign);
  desk.stop();
  const fs::path copy = desk.database().string() + ".schema-1";
  EXPECT_FALSE(fs::exists(copy));
  OutsideTool(desk.database())
      .run(
          "DROP VIEW player; DROP VIEW room_player; DROP TRIGGER reported_again; DROP TABLE audit; "
          "DROP TABLE ban; DROP TABLE resolution; DROP TABLE announcement; DROP TABLE adoption; "
          "DROP TABLE checkpoint; DROP INDEX rating_change_by_player; DROP INDEX battle_by_finish; "
          "DROP TABLE node; ALTER TABLE service_clock DROP ticked_unix_ms; ALTER TABLE room DROP "
          "node_id; ALTER TABLE room DROP unserved_since; ALTER TABLE ticket DROP node_id; "
          "DELETE FROM migration WHERE number > 1; PRAGMA user_version = 1");
  desk.start();
  EXPECT_EQ(desk.get("saves")["saves"].size(), 1);
  EXPECT_EQ(OutsideTool(copy).run("PRAGMA user_version"), "1");
  EXPECT_EQ(OutsideTool(copy).run("SELECT id FROM save"), host.room.room_id());
}

TEST(Pruning, TakesWhatIsOldAndUnusedAndNothingElse) {
  const TempDir folder;
  const auto pack = copy_small_pack(folder);
  const Desk desk({"--data", pack, "--keep-battles-days", "30"});
  Duel old(desk);
  ASSERT_EQ(old.east.command("battle { resign {} }"), "");
  Duel recent(desk);
  ASSERT_EQ(recent.east.command("battle { resign {} }"), "");
  Duel unfinished(desk);
  Host abandoned(desk, Host::campaign, "Gone");
  Host registered(desk, Host::campaign);
  registered.lobby.ask("register_account { credentials { name: 'Ana' password: 'long enough' } }");
  // Nothing will pin the first of these two, and the second is current.
  for (const auto& [from, to] : {std::pair("Cao Cao Campaign", "Between"), {"Between", "Latest"}}) {
    replace_in_file(pack / "campaign/campaign.json", from, to);
    EXPECT_EQ(desk.ok("POST", "reload")["changed"], true);
  }
  poll_until("the saves to follow the content", [&] {
    return desk.sql(
               "SELECT count(*) FROM save JOIN adoption USING (pack_hash) WHERE adoption.id = 3") ==
           2;
  });
  const Json nothing{{"battles", 0}, {"guests", 0}, {"tokens", 0}, {"packs", 0}};
  EXPECT_EQ(desk.ok("POST", "prune"), nothing);

  OutsideTool(desk.database())
      .run(
          "UPDATE account SET created_at = '2001-01-01 00:00:00'; UPDATE pack SET created_at = "
          "'2001-01-01 00:00:00'; "
          "UPDATE adoption SET at = '2001-01-01 00:00:00'; UPDATE room SET created_at = "
          "'2001-01-01 00:00:00'; "
          "UPDATE battle SET finished_at = datetime(unixepoch() - 29 * 86400, 'unixepoch') WHERE "
          "finished_at IS NOT "
          "NULL; "
          "UPDATE battle SET finished_at = datetime(unixepoch() - 31 * 86400, 'unixepoch') WHERE "
          "id = '" +
          old.room.room_id() +
          "'; "
          "UPDATE token SET last_used_at = datetime(unixepoch() - 91 * 86400, 'unixepoch') WHERE "
          "account_id IN "
          "  (SELECT id FROM account WHERE name IN ('Gone', 'Ana'))");
  EXPECT_EQ(desk.ok("POST", "prune"),
            (Json{{"battles", 1}, {"guests", 1}, {"tokens", 2}, {"packs", 1}}));
  EXPECT_EQ(desk.ok("POST", "prune"), nothing);
  EXPECT_EQ(old.west.next_error().code(), "unknown_room");
  EXPECT_EQ(desk.sql("SELECT count(*) FROM account"), 7);
  EXPECT_EQ(desk.sql("SELECT group_concat(id, ',') FROM save"), registered.room.room_id());
  EXPECT_EQ(desk.sql("SELECT count(*) FROM battle"), 2);
  unfinished.play_a_turn();
  desk.verified_commands();
}

TEST(Reload, OfABadPackNamesItsProblemsAndLeavesTheOldOne) {
  const TempDir folder;
  const auto pack = copy_small_pack(folder);
  const Desk desk({"--data", pack});
  const Json hash = desk.get("status")["content_hash"];
  EXPECT_EQ(desk.ok("POST", "reload")["changed"], false);
  replace_in_file(pack / "scenarios/guandu_plain.json", "\"map\"", "\"mapp\"");
  EXPECT_THAT(desk.call("POST", "reload").complaint(), HasSubstr("guandu_plain.json:"));
  fs::remove_all(pack);
  EXPECT_THAT(desk.call("POST", "reload").complaint(), HasSubstr("not a folder"));
  EXPECT_EQ(desk.get("status")["content_hash"], hash);
  EXPECT_EQ(desk.metric("guandu_content_reload_failures_total"), 2);
  Duel(desk).play_a_turn();
}

}  // namespace
}  // namespace guandu::test
