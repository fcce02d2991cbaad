#include "tests/process/desk/desk.hpp"

namespace guandu::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Saves, AreFoundByPlayerCampaignScenarioFlagAndDate) {
  const Desk desk;
  const Host story(desk, Host::campaign, "曹操 Éclair 🐎");
  const Host war(desk, Host::conquest, "Bo");
  desk.ok("PATCH", story.path(), {{"flags", {{"oath", true}, {"debts", 3}, {"spent", false}}}});
  desk.ok("PATCH", war.path(), {{"flags", {{"comet", "red"}, {"debts", 0}}}});
  const auto found = [&](const std::string& query) {
    return each(desk.get("saves?" + query)["saves"], "id");
  };
  const auto the_story = ElementsAre(story.room.room_id());
  const auto the_war = ElementsAre(war.room.room_id());

  EXPECT_THAT(found("player=%E6%9B%B9%E6%93%8D"), the_story);
  EXPECT_THAT(found("player=e%CC%81CLAIR"), the_story);
  EXPECT_THAT(found("player=%F0%9F%90%8E"), the_story);
  EXPECT_THAT(found("player=%25"), IsEmpty());
  EXPECT_THAT(found("player=" + war.welcome.account().id()), the_war);
  EXPECT_THAT(found("campaign=cao_cao_campaign"), the_story);
  EXPECT_THAT(found("campaign=" + war.realm().info().world_id()), the_war);
  EXPECT_THAT(found("scenario=" + story.save().briefing().scenario_id()), the_story);
  EXPECT_THAT(found("flag=oath"), the_story);
  EXPECT_THAT(found("flag=debts"), the_story);
  EXPECT_THAT(found("flag=debts=3"), the_story);
  EXPECT_THAT(found("flag=oath=false"), the_war);
  EXPECT_THAT(found("flag=comet=red"), the_war);
  EXPECT_THAT(found("flag=spent"), IsEmpty());
  EXPECT_THAT(found("from=184-5&to=184"), the_story);
  EXPECT_THAT(found("from=184-6"), the_war);
  EXPECT_THAT(found("until=2000-01-01"), IsEmpty());
  EXPECT_EQ(found("since=2000-01-01").size(), 2);
  EXPECT_EQ(desk.get("saves?limit=1")["more"], true);
  EXPECT_EQ(desk.get("saves?limit=1&offset=1")["more"], false);
}

TEST(Saves, AnEditReachesThePlayerAndTheAuditLogAndOutlastsACrash) {
  Desk desk;
  Host host(desk, Host::campaign);
  desk.ok("PATCH", host.path(), {{"gold", 4321}, {"name", "Mended"}, {"flags", {{"oath", true}}}});
  host.read_until([&] { return host.save().status().gold() == 4321; });
  EXPECT_EQ(host.save().info().name(), "Mended");

  desk.kill();
  desk.start();
  const Json shown = desk.get(host.path());
  EXPECT_EQ(shown["save"]["gold"], 4321);
  EXPECT_EQ(shown["flags"], Json::parse(R"([{"flag": "oath", "value": true}])"));
  EXPECT_THAT(each(shown["players"], "name"), ElementsAre("Ana"));
  const Json entry = desk.get("audit?subject=" + host.room.room_id())["entries"].at(0);
  EXPECT_EQ(entry["action"], "saves edit");
  EXPECT_EQ(entry["actor"], "api 127.0.0.1");
  EXPECT_THAT(entry["detail"].get<std::string>(), HasSubstr("4321"));
  EXPECT_EQ(Json::parse(entry["detail"].get<std::string>())["before"]["gold"], 0);
}

