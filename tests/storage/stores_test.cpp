#include "storage/stores.hpp"

#include <gmock/gmock.h>
#include <spdlog/spdlog.h>

#include "storage/archive.hpp"
#include "tests/server/rig/client.hpp"
#include "tests/server/rig/disk.hpp"

namespace guandu::test {
namespace {

namespace fs = std::filesystem;
using storage::Committed;
using testing::HasSubstr;

struct Store : testing::Test {
  Store() {
    spdlog::set_level(spdlog::level::off);
    fail_commits(0);
  }

  std::unique_ptr<storage::Stores> open_at(const std::string& file) {
    return std::make_unique<storage::Stores>(
        file, [this](auto task) { tasks.push_back(std::move(task)); }, 10);
  }
  std::string refusal_of(const std::string& file) {
    try {
      open_at(file);
    } catch (const std::runtime_error& error) {
      return error.what();
    }
    return "";
  }
  void run() {
    for (const auto& task : std::exchange(tasks, {})) task();
  }
  // Notes "ok", or why not.
  auto note() {
    return
        [this](const auto& result) { outcomes.push_back(result ? "ok" : result.error().message); };
  }

  void make_battle(const std::string& id) {
    stores->packs.keep("hash", "{}", [](const auto&) {});
    stores->accounts.create_guest(id, {id, id}, {id, id}, [](const auto&) {});
    stores->battles.create({id, "key", id, id}, {id, "Title", "hash", {}},
                           [](const auto& made) { ASSERT_TRUE(made); });
    run();
  }
  storage::StoredRoom claim(const std::string& id) {
    storage::StoredRoom room;
    stores->rooms.claim(id, [&](auto claimed) { room = claimed->value(); });
    run();
    return room;
  }
  static v1::JournalEntry entry_numbered(std::uint32_t number) {
    v1::JournalEntry entry;
    entry.set_number(number);
    entry.mutable_changes()->mutable_flow()->set_stage(v1::STAGE_FIGHTING);
    entry.mutable_changes()->mutable_flow()->set_turn(static_cast<int>(number));
    return entry;
  }
  void append(const storage::Lease& lease, std::uint32_t number) {
    stores->battles.append(lease, {.entries = {entry_numbered(number)}}, {}, note());
  }
  std::vector<std::uint32_t> numbers_stored(const std::string& id) const {
    std::vector<std::uint32_t> numbers;
    for (const auto& entry : storage::Archive(path).battle(id).entries)
      numbers.push_back(entry.number());
    return numbers;
  }

