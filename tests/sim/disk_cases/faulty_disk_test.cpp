#include "tests/faults/disk/faulty_disk.hpp"

#include <gtest/gtest.h>
#include <sqlite3.h>
#include <unistd.h>

#include <filesystem>
#include <set>
#include <string>
#include <thread>

namespace guandu::test {
namespace {

class Sqlite {
 public:
  explicit Sqlite(const std::string& path, const std::string& synchronous = "FULL") {
    sqlite3_open(path.c_str(), &handle_);
    sqlite3_busy_timeout(handle_, 60'000);
    EXPECT_EQ(run("PRAGMA journal_mode = WAL; PRAGMA synchronous = " + synchronous), SQLITE_OK);
  }
  ~Sqlite() { sqlite3_close(handle_); }
  Sqlite(const Sqlite&) = delete;
  Sqlite& operator=(const Sqlite&) = delete;

  int run(const std::string& sql) {
    const auto keep = [](void* last, int, char** values, char**) {
      *static_cast<std::string*>(last) = values[0];
      return 0;
    };
    return sqlite3_exec(handle_, sql.c_str(), keep, &last_, nullptr);
  }
  int add_row() { return run("INSERT INTO t VALUES (zeroblob(9000))"); }
  std::string ask(const std::string& sql) { return run(sql) == SQLITE_OK ? last_ : "failed"; }
  std::string rows() { return ask("SELECT count(*) FROM t"); }

 private:
  sqlite3* handle_ = nullptr;
  std::string last_;
};

class Disk : public testing::Test {
 protected:
  Disk() {
    std::filesystem::create_directories(folder);
    Sqlite(path).run("CREATE TABLE t (x)");
  }
  ~Disk() override { std::filesystem::remove_all(folder); }

  std::string rows_after_recovery() {
    disk.recover();
    Sqlite again(path);
    EXPECT_EQ(again.ask("PRAGMA integrity_check"), "ok");
    std::string rows = again.rows();
    again.run("DELETE FROM t");
    return rows;
  }

  FaultyDisk disk{FaultyDisk::RealSync::skipped};
  std::string folder = testing::TempDir() + "guandu-disk-" + std::to_string(getpid());
  std::string path = folder + "/test.db";
};

TEST_F(Disk, UnsyncedCommitIsSeenByAllAndLostWithThePower) {
  {
    Sqlite careful(path);
    Sqlite hasty(path, "OFF");
    ASSERT_EQ(careful.add_row(), SQLITE_OK);
    EXPECT_EQ(disk.unsynced_writes(), 0);
    ASSERT_EQ(hasty.add_row(), SQLITE_OK);
    EXPECT_EQ(careful.rows(), "2");
    disk.lose_power();
    EXPECT_EQ(careful.add_row(), SQLITE_IOERR);
  }
  EXPECT_EQ(rows_after_recovery(), "1");
}

TEST_F(Disk, UnsyncedCommitOutlivesItsProcess) {
  {
    Sqlite hasty(path, "OFF");
    ASSERT_EQ(hasty.add_row(), SQLITE_OK);
    disk.abandon_connections();
  }
  EXPECT_GT(disk.unsynced_writes(), 0);
  EXPECT_EQ(rows_after_recovery(), "1");
}

TEST_F(Disk, PowerLostAtAnyMomentKeepsWhatWasAcknowledged) {
  std::set<int> unacknowledged;
  for (int moment = 0; moment < 160; ++moment) {
    int acknowledged = 0;
    {
      Sqlite database(path);
      database.run("PRAGMA wal_autocheckpoint = 6");
      disk.lose_power_after(moment / 4, static_cast<Survivors>(moment % 4));
      while (database.add_row() == SQLITE_OK) ++acknowledged;
      EXPECT_FALSE(disk.has_power());
    }
    unacknowledged.insert(std::stoi(rows_after_recovery()) - acknowledged);
  }
  EXPECT_EQ(unacknowledged, (std::set{0, 1}));
  EXPECT_GT(disk.counts().lost_writes, 0);
}

TEST_F(Disk, CommitWhoseSyncFailedMayBeOnTheDiskOrNot) {
  for (const Survivors survivors : {Survivors::none, Survivors::all}) {
    {
      Sqlite database(path);
      ASSERT_EQ(database.add_row(), SQLITE_OK);
      disk.fail_syncs(1, survivors);
      EXPECT_EQ(database.add_row(), SQLITE_IOERR);
      EXPECT_EQ(database.rows(), "1");
      disk.lose_power();
    }
    EXPECT_EQ(rows_after_recovery(), survivors == Survivors::all ? "2" : "1");
  }
}

TEST_F(Disk, WritesFailUntilRecovery) {
  Sqlite database(path);
  disk.fill(100);
  EXPECT_EQ(database.add_row(), SQLITE_FULL);
  disk.recover();
  disk.fail_writes();
  EXPECT_EQ(database.add_row(), SQLITE_IOERR);
  EXPECT_EQ(database.add_row(), SQLITE_IOERR);
  disk.recover();
  EXPECT_EQ(database.add_row(), SQLITE_OK);
  EXPECT_EQ(database.rows(), "1");
}

TEST_F(Disk, ThreadsShareIt) {
  Sqlite first(path, "OFF");
  Sqlite second(path);
  const auto add_rows = [](Sqlite* database) {
    for (int row = 0; row < 50; ++row) EXPECT_EQ(database->add_row(), SQLITE_OK);
  };
  std::thread other(add_rows, &second);
  add_rows(&first);
  other.join();
  EXPECT_EQ(second.rows(), "100");
}

}  // namespace
}  // namespace guandu::test
