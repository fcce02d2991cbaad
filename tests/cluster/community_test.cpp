// Two nodes, with no proxy in front, serve one community.
#include "node.hpp"

namespace guandu::test {
namespace {

using Message = v1::ServerMessage;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

// No lease runs out here, however busy the machine.
const Words patient{"--lease-seconds", "60"};

struct Community : testing::Test {
  std::string query(const std::string& statements) const {
    return PostgresSession(database.url()).run(statements);
  }

  TestDatabase database;
  Node west{database.url(), "west", patient};
  Node east{database.url(), "east", patient};
};

std::string hello_of(const Guest& guest) {
  return "hello { token: '" + guest.welcome.token() + "' instance: 'one' }";
}

TEST_F(Community, AVisitorOfTheWrongNodeIsRedirectedAndPlaysAndChatsThroughIt) {
  Duel duel(west);
  Client stray(east, duel.room.room_id());
  EXPECT_EQ(stray.ask(hello_of(duel.guest)).redirect().route(), "west");
  EXPECT_EQ(stray.close_code(), 1013);

  Client relayed = duel.guest.join(east, duel.room);
  ASSERT_EQ(duel.west.command(end_phase), "");
  relayed.catch_up();
  EXPECT_EQ(relayed.command(end_phase), "");
  relayed.ask("say { key: 'one' text: 'Across the nodes' }");
  EXPECT_EQ(next_with(duel.west, &Message::has_chat).chat().lines(0).text(), "Across the nodes");
  EXPECT_EQ(duel.west.view().flow().turn(), 2);
  EXPECT_THAT(each(east.get("rooms")["rooms"], "node"), ElementsAre("west"));
}

TEST_F(Community, ARelayedSocketKeepsItsAddressAndNobodyElseCanNameOne) {
  const Host host(west, Host::campaign);
  const std::string target = "/ws?room=" + host.room.room_id() + "&route=west";
  const Headers forged{{"Guandu-Relay", "guess 1 203.0.113.9"}};
  Client relayed(WebSocket(east.port(), target, {}, From{7}));
  ASSERT_TRUE(relayed.ask(hello_of(host)).has_welcome());
  Client forger(WebSocket(west.port(), "/ws", forged, From{8}));
  ASSERT_TRUE(forger.ask(hello_of(host)).has_welcome());

  const std::vector<Json> addresses = each(east.get("connections")["connections"], "address");
  EXPECT_THAT(addresses, testing::IsSupersetOf({"127.0.0.7", "127.0.0.8"}));
  EXPECT_THAT(addresses, testing::Not(Contains("203.0.113.9")));
}

TEST_F(Community, BansSignOutsAndAnnouncementsReachSocketsOnEveryNode) {
  Host banned(east, Host::campaign);
  Guest leaver(east);
  west.ok("PUT", "announcement", {{"text", "Noon"}});
  EXPECT_EQ(next_with(leaver.lobby, &Message::has_announcement).announcement().text(), "Noon");

  west.ok("PUT", "accounts/" + banned.welcome.account().id() + "/ban", {{"reason", "Spam"}});
  EXPECT_EQ(banned.lobby.next_error().code(), "banned");
  EXPECT_EQ(banned.game->next_error().code(), "banned");

  Client elsewhere(west);
  ASSERT_TRUE(elsewhere.ask(hello_of(leaver)).has_welcome());
  elsewhere.post("sign_out {}");
  EXPECT_EQ(leaver.lobby.next_error().code(), "signed_out");
}

TEST_F(Community, ListsStayLiveAcrossNodes) {
  Guest watcher(east);
  EXPECT_EQ(watcher.lobby.ask("list_rooms { watch: true }").listings().rooms_size(), 0);
  Duel duel(west);
  duel.host.create_skirmish("listed: true");
  EXPECT_EQ(next_with(watcher.lobby, &Message::has_listings).listings().rooms_size(), 1);

  Client lobby(east);
  lobby.ask(hello_of(duel.guest));
  EXPECT_FALSE(lobby.ask("list_games { watch: true }").games().games(0).your_turn());
  ASSERT_EQ(duel.west.command(end_phase), "");
  EXPECT_TRUE(next_with(lobby, &Message::has_games).games().games(0).your_turn());
}

TEST_F(Community, SeekersOnTwoNodesAreMatchedOnceAndRatedOnce) {
  Guest one(west);
  Guest other(east);
  const std::string seek =
      "join_queue { scenario_id: '" + one.welcome.catalog().skirmishes(0).id() + "' }";
  one.lobby.ask(seek);
  other.lobby.ask(seek);
  v1::RoomFound room;
  room.set_room_id(next_with(one.lobby, &Message::has_queue).queue().room_id());
  EXPECT_EQ(next_with(other.lobby, &Message::has_queue).queue().room_id(), room.room_id());

  Client loser = other.join(east, room);
  Client winner = one.join(west, room);
  ASSERT_EQ(winner.command(end_phase), "");
  loser.catch_up();
  ASSERT_EQ(loser.command(end_phase), "");
  ASSERT_EQ(loser.command("battle { resign {} }"), "");
  while (winner.view().table().rating_changes().empty()) winner.next();
  EXPECT_EQ(query("SELECT count(*) FROM battle; SELECT wins, losses FROM rating ORDER BY wins"),
            "1;0|1;1|0");
}

TEST_F(Community, ALetterReachesARoomOnAnotherNode) {
  Host host(west, Host::campaign);
  const v1::RoomFound battle = host.set_out();
  Client fighting = host.join(east, battle);
  EXPECT_THAT(each(west.get("rooms")["rooms"], "node"), UnorderedElementsAre("west", "east"));
  east.ok("POST", "rooms/" + battle.room_id() + "/end");
  host.read_until([&] { return host.save().status().battle_id().empty(); });
  EXPECT_EQ(query("SELECT count(*) FROM outbox"), "0");
}

TEST_F(Community, AnAdminOnAnyNodeOrNoneMendsASaveThatIsInPlay) {
  Host host(west, Host::campaign);
  const auto gold_after_moving = [&] {
    next_with(*host.game, &Message::has_redirect);
    host.game.emplace(host.join(west, host.room));
    return host.save().status().gold();
  };
  east.ok("PATCH", host.path(), {{"gold", 111}});
  EXPECT_EQ(gold_after_moving(), 111);

  const Finished edit = run_guandu(
      {"admin", "saves", "edit", host.room.room_id(), "--gold", "222", "--db", database.url()});
  ASSERT_EQ(edit.code, 0) << edit.err;
  EXPECT_EQ(gold_after_moving(), 222);
  EXPECT_THAT(each(west.get("nodes")["nodes"], "name"), ElementsAre("east", "west"));

  const Node& other =
      query("SELECT name FROM node JOIN room ON node_id = node.id") == "west" ? east : west;
  other.ok("POST", host.path("/rollback"), {{"checkpoint", 1}});
  EXPECT_EQ(gold_after_moving(), 0);
}

TEST_F(Community, ADrainedNodeHandsItsRoomsOverAndStaysUnready) {
  Duel duel(west);
  duel.play_a_turn();
  EXPECT_EQ(east.call("POST", "nodes/north/drain").status, 404);
  ASSERT_EQ(east.admin({"nodes", "drain", "west"}).code, 0);
  EXPECT_EQ(next_with(duel.west, &Message::has_redirect).redirect().route(), "");
  EXPECT_EQ(duel.host.lobby.next_error().code(), "shutting_down");
  EXPECT_FALSE(west.is_ready());
  EXPECT_THAT(each(west.get("nodes")["nodes"], "draining"), ElementsAre(false, true));

  Client moved = duel.host.join(east, duel.room);
  EXPECT_EQ(moved.view().flow().turn(), 2);
  EXPECT_EQ(moved.command(end_phase), "");
  EXPECT_THAT(east.call("POST", "backups").complaint(), HasSubstr("pg_dump"));
}

TEST(Content, AReloadOnOneNodeHoldsForAllAndOldFilesDoNotUndoIt) {
  const TestDatabase database;
  const TempDir folder;
  const auto pack = copy_small_pack(folder);
  const Node west(database.url(), "west", {"--data", pack, "--lease-seconds", "60"});
  Node east(database.url(), "east", patient);
  const Json first = east.get("status")["content_hash"];

  replace_in_file(pack / "defs/items.json", "Bean", "Soya bean");
  const Json second = west.ok("POST", "reload")["content_hash"];
  ASSERT_NE(first, second);
  east.process().await_log("content reloaded");
  EXPECT_EQ(east.get("status")["content_hash"], second);

  east.stop();
  east.start();
  EXPECT_EQ(east.get("status")["content_hash"], second);
  EXPECT_EQ(west.get("status")["content_hash"], second);
}

TEST(Serve, RefusesANameThatIsInUseAndBackupsOfItsOwn) {
  const TestDatabase database;
  const Node west(database.url(), "west", patient);
  const auto refusal_with = [&](const Words& flags) {
    Words arguments = on_small_pack({"serve", "--listen", "127.0.0.1:0", "--db", database.url()});
    arguments.insert(arguments.end(), flags.begin(), flags.end());
    const Finished run = run_guandu(arguments);
    EXPECT_EQ(run.code, 1);
    return run.err;
  };
  EXPECT_THAT(refusal_with({"--node-name", "west", "--lease-seconds", "2"}),
              HasSubstr("another running node is called west"));
  EXPECT_THAT(refusal_with({"--backup-every", "1d"}), HasSubstr("pg_dump"));
  EXPECT_TRUE(west.is_ready());
}

}  // namespace
}  // namespace guandu::test
