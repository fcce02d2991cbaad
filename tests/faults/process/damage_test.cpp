#include <fmt/core.h>

#include <map>

#include "tests/process/desk/desk.hpp"

namespace guandu::test {
namespace {

using testing::HasSubstr;

enum class Victim { skirmish, playtest, campaign, campaign_at_war, conquest };

struct Harm {
  const char* what;
  Victim victim;
  // With `@` for the room's id.
  std::string sql;
};

// SQL cannot store these two kinds of damage, so it only marks their places in the file.
const std::string json_mark = R"("SPOILT")";
const std::string mark_json = "progress = json_set(progress, '$.mark', 'SPOILT')";
constexpr std::size_t page_size = 4096;
const std::string page_mark(page_size - 4, 'Z');
const std::string marked_pages = "printf('%.20000c', 'Z')";

const std::string last_row = "(SELECT max(position) FROM journal WHERE battle_id = @)";

std::vector<Harm> harms_to_campaigns() {
  using enum Victim;
  return {{"progress that is no JSON", campaign, "UPDATE save SET " + mark_json + " WHERE id = @"},
          {"progress that is no save", campaign, "UPDATE save SET progress = '{}' WHERE id = @"},
          {"a world that is none", campaign, "UPDATE world SET state = '[]' WHERE save_id = @"},
          {"a missing world", campaign, "DELETE FROM world WHERE save_id = @"},
          {"a letter that is none", campaign, "INSERT INTO outbox VALUES (NULL, @, '[1]')"},
          {"a letter that does not fit", campaign_at_war,
           "INSERT INTO outbox SELECT NULL, id, json_object('battle_result', json_object("
           "'battle_id', battle_id, 'won', json('true'), 'scenario_id', 'nowhere')) "
           "FROM save WHERE id = @"}};
}

std::vector<Harm> all_harms() {
  using enum Victim;
  std::vector<Harm> harms{
      {"a snapshot that is none", skirmish, "UPDATE battle SET snapshot = x'ff' WHERE id = @"},
      {"an empty snapshot", skirmish, "UPDATE battle SET snapshot = x'' WHERE id = @"},
      {"a journal row that is none", skirmish,
       "UPDATE journal SET entry = x'ff' WHERE position = " + last_row},
      {"a missing journal row", skirmish, "DELETE FROM journal WHERE position + 1 = " + last_row},
      {"a corrupt page of a battle", skirmish,
       "UPDATE battle SET snapshot = CAST(" + marked_pages + " AS BLOB) WHERE id = @"},
      {"a letter to a battle that is none", skirmish, "INSERT INTO outbox VALUES (NULL, @, '[1]')"},
      {"a pinned pack that still loads", playtest,
       "UPDATE pack SET content = replace(content, 'Night Raid', 'Light Raid') "
       "WHERE hash = (SELECT pack_hash FROM battle WHERE id = @)"},
      {"a record that is no JSON", conquest, "UPDATE save SET " + mark_json + " WHERE id = @"},
      {"a conquest's world that is none", conquest,
       "UPDATE world SET state = '[]' WHERE save_id = @"},
      {"a corrupt page of a save", campaign,
       "UPDATE save SET progress = json_set(progress, '$.mark', " + marked_pages +
           ") WHERE id = @"}};
  std::ranges::move(harms_to_campaigns(), std::back_inserter(harms));
  return harms;
}

struct Casualty {
  Harm harm;
  std::string token;
  v1::RoomFound room;
};

class Damage : public testing::Test {
 protected:
  Casualty set_up(const Harm& harm) const {
    if (harm.victim == Victim::skirmish) {
      Duel duel(desk);
      duel.play_a_turn();
      return {harm, duel.host.welcome.token(), duel.room};
    }
    if (harm.victim == Victim::playtest) {
      Guest author(desk);
      auto request = proto<v1::ClientMessage>("create_playtest { request_key: 'k' }");
      request.mutable_create_playtest()->mutable_last()->set_part(
          small_pack_files().at("scenarios/night_raid.json"));
      return {harm, author.welcome.token(), author.lobby.ask(request.DebugString()).room()};
    }
    Host host(desk, harm.victim == Victim::conquest ? Host::conquest : Host::campaign);
    if (harm.victim == Victim::campaign_at_war) host.set_out();
    return {harm, host.welcome.token(), host.room};
  }

