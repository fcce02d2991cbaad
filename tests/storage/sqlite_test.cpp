// What is true of SQLite alone: its file, and its shared tail of the journal.
#include "shelf.hpp"

namespace guandu::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

struct Sqlite : testing::Test, Shelf {};

TEST_F(Sqlite, ANewFileIsInWalModeWithStrictTablesAndAnUnindexedJournal) {
  stores = open_at(path);
  EXPECT_EQ(sql(path, "PRAGMA journal_mode; PRAGMA user_version"), "wal;3");
  EXPECT_EQ(sql(path,
                "SELECT name FROM pragma_table_list WHERE type = 'table' AND NOT strict AND name "
                "NOT LIKE 'sqlite%'"),
            "");
  EXPECT_EQ(sql(path, "SELECT name FROM pragma_index_list('journal')"), "");
  EXPECT_THAT(sql(path,
                  "EXPLAIN QUERY PLAN SELECT id FROM event WHERE save_id = 's' AND target = "
                  "'MONTH' ORDER BY priority DESC, id"),
              testing::AllOf(HasSubstr("event_dispatch"), testing::Not(HasSubstr("TEMP"))));
}

TEST_F(Sqlite, TheWritersConnectionSyncsInFull) {
  stores = open_at(path);
  // A view is evaluated by the connection that reads it, so this reports the writer's settings.
  sql(path,
      "DROP TABLE pack; CREATE VIEW pack AS SELECT 'settings' AS hash, synchronous || ' ' || "
      "foreign_keys AS content "
      "FROM pragma_synchronous, pragma_foreign_keys");
  stores->packs.fetch("settings", [&](auto content) {
    outcomes.push_back(content ? *content : content.error().message);
  });
  run();
  EXPECT_THAT(outcomes, testing::ElementsAre("2 1"));
}

TEST_F(Sqlite, AFileThatIsNotOursToUseIsRefusedAndLeftUntouched) {
  const auto expect_refused = [&](const std::string& cause) {
    const pack::Files before = read_pack_files(folder.path());
    EXPECT_THAT(refusal_of(path), testing::AllOf(HasSubstr(path), HasSubstr(cause)));
    EXPECT_TRUE(read_pack_files(folder.path()) == before) << cause;
    fs::remove(path);
  };
  write_file(path, std::string(200, 'x'));
  expect_refused("not a database");
  sql(path, "CREATE TABLE recipe (name)");
  expect_refused("not a Guandu database");
  open_at(path);
  sql(path, "PRAGMA user_version = 999");
  expect_refused("newer version");
  for (const char* change : {"UPDATE migration SET sha256 = 'other'", "DROP TABLE migration"}) {
    open_at(path);
    sql(path, change);
    expect_refused("another form of the migration 001_first_schema.sql");
  }
  EXPECT_THAT(refusal_of((folder.path() / "missing" / "x.db").string()),
              HasSubstr("missing does not exist"));
}

TEST_F(Sqlite, ANewerSchemaThatIsStillInTheLogIsRefusedWithoutACheckpoint) {
  stores = open_at(path);
  sql(path, "PRAGMA user_version = 999");
  const std::string copy = (folder.path() / "killed.db").string();
  fs::copy_file(path, copy);
  fs::copy_file(path + "-wal", copy + "-wal");
  const std::string before = read_file(copy) + read_file(copy + "-wal");
  EXPECT_THAT(refusal_of(copy), HasSubstr("newer version"));
  EXPECT_TRUE(read_file(copy) + read_file(copy + "-wal") == before);
}

TEST_F(Sqlite, AFileThatAnotherServerHoldsIsRefusedUnderAnyName) {
  stores = open_at(path);
  fs::create_symlink(path, folder.path() / "alias.db");
  EXPECT_THAT(refusal_of(path), HasSubstr("another server"));
  EXPECT_THAT(refusal_of((folder.path() / "alias.db").string()), HasSubstr("another server"));
  stores.reset();
  EXPECT_EQ(refusal_of(path), "");
}

