// What holds for both engines.
#include "shelf.hpp"
#include "storage/inquiry/inquiry.hpp"
#include "tests/server/rig/client.hpp"

namespace guandu::test {
namespace {

using testing::ElementsAre;
using Texts = std::vector<std::string>;

struct Store : testing::TestWithParam<std::string>, Shelf {
  Store() {
    if (GetParam() == "postgres") use_postgres();
    stores = open_at(path);
  }

  // For the account of the same name.
  void make_save(const std::string& id, storage::StoredSave save = {}) {
    stores->packs.keep("hash", "{}", [](const auto&) {});
    make_guest(id);
    save.row.pack_hash = "hash";
    if (save.row.progress.empty()) save.row.progress = progress_with(10);
    save.world = "{}";
    save.seating = text_as<v1::Seating>("taken { account { id: '" + id + "' } }");
    answer_to<storage::Founded>(
        [&](auto done) { stores->saves.create({id, "key", id, id}, save, done); });
  }
  static std::string progress_with(int gold) {
    return R"({"campaign_id":"c","current_scenario_id":"s","date":[190,2],"gold":)" +
           std::to_string(gold) + '}';
  }
  storage::StoredSave save_of(const std::string& id) {
    return answer_to<storage::StoredSave>([&](auto done) { stores->saves.read(id, done); });
  }
  std::optional<storage::Member> holder_of(const std::string& token) {
    return answer_to<std::optional<storage::Member>>(
        [&](auto done) { stores->accounts.find(token, {}, {}, done); });
  }
};

INSTANTIATE_TEST_SUITE_P(On, Store, testing::Values("sqlite", "postgres"),
                         [](const auto& engine) { return engine.param; });

TEST_P(Store, TheEventTableRefusesWhatIsNotJsonOrHasNoTarget) {
  make_save("s");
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

TEST_P(Store, TheOldestPlaytestsGoOnceAllAccountsTogetherHaveTooMany) {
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

TEST_P(Store, WhatQueuesUpSharesOneCommitAndAStaleOwnerFailsAlone) {
  make_battle("a");
  make_battle("b");
  const storage::Lease stale = claim("a").lease;
  const storage::Lease a = claim("a").lease;
  const storage::Lease b = claim("b").lease;
  int commits = 0;
  stores->admin.watch_commits([&](const storage::CommitReport&) { ++commits; });
  append(b, 1);
  append(stale, 1);
  append(a, 1);
  EXPECT_THAT(outcomes, testing::IsEmpty());
  run();
  EXPECT_THAT(outcomes, testing::ElementsAre("ok", "the room has another owner", "ok"));
  EXPECT_EQ(commits, 1);
  EXPECT_EQ(sql(path, "SELECT battle_id FROM journal ORDER BY position"), "b;a");
  if (postgres) {
    EXPECT_EQ(sql(path, "SELECT count(DISTINCT xmin::text) FROM journal"), "1");
  }
  EXPECT_EQ(std::get<storage::StoredBattle>(claim("b").game).entries, 1U);
}

TEST_P(Store, ASnapshotThatIsHandedInIsStoredAndItsEntriesAreKept) {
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

TEST_P(Store, AFoldThatIsRolledBackForANeighboursFailureIsMadeAgain) {
  make_battle("a");
  const storage::Lease lease = claim("a").lease;
  append(lease, 1);
  run();
  append(lease, 2);
  stores->battles.fold(lease, note());
  append(lease, 3);
  stores->packs.fetch("missing", note());
  run();
  EXPECT_THAT(outcomes,
              testing::ElementsAre("ok", "ok", "ok", "ok", "its content pack is missing"));
  stores->battles.fold(lease, note());
  run();
  EXPECT_EQ(sql(path, "SELECT first_number FROM journal_chunk ORDER BY 1"), "1;3");
  EXPECT_THAT(numbers_stored("a"), testing::ElementsAre(1, 2, 3));
}

TEST_P(Store, ALeaseThatHasBeenUsedEndsWhoeverRaisesTheEpoch) {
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

TEST_P(Store, EveryWriteOfAnEarlierOwnerIsRefused) {
  make_battle("battle");
  make_save("save");
  const storage::Lease battle = claim("battle").lease;
  const storage::Lease save = claim("save").lease;
  append(battle, 1);
  claim("battle");
  claim("save");
  outcomes.clear();

  append(battle, 2);
  stores->battles.fold(battle, note());
  stores->chat.keep(battle, "key", text_as<v1::ChatLine>("id: 'x' author { id: 'battle' }"),
                    note());
  stores->saves.update(save, {.row = {.pack_hash = "hash", .progress = progress_with(99)}}, {},
                       note());
  run();
  EXPECT_THAT(outcomes,
              testing::AllOf(testing::SizeIs(4), testing::Each("the room has another owner")));
  EXPECT_THAT(numbers_stored("battle"), ElementsAre(1));
  EXPECT_EQ(sql(path, "SELECT gold, (SELECT count(*) FROM chat) FROM save"), "10|0");
}

TEST_P(Store, ARequestThatIsSentAgainMakesNoSecondRoom) {
  make_battle("a");
  const auto again = answer_to<storage::Founded>([&](auto done) {
    stores->battles.create({"a", "key", "other", "code"}, {"other", "Title", "hash", {}}, done);
  });
  EXPECT_EQ(again.value().room_id(), "a");
  EXPECT_EQ(sql(path, "SELECT id FROM room"), "a");
}

TEST_P(Store, ASaveComesBackAsItWasWrittenWithItsRowsInTheOrderOfDispatch) {
  const std::string text = "官渡 '\"\\ ? $1 :save \t\n";
  make_save("s", {.row = {.name = text},
                  .events = {{1, EventTarget::month, 5, "true", "[]"},
                             {2, EventTarget::month, 9, "false", "[ ]"},
                             {3, EventTarget::month, 9, "true", "[]"}},
                  .history = {{{190, 1}, 0, text}}});
  const storage::StoredSave save = save_of("s");
  EXPECT_EQ(save.row.name, text);
  EXPECT_EQ(save.row.progress, progress_with(10));
  EXPECT_EQ(save.history.at(0).text, text);
  EXPECT_THAT(save.events,
              ElementsAre(EventRow{2, EventTarget::month, 9, "false", "[ ]"},
                          testing::Field(&EventRow::id, 3), testing::Field(&EventRow::id, 1)));
  EXPECT_EQ(sql(path, "SELECT campaign_id, scenario_id, gold, year, month, finished FROM save"),
            "c|s|10|190|2|0");
}

TEST_P(Store, BytesThatAreNoTextFindNothingAndFailNothing) {
  make_battle("a");
  for (const std::string& id : {std::string("a\0b", 3), std::string("a\xff"), std::string()}) {
    const storage::Claim claimed = try_claim(id);
    EXPECT_FALSE(claimed.room || claimed.route);
    EXPECT_FALSE(answer_to<std::optional<v1::RoomFound>>(
        [&](auto done) { stores->rooms.find_invitation(id, done); }));
  }
  const std::string spells_a_zero = R"({"gold":7,"flags":{"odd":"a\u0000b"}})";
  make_save("s", {.row = {.progress = spells_a_zero}});
  EXPECT_EQ(save_of("s").row.progress, spells_a_zero);
  EXPECT_EQ(sql(path, "SELECT gold, flag FROM save, save_flag"), "7|odd");
}

TEST_P(Store, ASaveKeepsTheLatestReceiptsInTheirOrder) {
  make_save("s");
  storage::SaveChanges changes{.row = save_of("s").row};
  for (int instance = 0; instance <= storage::receipts_kept + 1; ++instance) {
    v1::Receipt& receipt = changes.receipts.emplace_back();
    receipt.set_account_id("s");
    receipt.set_instance(std::to_string(instance == storage::receipts_kept ? 0 : instance));
    receipt.set_sequence(4'000'000'000);
  }
  const storage::Lease lease = claim("s").lease;
  answer_to([&](auto done) { stores->saves.update(lease, changes, {}, done); });
  const auto receipts = save_of("s").receipts;
  ASSERT_EQ(receipts.size(), storage::receipts_kept);
  EXPECT_EQ(receipts[0].instance(), "2");
  EXPECT_EQ(receipts[storage::receipts_kept - 2].instance(), "0");
  EXPECT_EQ(receipts[0].sequence(), 4'000'000'000);
}

TEST_P(Store, ALetterStaysUntilItsReceiverCommitsItsEffect) {
  make_battle("from");
  make_battle("to");
  const storage::Lease sender = claim("from").lease;
  stores->battles.append(
      sender, {}, {.sent = {{"to", text_as<v1::Letter>("deleted_account_id: 'x'")}}}, note());
  const auto unsettled = [&] {
    return answer_to<Texts>([&](auto done) { stores->rooms.list_unsettled(done); });
  };
  EXPECT_THAT(unsettled(), ElementsAre("to"));
  const storage::StoredRoom receiver = claim("to");
  ASSERT_EQ(receiver.inbox.size(), 1U);
  EXPECT_EQ(receiver.inbox[0].letter.deleted_account_id(), "x");
  stores->battles.append(receiver.lease, {}, {.consumed = {receiver.inbox[0].id}}, note());
  EXPECT_THAT(unsettled(), testing::IsEmpty());
}

TEST_P(Store, ARollbackRestoresTheRowsAndEndsTheLease) {
  const EventRow row{7, EventTarget::month, -3, R"(["Date","==",190,1])", R"([["NewYear"]])"};
  make_save("s", {.events = {row}, .history = {{{190, 1}, 2, "It \"began\"."}}});
  const storage::Lease lease = claim("s").lease;
  storage::SaveChanges changes{
      .row = save_of("s").row,
      .ledger = {.notices = {{{190, 2}, 0, "Later."}}, .deleted_rows = {7}}};
  changes.row.progress = progress_with(99);
  answer_to([&](auto done) { stores->saves.update(lease, changes, {}, done); });

  ASSERT_TRUE(answer_to<std::optional<storage::Rollback>>(
      [&](auto done) { stores->admin.roll_back("s", 1, {"test", "rollback", "s"}, done); }));
  const storage::StoredSave save = save_of("s");
  EXPECT_EQ(save.row.progress, progress_with(10));
  EXPECT_THAT(save.events, ElementsAre(row));
  EXPECT_EQ(sql(path, "SELECT id, year, month, type, text FROM history"),
            "1|190|1|2|It \"began\".");
  EXPECT_THROW(answer_to([&](auto done) { stores->saves.update(lease, changes, {}, done); }),
               std::runtime_error);
}

TEST_P(Store, ANameIsRegisteredOnceAndABanEnds) {
  make_guest("a");
  make_guest("b");
  const auto enrol = [&](const std::string& id) {
    return answer_to<storage::Naming>(
        [&](auto done) { stores->accounts.enrol(id, {"Ana", "ana"}, "hash", done); });
  };
  EXPECT_EQ(enrol("a"), storage::Naming::done);
  EXPECT_EQ(enrol("b"), storage::Naming::name_taken);

  answer_to<bool>(
      [&](auto done) { stores->admin.ban("a", "Spam", 2, {"test", "ban", "a"}, done); });
  EXPECT_THAT(holder_of("a").value().ban.value().until,
              testing::MatchesRegex("[0-9]{4}-[0-9]{2}-[0-9]{2} [0-9:]{8}"));
  sql(path, "UPDATE ban SET until = datetime(unixepoch(until) - 7201, 'unixepoch')");
  EXPECT_FALSE(holder_of("a").value().ban);
}

TEST_P(Store, ATicketIsMatchedOnceAndAResultRatedOnce) {
  stores->packs.keep("hash", "{}", note());
  std::vector<storage::Ticket> tickets;
  for (const std::string id : {"a", "b"}) {
    make_guest(id);
    stores->queue.join(tickets.emplace_back(storage::Ticket{id, "socket", "map"}), 0, note());
  }
  const auto match = [&](const std::string& id) {
    const auto opening = text_as<v1::BattleRecord>(
        "table { shown { rated: true settings { seats_per_side: 1 } } } seating { taken { number: "
        "0 account { id: 'a' } } "
        "taken { number: 4 account { id: 'b' } } }");
    return answer_to<bool>([&](auto done) {
      stores->queue.match(tickets[0], tickets[1], {id, "Title", "hash", opening}, done);
    });
  };
  EXPECT_TRUE(match("first"));
  EXPECT_FALSE(match("second"));

  const storage::Lease lease = claim("first").lease;
  stores->battles.append(
      lease,
      {.entries = {text_as<v1::JournalEntry>(
           "number: 1 changes { flow { stage: STAGE_FINISHED winner: TEAM_ENEMY } "
           "table { shown { ending: ENDING_FOUGHT } } }")}},
      {}, note());
  const auto settle = [&] {
    const auto rate = [](const storage::Contender& player, const auto&, double score) {
      return storage::Strength{player.strength.rating + score + 0.125};
    };
    return answer_to<Texts>([&](auto done) { stores->ratings.settle(rate, done); });
  };
  EXPECT_THAT(settle(), ElementsAre("first"));
  EXPECT_THAT(settle(), testing::IsEmpty());
  EXPECT_EQ(sql(path, "SELECT account_id, rating, wins, losses FROM rating ORDER BY 1"),
            "a|1500.125|0|1;b|1501.125|1|0");
}

TEST_P(Store, WhoseTurnItIsShowsInTheListOfGamesBeforeAnyFold) {
  make_battle("a");
  const storage::Lease lease = claim("a").lease;
  const auto listed_after = [&](std::uint32_t number, std::uint32_t awaited) {
    v1::JournalEntry entry = entry_numbered(number);
    *entry.mutable_changes()->mutable_seating() =
        text_as<v1::Seating>("taken { account { id: 'a' } }");
    entry.mutable_changes()->mutable_summary()->set_awaited_seats(awaited);
    stores->battles.append(lease, {.entries = {entry}}, {}, note());
    return answer_to<v1::Games>([&](auto done) { stores->rooms.list_games("a", done); }).games(0);
  };
  EXPECT_TRUE(listed_after(1, 1).your_turn());
  EXPECT_FALSE(listed_after(2, 16).your_turn());
}

TEST(Engines, HaveTheSameMigrationsTablesViewsAndColumns) {
  const auto names_in = [](const char* folder) {
    std::set<std::string> names;
    for (const auto& file : std::filesystem::directory_iterator(source_path(folder)))
      names.insert(file.path().filename());
    return names;
  };
  EXPECT_EQ(names_in("migrations/sqlite"), names_in("migrations/postgres"));

  const auto schema_of = [](Shelf& shelf) {
    shelf.open_at(shelf.path);
    storage::Inquiry inquiry(shelf.path, nullptr, {});
    return inquiry.ask(storage::Question::schema, {}, 1000).rows;
  };
  Shelf sqlite;
  Shelf postgres;
  postgres.use_postgres();
  auto shared = schema_of(postgres);
  // Nodes talk through these two.
  EXPECT_EQ(std::erase_if(shared,
                          [](const auto& table) {
                            return table[0] == storage::Value("bulletin") ||
                                   table[0] == storage::Value("census");
                          }),
            2U);
  EXPECT_EQ(schema_of(sqlite), shared);
}

}  // namespace
}  // namespace guandu::test