TEST(Saves, NoEditLeavesOneThatCannotBeLoaded) {
  const Desk desk;
  const Host host(desk, Host::campaign);
  Json many;
  for (int number = 0; number < 20'000; ++number) many["flag_" + std::to_string(number)] = true;
  for (const Json& flags : {many, Json{{"no spaces", 1}}, Json{{"half", 0.5}},
                            Json{{"huge", 1LL << 31}}, Json{{"zero", std::string(1, '\0')}}}) {
    EXPECT_EQ(desk.call("PATCH", host.path(), {{"flags", flags}}).status / 100, 4);
  }
  desk.ok("PATCH", host.path(),
          {{"gold", 999'999'999}, {"flags", {{"least", -(1LL << 31)}, {"word", "曹"}}}});
  desk.verified_commands();
}

TEST(Saves, AChangeWhoseAuditEntryCannotBeWrittenIsNotMade) {
  const Desk desk;
  const Host host(desk, Host::campaign);
  const Json before = desk.get(host.path("/export"));
  OutsideTool(desk.database())
      .run("CREATE TRIGGER refuse BEFORE INSERT ON audit BEGIN SELECT raise(ABORT, 'no'); END");
  EXPECT_EQ(desk.call("PATCH", host.path(), {{"gold", 9}}).status, 503);
  EXPECT_EQ(desk.call("DELETE", host.path("/events/1")).status, 503);
  EXPECT_EQ(desk.call("DELETE", host.path()).status, 503);
  EXPECT_EQ(
      desk.call("PUT", "accounts/" + host.welcome.account().id() + "/ban", {{"reason", "None"}})
          .status,
      503);
  EXPECT_EQ(desk.get(host.path("/export")), before);
  EXPECT_EQ(desk.sql("SELECT count(*) FROM ban"), 0);
}

TEST(Saves, AnExportIsThePlayersOwnAndCanBeImportedForAnother) {
  const Desk desk;
  Host host(desk, Host::campaign);
  Guest other(desk, "Bo");
  Json file = Json::parse(desk.get(host.path("/export"))["file"].get<std::string>());
  EXPECT_EQ(file, Json::parse(host.game->ask("export_save {}").exported().json()));
  file["gold"] = 77;
  file["inventory"] = {{"bean", 2}};

  const std::string account = other.welcome.account().id();
  EXPECT_EQ(desk.call("POST", "saves", {{"file", file.dump()}, {"account", "nobody"}}).status, 404);
  Json lost = file;
  lost["campaign_id"] = "lost";
  const Answer broken = desk.call("POST", "saves", {{"file", lost.dump()}, {"account", account}});
  EXPECT_EQ(broken.status, 422);
  EXPECT_THAT(broken.body["error"]["problems"].dump(), HasSubstr("lost"));
  const std::string id =
      desk.ok("POST", "saves", {{"file", file.dump()}, {"account", account}})["id"];

  EXPECT_EQ(other.lobby.ask("list_games {}").games().games(0).room_id(), id);
  const Json shown = desk.get("saves/" + id);
  EXPECT_EQ(shown["save"]["gold"], 77);
  EXPECT_THAT(each(shown["inventory"], "item_id"), Contains("bean"));
  EXPECT_EQ(desk.sql("SELECT count(*) FROM audit"), 1);
}

TEST(Saves, DeletingOneShowsItsPlayersOut) {
  const Desk desk;
  Host host(desk, Host::campaign);
  Client field = host.join(desk, host.set_out());
  EXPECT_EQ(desk.get(host.path())["battles"].size(), 1);
  desk.ok("DELETE", host.path());
  EXPECT_EQ(host.game->next_error().code(), "unknown_room");
  EXPECT_EQ(field.next_error().code(), "unknown_room");
  EXPECT_EQ(desk.sql("SELECT (SELECT count(*) FROM room) + (SELECT count(*) FROM checkpoint)"), 0);
  EXPECT_EQ(desk.call("DELETE", host.path()).status, 404);
  desk.verified_commands();
}

TEST(Rollback, ReturnsACampaignToCampAndCanItselfBeUndone) {
  const Desk desk;
  Host host(desk, Host::campaign);
  const Json at_first = desk.get(host.path("/export"));
  desk.ok("PATCH", host.path(), {{"gold", 500}});
  desk.ok("DELETE", host.path("/events/1"));
  host.game->catch_up();
  Client field = host.join(desk, host.set_out());
  const Json later = desk.get(host.path("/export"));
  EXPECT_THAT(each(desk.get(host.path("/checkpoints"))["checkpoints"], "label"),
              ElementsAre("before " + host.save().briefing().scenario_id(), "before events delete",
                          "before saves edit", "start"));
  EXPECT_EQ(desk.call("POST", host.path("/rollback"), {{"checkpoint", 99}}).status, 404);

  const Json undo = desk.ok("POST", host.path("/rollback"), {{"checkpoint", 1}})["undo_checkpoint"];
  EXPECT_EQ(host.game->next_error().code(), "room_changed");
  EXPECT_EQ(host.game->close_code(), 1013);
  EXPECT_EQ(field.next_error().code(), "unknown_room");
  EXPECT_EQ(desk.get(host.path("/export")), at_first);
  const v1::Snapshot again = host.join(desk, host.room).snapshot();
  EXPECT_EQ(again.save().status().stage(), v1::SAVE_STAGE_CAMP);
  EXPECT_GT(again.version(), host.game->snapshot().version());
  EXPECT_GT(again.save().status().decision(), host.save().status().decision());

  desk.ok("POST", host.path("/rollback"), {{"checkpoint", undo}});
  EXPECT_EQ(desk.get(host.path("/export")), later);
  desk.verified_commands();
}

TEST(Rollback, AConquestPlaysTheSameMonthsAgainWithItsPresentLeaders) {
  const Desk desk;
  Host host(desk, Host::conquest);
  desk.ok("POST", host.path("/events"), {{"condition", true}, {"actions", telling("Again.")}});
  const Json point = desk.ok("POST", host.path("/checkpoints"), {{"label", "Kept"}})["id"];
  const auto state = [&] {
    return Json{desk.sql("SELECT state FROM world"), desk.get(host.path("/history?limit=1000")),
                desk.get(host.path("/firings?limit=1000"))};
  };
  for (int month = 0; month < 12; ++month) host.play_a_month();
  const Json after_a_year = state();
  EXPECT_THAT(each(desk.get(host.path("/checkpoints"))["checkpoints"], "label"),
              Contains("year 191"));

  desk.ok("POST", host.path("/rollback"), {{"checkpoint", point}});
  EXPECT_EQ(host.game->next_error().code(), "room_changed");
  host.game.emplace(host.join(desk, host.room));
  EXPECT_EQ(host.realm().status().date().year(), 190);
  EXPECT_EQ(host.times_told("Again."), 0);
  for (int month = 0; month < 12; ++month) host.play_a_month();
  EXPECT_TRUE(state() == after_a_year);

  // At the start nobody led anything.
  desk.ok("POST", host.path("/rollback"), {{"checkpoint", 1}});
  EXPECT_EQ(host.game->next_error().code(), "room_changed");
  EXPECT_EQ(host.join(desk, host.room).snapshot().conquest().desk().nation_id(), 1);
  desk.verified_commands();
}

TEST(Rollback, OnlyTheNewestOfEachKindAreKeptAndTheOldestStillWorks) {
  const Desk desk;
  const Host host(desk, Host::campaign);
  for (int gold = 1; gold <= 22; ++gold) desk.ok("PATCH", host.path(), {{"gold", gold}});
  EXPECT_EQ(desk.get(host.path("/checkpoints"))["checkpoints"].size(), 21);
  desk.ok("POST", host.path("/rollback"),
          {{"checkpoint", desk.sql("SELECT min(id) FROM checkpoint WHERE kind = 'edit'")}});
  EXPECT_EQ(desk.sql("SELECT gold FROM save"), 2);
}

}  // namespace
}  // namespace guandu::test