TEST_F(Sqlite, TheTailStaysBoundedAndFoldingLosesNothingThroughFailedCommits) {
  stores = open_at(path);
  make_battle("a");
  const storage::Lease lease = claim("a").lease;
  for (std::uint32_t number = 1; number <= 100; ++number) {
    fail_commits(1);
    append(lease, number);
    run();
    ASSERT_NE(outcomes.back(), "ok");
    append(lease, number);
    run();
    ASSERT_EQ(outcomes.back(), "ok");
    ASSERT_LT(std::stoi(sql(path, "SELECT count(*) FROM journal")), 16);
  }
  EXPECT_EQ(sql(path, "SELECT count(*) FROM journal_chunk"), "11") << "one for each half swept";
  stores.reset();
  stores = open_at(path);
  EXPECT_EQ(std::get<storage::StoredBattle>(claim("a").game).record.flow().turn(), 100);
  EXPECT_EQ(storage::Archive(path).battle("a").entries.size(), 100U);
  EXPECT_EQ(sql(path, "SELECT turn, commands FROM battle"), "100|100") << "folded at start-up";
}

TEST_F(Sqlite, ADamagedBattleKeepsItsRowsAndDoesNotStopOthersFolding) {
  stores = open_at(path);
  make_battle("a");
  make_battle("b");
  append(claim("a").lease, 1);
  const storage::Lease lease = claim("b").lease;
  sql(path, "UPDATE battle SET snapshot = x'ff' WHERE id = 'a'");
  for (std::uint32_t number = 1; number <= 40; ++number) append(lease, number);
  run();
  EXPECT_THAT(outcomes, testing::Each("ok"));
  EXPECT_EQ(sql(path, "SELECT id, commands FROM battle"), "a|0;b|40");
  EXPECT_EQ(sql(path, "SELECT battle_id, count(*) FROM journal GROUP BY 1"), "a|1;b|20");
}

TEST_F(Sqlite, RowsThatAFoldLeavesInTheTailCountOnceAlsoAfterARestart) {
  stores = open_at(path);
  make_battle("a");
  make_battle("b");
  const storage::Lease lease = claim("a").lease;
  append(claim("b").lease, 1);
  append(lease, 1);
  append(lease, 2);
  stores->battles.fold(lease, note());
  append(lease, 3);
  run();
  ASSERT_EQ(sql(path, "SELECT count(*) FROM journal WHERE battle_id = 'a'"), "3");
  ASSERT_EQ(sql(path, "SELECT commands FROM battle WHERE id = 'a'"), "2");
  EXPECT_THAT(numbers_stored("a"), testing::ElementsAre(1, 2, 3));

  stores.reset();
  stores = open_at(path);
  EXPECT_EQ(std::get<storage::StoredBattle>(claim("a").game).entries, 3U);
  EXPECT_EQ(sql(path, "SELECT count(*) FROM journal"), "0");
  EXPECT_THAT(numbers_stored("a"), testing::ElementsAre(1, 2, 3));
}

TEST_F(Sqlite, ASweepOfManyBattlesTakesSeveralCommitsAndLosesNothing) {
  stores = open_at(path);
  std::vector<storage::Lease> leases;
  for (int battle = 0; battle < 40; ++battle) {
    make_battle(std::to_string(battle));
    leases.push_back(claim(std::to_string(battle)).lease);
  }
  const auto folded = [&] {
    return std::stoi(sql(path, "SELECT count(*) FROM battle WHERE commands"));
  };
  for (const storage::Lease& lease : leases) append(lease, 1);
  run();
  EXPECT_GT(folded(), 0);
  EXPECT_LT(folded(), 20) << "a commit does only its share";

  for (std::uint32_t number = 2; number <= 30; ++number) {
    for (const storage::Lease& lease : leases) {
      append(lease, number);
      run();
    }
    ASSERT_LT(std::stoi(sql(path, "SELECT count(*) FROM journal")), 80);
  }
  EXPECT_THAT(outcomes, testing::Each("ok"));
  for (const storage::Lease& lease : leases) EXPECT_EQ(numbers_stored(lease.room_id).size(), 30U);
}

}  // namespace
}  // namespace guandu::test