  // Each to a game of its own, while no server runs.
  std::vector<Casualty> inflict(const std::vector<Harm>& harms) {
    std::vector<Casualty> casualties;
    casualties.reserve(harms.size());
    for (const Harm& harm : harms) casualties.push_back(set_up(harm));
    desk.kill();
    for (const Casualty& casualty : casualties) {
      std::string sql = casualty.harm.sql;
      sql.replace(sql.find('@'), 1, '\'' + casualty.room.room_id() + '\'');
      EXPECT_EQ(OutsideTool(desk.database()).run(sql + "; SELECT changes()"), "1") << sql;
    }
    spoil_the_marks();
    desk.start();
    return casualties;
  }

  void spoil_the_marks() const {
    std::string file = read_file(desk.database());
    for (std::size_t at = 0; (at = file.find(json_mark, at)) != std::string::npos;) file[at] = '{';
    // An overflow page begins with the number of the next.
    for (std::size_t page = 0; page < file.size(); page += page_size) {
      if (file.compare(page + 4, page_mark.size(), page_mark) == 0) file[page] = '\x7f';
    }
    write_file(desk.database(), file);
  }

  v1::ServerMessage knock(const Casualty& casualty) const {
    return Client(desk, casualty.room.room_id())
        .ask("hello { instance: 'one' token: '" + casualty.token + "' }");
  }

  Client lobby_of(const Casualty& casualty) const {
    Client lobby(desk);
    EXPECT_TRUE(lobby.ask("hello { token: '" + casualty.token + "' }").has_welcome());
    return lobby;
  }

  std::string findings() const {
    const Finished verify = run_guandu({"admin", "verify", "--db", desk.database()});
    EXPECT_EQ(verify.code, 1) << verify.err;
    return verify.out;
  }