  TempDir folder;
  std::string path = (folder.path() / "a b?c#d%20.db").string();
  std::vector<std::function<void()>> tasks;
  std::vector<std::string> outcomes;
  std::unique_ptr<storage::Stores> stores;
};

TEST_F(Store, ANewFileIsInWalModeWithStrictTablesAndAnUnindexedJournal) {
  stores = open_at(path);
  EXPECT_EQ(sql(path, "PRAGMA journal_mode; PRAGMA user_version"), "wal;2");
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

TEST_F(Store, TheWritersConnectionSyncsInFull) {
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

TEST_F(Store, TheEventTableRefusesWhatIsNotJsonOrHasNoTarget) {
  stores = open_at(path);
  const auto insert = [&](const std::string& values) {
    sql(path, "INSERT INTO event (save_id, id, target, condition, action) VALUES ('s', 1, " +
                  values + ")");
  };
  EXPECT_THROW(insert("'WEEK', 'true', '[]'"), std::runtime_error);
  EXPECT_THROW(insert("'MONTH', 'yes', '[]'"), std::runtime_error);
  EXPECT_THROW(insert("'MONTH', 'true', '{}'"), std::runtime_error);
  insert("'MONTH', 'true', '[]'");
  EXPECT_EQ(sql(path, "SELECT priority FROM event"), "1000");
}

TEST_F(Store, TheOldestPlaytestsGoOnceAllAccountsTogetherHaveTooMany) {
  stores = open_at(path);
  for (const std::string name : {"a", "b", "c"}) {
    sql(path, "INSERT INTO account (id, name) VALUES ('" + name + "', 'Author')");
    stores->battles.create_playtest(
        {.account_id = name, .request_key = "k", .room_id = name, .invitation = name},
        {.battle = {.id = name, .pack_hash = name}, .content = "{}", .kept_in_all = 2},
        [](const auto& founded) { EXPECT_TRUE(founded); });
    run();
  }
  EXPECT_EQ(sql(path, "SELECT id FROM room ORDER BY id"), "b;c");
  EXPECT_EQ(sql(path, "SELECT hash FROM pack ORDER BY hash"), "b;c");
}

TEST_F(Store, AFileThatIsNotOursToUseIsRefusedAndLeftUntouched) {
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

TEST_F(Store, ANewerSchemaThatIsStillInTheLogIsRefusedWithoutACheckpoint) {
  stores = open_at(path);
  sql(path, "PRAGMA user_version = 999");
  const std::string copy = (folder.path() / "killed.db").string();
  fs::copy_file(path, copy);
  fs::copy_file(path + "-wal", copy + "-wal");
  const std::string before = read_file(copy) + read_file(copy + "-wal");
  EXPECT_THAT(refusal_of(copy), HasSubstr("newer version"));
  EXPECT_TRUE(read_file(copy) + read_file(copy + "-wal") == before);
}

TEST_F(Store, AFileThatAnotherServerHoldsIsRefusedUnderAnyName) {
  stores = open_at(path);
  fs::create_symlink(path, folder.path() / "alias.db");
  EXPECT_THAT(refusal_of(path), HasSubstr("another server"));
  EXPECT_THAT(refusal_of((folder.path() / "alias.db").string()), HasSubstr("another server"));
  stores.reset();
  EXPECT_EQ(refusal_of(path), "");
}

TEST_F(Store, WhatQueuesUpSharesOneCommitAndAStaleOwnerFailsAlone) {
  stores = open_at(path);
  make_battle("a");
  make_battle("b");
  const storage::Lease stale = claim("a").lease;
  const storage::Lease a = claim("a").lease;
  const storage::Lease b = claim("b").lease;
  const int commits = commits_so_far();
  append(b, 1);
  append(stale, 1);
  append(a, 1);
  EXPECT_THAT(outcomes, testing::IsEmpty());
  run();
  EXPECT_THAT(outcomes, testing::ElementsAre("ok", "the room has another owner", "ok"));
  EXPECT_EQ(commits_so_far(), commits + 1);
  EXPECT_EQ(sql(path, "SELECT battle_id FROM journal"), "b;a");
  EXPECT_EQ(std::get<storage::StoredBattle>(claim("b").game).entries, 1U);
}

TEST_F(Store, TheTailStaysBoundedAndFoldingLosesNothingThroughFailedCommits) {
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

TEST_F(Store, ADamagedBattleKeepsItsRowsAndDoesNotStopOthersFolding) {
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

TEST_F(Store, RowsThatAFoldLeavesInTheTailCountOnceAlsoAfterARestart) {
  stores = open_at(path);
  make_battle("a");
  make_battle("b");
  const storage::Lease lease = claim("a").lease;
  append(claim("b").lease, 1);
  append(lease, 1);
  append(lease, 2);
  stores->battles.fold("a", note());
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

TEST_F(Store, ASnapshotThatIsHandedInIsStoredAndItsEntriesAreKept) {
  stores = open_at(path);
  make_battle("a");
  const storage::Lease lease = claim("a").lease;
  append(lease, 1);
  storage::StoredBattle battle{entry_numbered(2).changes(), 2};
  battle.record.mutable_summary()->set_awaited_seats(16);
  stores->battles.append(lease,
                         {.entries = {entry_numbered(2)},
                          .snapshot = std::make_shared<const storage::StoredBattle>(battle)},
                         {}, note());
  run();
  EXPECT_EQ(sql(path, "SELECT commands, turn, awaited_seats FROM battle"), "2|2|16");
  EXPECT_THAT(numbers_stored("a"), testing::ElementsAre(1, 2));
}

TEST_F(Store, ASweepOfManyBattlesTakesSeveralCommitsAndLosesNothing) {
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

TEST_F(Store, AFoldThatIsRolledBackForANeighboursFailureIsMadeAgain) {
  stores = open_at(path);
  make_battle("a");
  const storage::Lease stale = claim("a").lease;
  const storage::Lease lease = claim("a").lease;
  append(lease, 1);
  run();
  append(lease, 2);
  stores->battles.fold("a", note());
  append(lease, 3);
  append(stale, 4);
  run();
  EXPECT_THAT(outcomes, testing::ElementsAre("ok", "ok", "ok", "ok", "the room has another owner"));
  stores->battles.fold("a", note());
  run();
  EXPECT_EQ(sql(path, "SELECT first_number FROM journal_chunk"), "1;3");
  EXPECT_THAT(numbers_stored("a"), testing::ElementsAre(1, 2, 3));
}

TEST_F(Store, ALeaseThatHasBeenUsedEndsWhoeverRaisesTheEpoch) {
  stores = open_at(path);
  make_battle("a");
  const storage::Lease first = claim("a").lease;
  append(first, 1);
  const storage::Lease second = claim("a").lease;
  append(first, 2);
  append(second, 2);
  run();
  sql(path, "UPDATE room SET epoch = epoch + 1");
  append(second, 3);
  run();
  EXPECT_THAT(outcomes, testing::ElementsAre("ok", "the room has another owner", "ok",
                                             "the room has another owner"));
}

TEST(Patch, AChangeListsOnlyTheUndoableMovesThatAreNew) {
  const auto with_moves = [](std::uint32_t kept, const std::vector<std::uint32_t>& units) {
    v1::BattleRecord record;
    record.mutable_flow()->set_undoable_kept(kept);
    for (const std::uint32_t unit : units) record.mutable_flow()->add_undoable()->set_unit_id(unit);
    return record;
  };
  v1::BattleRecord record = with_moves(0, {1, 2, 3});
  record.mutable_flow()->set_stalled(true);
  storage::patch(record, with_moves(2, {7}));
  EXPECT_EQ(record.DebugString(), with_moves(0, {1, 2, 7}).DebugString());
  EXPECT_THROW(storage::patch(record, with_moves(4, {})), std::runtime_error);
}

TEST(Receipts, AnAccountsLongestSilentInstanceIsForgottenAndNobodyElses) {
  google::protobuf::RepeatedPtrField<v1::Receipt> receipts;
  const auto keep = [&](const std::string& account, int instance) {
    v1::Receipt receipt;
    receipt.set_account_id(account);
    receipt.set_instance(std::to_string(instance));
    storage::keep_receipt(receipts, receipt);
  };
  keep("quiet", 0);
  for (int instance = 0; instance < storage::receipts_kept; ++instance) keep("busy", instance);
  keep("busy", 0);
  keep("busy", 1000);
  ASSERT_EQ(receipts.size(), 1 + storage::receipts_kept);
  EXPECT_EQ(receipts[0].account_id(), "quiet");
  EXPECT_EQ(receipts[1].instance(), "2");
}

}  // namespace
}  // namespace guandu::test
