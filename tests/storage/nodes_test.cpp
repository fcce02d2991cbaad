// Two nodes on one PostgreSQL, each step in the order that the test gives.
#include "shelf.hpp"
#include "storage/postgres/membership.hpp"

namespace guandu::test {
namespace {

using std::chrono::milliseconds;
using storage::Bulletin;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct Member : Shelf {
  Member(const std::string& url, const std::string& name) {
    path = url;
    stores = open_at(url);
    membership = std::make_unique<storage::Membership>(url);
    id = membership->join({.name = name, .lease = std::chrono::hours(1)}).value();
    stores->nodes.act_for(id);
  }

  std::vector<std::string> due() {
    return answer_to<std::vector<std::string>>(
        [&](auto done) { stores->rooms.keep_time({}, done); });
  }

  std::unique_ptr<storage::Membership> membership;
  std::int64_t id = 0;
};

struct TwoNodes : testing::Test {
  TwoNodes() { west.make_battle("room"); }

  std::string query(const std::string& statements) const { return sql(database.url(), statements); }
  // More than a lease goes by, in which only the east is heard of.
  void let_the_west_fall_silent() const {
    query("UPDATE service_clock SET ms = ms + 3600001");
    east.membership->beat(0, 0);
  }

  TestDatabase database;
  Member west{database.url(), "west"};
  Member east{database.url(), "east"};
};

TEST_F(TwoNodes, ARoomHasOneOwnerUntilItIsReleased) {
  const storage::Lease lease = west.claim("room").lease;
  EXPECT_EQ(east.try_claim("room").route, "west");
  west.append(lease, 1);
  west.stores->rooms.release(lease, west.note());
  west.run();
  EXPECT_THAT(west.outcomes, testing::Each("ok"));

  const storage::StoredRoom taken = east.claim("room");
  EXPECT_EQ(std::get<storage::StoredBattle>(taken.game).entries, 1U);
  EXPECT_FALSE(taken.unserved_since);
  EXPECT_EQ(west.try_claim("room").route, "east");
}

TEST_F(TwoNodes, OneThatWakesAfterItsLeaseCannotCommitOrClaim) {
  const storage::Lease lease = west.claim("room").lease;
  const milliseconds last_heard = west.membership->beat(0, 0).service_time;
  EXPECT_THAT(east.membership->retire_the_silent(), IsEmpty());
  let_the_west_fall_silent();
  EXPECT_THAT(east.membership->retire_the_silent(), ElementsAre("west"));

  // Even before another has claimed the room.
  west.append(lease, 1);
  west.run();
  EXPECT_THAT(west.outcomes, ElementsAre("the room has another owner"));
  EXPECT_THROW(west.claim("room"), std::runtime_error);
  EXPECT_THAT(east.numbers_stored("room"), IsEmpty());

  EXPECT_THAT(east.due(), ElementsAre("room"));
  const storage::StoredRoom taken = east.claim("room");
  EXPECT_EQ(taken.unserved_since, last_heard);
  east.stores->battles.append(taken.lease, {}, {.resumed = true}, east.note());
  EXPECT_THAT(east.due(), IsEmpty());
}

TEST_F(TwoNodes, OneThatIsPausedInTheMiddleOfACommitLosesIt) {
  const storage::Lease lease = west.claim("room").lease;
  PostgresSession paused(database.url());
  paused.run("SET application_name = 'guandu node " + std::to_string(west.id) +
             "'; BEGIN; SELECT FROM room FOR NO KEY UPDATE; "
             "INSERT INTO journal (battle_id, entry) VALUES ('room', '')");
  let_the_west_fall_silent();
  EXPECT_THAT(east.membership->retire_the_silent(), ElementsAre("west"));
  EXPECT_THROW(paused.run("COMMIT"), std::runtime_error);
  EXPECT_GT(east.claim("room").lease.epoch, lease.epoch);
  EXPECT_EQ(query("SELECT count(*) FROM journal"), "0");
}

TEST_F(TwoNodes, AWriteHoldsItsRoomUntilItHasCommitted) {
  const storage::Lease lease = west.claim("room").lease;
  // The result is worked out in the middle of the transaction, after the lease has been checked.
  query(
      "INSERT INTO seat VALUES ('room', 0, 1, 'room'); INSERT INTO account VALUES ('b', 'b'); "
      "INSERT INTO seat VALUES ('room', 4, 2, 'b'); INSERT INTO rating_due VALUES ('room')");
  std::vector<std::string> free_rooms;
  west.append(lease, 1);
  west.stores->ratings.settle(
      [&](const storage::Contender& player, const auto&, double) {
        free_rooms.push_back(query("SELECT id FROM room FOR NO KEY UPDATE SKIP LOCKED"));
        east.stores->ratings.settle(nullptr, [](auto rated) { EXPECT_THAT(*rated, IsEmpty()); });
        east.run();
        return player.strength;
      },
      west.note());
  west.run();
  EXPECT_THAT(west.outcomes, ElementsAre("ok", "ok"));
  EXPECT_THAT(free_rooms, ElementsAre("", ""));
  EXPECT_EQ(query("SELECT count(*) FROM rating_change"), "2");
}

TEST_F(TwoNodes, AWriteThatIsLockedOutFailsAloneAndLaterSucceeds) {
  west.make_battle("other");
  const storage::Lease lease = west.claim("room").lease;
  const storage::Lease other = west.claim("other").lease;
  PostgresSession outsider(database.url());
  outsider.run("BEGIN; SELECT FROM room WHERE id = 'room' FOR UPDATE");
  west.append(other, 1);
  west.append(lease, 1);
  west.run();
  outsider.run("COMMIT");
  west.append(lease, 1);
  west.run();
  EXPECT_THAT(west.outcomes, ElementsAre("ok", HasSubstr("lock timeout"), "ok"));
  EXPECT_THAT(west.numbers_stored("other"), ElementsAre(1));
}

TEST_F(TwoNodes, ACommitThatFailsAcknowledgesNothingAndALostSessionIsMadeAgain) {
  const storage::Lease lease = west.claim("room").lease;
  query(
      "CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''no''; END'; "
      "CREATE CONSTRAINT TRIGGER refuse AFTER INSERT ON journal INITIALLY DEFERRED "
      "FOR EACH ROW EXECUTE FUNCTION refuse()");
  west.append(lease, 1);
  west.run();
  query(
      "DROP TRIGGER refuse ON journal; SELECT pg_terminate_backend(pid, 60000) "
      "FROM pg_stat_activity WHERE datname = current_database() AND application_name LIKE "
      "'guandu%'");
  west.append(lease, 1);
  west.run();
  EXPECT_THAT(west.outcomes, ElementsAre("no", "ok"));
  EXPECT_THAT(west.numbers_stored("room"), ElementsAre(1));
}

TEST_F(TwoNodes, HandingOverFreesEveryRoomAndNobodyIsSentToTheNodeAgain) {
  const storage::Lease lease = west.claim("room").lease;
  west.stores->nodes.act_for(0);
  west.answer_to([&](auto done) { west.stores->nodes.hand_over(west.id, milliseconds(77), done); });
  EXPECT_EQ(west.try_claim("room").route, "");
  EXPECT_THAT(west.due(), IsEmpty());
  const storage::StoredRoom taken = east.claim("room");
  EXPECT_EQ(taken.unserved_since, milliseconds(77));
  EXPECT_GT(taken.lease.epoch, lease.epoch);
}

TEST_F(TwoNodes, AnOwnerHearsThatItsRoomHasBeenTakenByForce) {
  const storage::Lease lease = west.claim("room").lease;
  west.membership->read_bulletins();
  EXPECT_TRUE(east.try_claim("room", storage::Claiming::by_force).room);
  EXPECT_THAT(west.membership->read_bulletins(), ElementsAre(Bulletin{"room", "room"}));
  west.stores->rooms.confirm(lease, west.note());
  west.run();
  EXPECT_THAT(west.outcomes, ElementsAre("the room has another owner"));
}

TEST_F(TwoNodes, ABulletinComesOnceHoweverLateItCommitsAndWithNoNotification) {
  west.membership->read_bulletins();
  PostgresSession slow(database.url());
  slow.run("BEGIN; SELECT post('account', 'slow')");
  east.membership->post({"news", "quick"});
  EXPECT_THAT(west.membership->read_bulletins(), ElementsAre(Bulletin{"news", "quick"}));
  EXPECT_THAT(east.membership->read_bulletins(), testing::Not(Contains(Bulletin{"news", "quick"})));

  query(
      "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE datname = "
      "current_database() AND application_name = 'guandu node " +
      std::to_string(west.id) + "'");
  slow.run("COMMIT; INSERT INTO ban VALUES ('room', 'Spam')");
  EXPECT_THROW(west.membership->read_bulletins(), std::runtime_error);
  EXPECT_THAT(west.membership->read_bulletins(),
              ElementsAre(Bulletin{"account", "room"}, Bulletin{"account", "slow"}));
  EXPECT_THAT(west.membership->read_bulletins(), IsEmpty());
}

TEST_F(TwoNodes, ACommitThatPostsABulletinWakesTheOthers) {
  while (east.membership->await_bulletins(milliseconds(200))) {
  }
  west.answer_to<bool>([&](auto done) { west.stores->admin.ban("room", "Spam", 0, {}, done); });
  bool woken = false;
  for (int looks = 0; looks < 100 && !woken; ++looks)
    woken = east.membership->await_bulletins(milliseconds(1000));
  EXPECT_TRUE(woken);
}

TEST_F(TwoNodes, TheClockDoesNotCountTheTimeWithoutHeartbeats) {
  const milliseconds before = west.membership->beat(0, 0).service_time;
  query("UPDATE service_clock SET ticked_unix_ms = ticked_unix_ms - 86400000");
  EXPECT_EQ(east.membership->beat(0, 0).service_time, before + storage::longest_tick);
  EXPECT_THAT(east.membership->retire_the_silent(), IsEmpty());
}

TEST_F(TwoNodes, ANameIsFreeOnlyOnceItsHolderHasHungUpAndTicketsGoWithTheirNode) {
  west.stores->queue.join({"room", "socket", "map"}, 0, west.note());
  west.run();
  east.answer_to([&](auto done) { east.stores->queue.clear(done); });
  EXPECT_EQ(query("SELECT count(*) FROM ticket"), "1");

  storage::Membership namesake(database.url());
  EXPECT_FALSE(namesake.join({.name = "west"}));
  query(
      "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE datname = "
      "current_database() AND application_name = 'guandu node " +
      std::to_string(west.id) + "'");
  EXPECT_GT(namesake.join({.name = "west"}), west.id);
  EXPECT_EQ(query("SELECT count(*) FROM ticket"), "0");
}

TEST(Postgres, ADatabaseThatIsNotOursToUseIsRefusedWithoutItsPassword) {
  Shelf shelf;
  shelf.use_postgres();
  const std::string& url = shelf.path;
  const std::size_t start = url.find(':', url.find("//")) + 1;
  const std::string password = url.substr(start, url.find('@') - start);
  const auto expect_refused = [&](const std::string& location, const std::string& cause) {
    EXPECT_THAT(shelf.refusal_of(location),
                testing::AllOf(HasSubstr(cause), testing::Not(HasSubstr(password))));
  };
  sql(url, "CREATE TABLE recipe (name text)");
  expect_refused(url, "not a Guandu database");
  EXPECT_EQ(sql(url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"), "recipe");
  sql(url, "DROP TABLE recipe");
  shelf.open_at(url);
  sql(url, "INSERT INTO migration VALUES (999, '')");
  expect_refused(url, "newer version");
  sql(url, "DELETE FROM migration WHERE number = 999; UPDATE migration SET sha256 = 'other'");
  expect_refused(url, "another form of the migration 001_first_schema.sql");

  expect_refused(url + "_missing", "does not exist");
  expect_refused(std::string(url).insert(start, "wrong"), "authentication failed");
  expect_refused(std::string(url).insert(start, "%zz"), "malformed");
  expect_refused(std::string(url).insert(start, "a@"), "malformed");
  expect_refused("mysql" + url.substr(url.find(':')), "has to start with postgres://");
}

}  // namespace
}  // namespace guandu::test