  Desk desk;
};

TEST_F(Damage, OfAnyKindSetsItsGameAsideAndIsReportedWhileAllElseRuns) {
  const Duel bystanders(desk);
  const std::vector<Casualty> casualties = inflict(all_harms());
  const std::string found = findings();
  for (const Casualty& casualty : casualties) {
    SCOPED_TRACE(casualty.harm.what);
    const std::string& id = casualty.room.room_id();
    const double counted = desk.metric("guandu_damaged_games_total");
    EXPECT_EQ(knock(casualty).error().code(), "room_damaged");
    EXPECT_GT(desk.metric("guandu_damaged_games_total"), counted);
    EXPECT_THAT(found, HasSubstr(id + ": "));

    Client lobby = lobby_of(casualty);
    const v1::Games games = lobby.ask("list_games {}").games();
    ASSERT_EQ(games.games_size(), 1);
    EXPECT_EQ(games.games(0).room_id(), id);
    EXPECT_TRUE(
        lobby.ask("create_skirmish { request_key: 'new' scenario_id: 'night_raid' }").has_room());
  }
  EXPECT_THAT(found, testing::Not(HasSubstr(bystanders.room.room_id())));
  EXPECT_EQ(bystanders.host.join(desk, bystanders.room).command(end_phase), "");
  EXPECT_EQ(Json::parse(desk.admin({"saves", "list", "--json"}).out)["saves"].size(),
            desk.sql("SELECT count(*) FROM save"));
  EXPECT_EQ(desk.get("status")["ready"], true);

  const std::string log = desk.stop();
  for (const Casualty& casualty : casualties) {
    EXPECT_THAT(log, HasSubstr("room " + casualty.room.room_id() + " cannot be loaded"))
        << casualty.harm.what;
  }
}

TEST_F(Damage, ToACampaignIsMendedByARollback) {
  std::vector<Harm> harms = harms_to_campaigns();
  harms.push_back({"its battle", Victim::campaign_at_war,
                   "UPDATE battle SET snapshot = x'ff' WHERE save_id = @"});
  for (const Casualty& casualty : inflict(harms)) {
    SCOPED_TRACE(casualty.harm.what);
    knock(casualty);
    desk.ok("POST", "saves/" + casualty.room.room_id() + "/rollback", {{"checkpoint", 1}});
    EXPECT_TRUE(knock(casualty).has_welcome());
  }
  desk.verified_commands();
}

TEST_F(Damage, ToACampaignDoesNotKeepItsOwnerFromLeavingForGood) {
  for (const Casualty& casualty : inflict(harms_to_campaigns()))
    EXPECT_TRUE(lobby_of(casualty).ask("delete_account {}").has_done()) << casualty.harm.what;
  EXPECT_EQ(desk.sql("SELECT count(*) FROM room"), 0);
  desk.verified_commands();
}

TEST_F(Damage, ToAChunkOfTheJournalCostsOnlyTheReplay) {
  Duel duel(desk);
  OutsideTool(desk.database()).run("UPDATE journal_chunk SET entries = x'ff'");
  EXPECT_EQ(duel.west.ask("replay {}").error().code(), "room_damaged");
  duel.play_a_turn();
  EXPECT_THAT(findings(), HasSubstr(duel.room.room_id() + ": a journal chunk"));
}

TEST_F(Damage, ToOneListingLeavesTheOthersListed) {
  Guest host(desk);
  const std::string damaged = host.create_skirmish("listed: true").room_id();
  const std::string sound = host.create_skirmish("listed: true").room_id();
  OutsideTool(desk.database())
      .run("UPDATE battle SET settings = '[]' WHERE id = '" + damaged + "'");
  const v1::Listings listings = host.lobby.ask("list_rooms {}").listings();
  ASSERT_EQ(listings.rooms_size(), 1);
  EXPECT_EQ(listings.rooms(0).room_id(), sound);
  desk.process().await_log("room " + damaged + " cannot be listed");
}

TEST_F(Damage, ToTheStoredCopyOfTheServersOwnContentIsMendedAtStartUp) {
  const Host host(desk, Host::campaign);
  desk.stop();
  OutsideTool(desk.database()).run("UPDATE pack SET content = '{}'");
  EXPECT_THAT(findings(), HasSubstr("does not match its hash"));
  desk.start();
  desk.verified_commands();
}

TEST(NoDatabase, InAnyFormIsRefusedAndLeftByteForByte) {
  Server server;
  Duel(server).play_a_turn();
  server.stop();
  const std::string ours = read_file(server.database());
  OutsideTool(server.database()).run("PRAGMA application_id = 7");
  const std::map<std::string, std::string> files{
      {"one byte", "\n"},
      {"a line", "guandu.db\n"},
      {"zeros", std::string(2 * page_size, '\0')},
      {"a header alone", ours.substr(0, 100)},
      {"half a database", ours.substr(0, ours.size() / 2)},
      {"a database without its header", std::string(16, 'x') + ours.substr(16)},
      {"another program's database", read_file(server.database())}};
  for (const auto& [name, bytes] : files) {
    SCOPED_TRACE(name);
    const TempDir folder;
    const auto file = folder.path() / name;
    write_file(file, bytes);
    Child child(on_small_pack({"serve", "--listen", "127.0.0.1:0", "--db", file}), {},
                folder.path());
    child.await_log("cannot use the database " + file.string());
    EXPECT_EQ(child.finish().code, 1);
    EXPECT_TRUE(read_pack_files(folder.path()) == (pack::Files{{name, bytes}}));
  }
}

}  // namespace
}  // namespace guandu::test
