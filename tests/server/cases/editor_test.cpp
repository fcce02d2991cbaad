#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "proto/codec/orders.hpp"
#include "server/admin/rerun.hpp"
#include "shared/ai/simulate.hpp"
#include "tests/server/rig/party.hpp"
#include "tests/support/same.hpp"

namespace guandu::test {
namespace {

struct Editor : testing::Test {
  static std::string source_of(const std::string& id) {
    return small_pack_files().at("scenarios/" + id + ".json");
  }
  static std::string named(const std::string& name) {
    auto scenario = nlohmann::json::parse(source_of("001_yellow_turbans"));
    scenario["name"] = name;
    return scenario.dump();
  }

  // Sends all but the last part, which it returns.
  static v1::ScenarioPart upload(Guest& sender, const std::string& file) {
    constexpr std::size_t part_size = 30'000;
    v1::ClientMessage message;
    for (std::size_t offset = 0;; offset += part_size) {
      message.mutable_scenario_part()->set_offset(static_cast<std::uint32_t>(offset));
      message.mutable_scenario_part()->set_part(file.substr(offset, part_size));
      if (offset + part_size >= file.size()) return message.scenario_part();
      sender.link().to_server(message);
    }
  }

  v1::ServerMessage check(const std::string& file) {
    v1::ClientMessage request;
    *request.mutable_check_scenario()->mutable_last() = upload(author, file);
    return author.ask(request);
  }

  // `options` are in text format.
  v1::ServerMessage playtest_by(Guest& sender, const std::string& file,
                                const std::string& options = "") {
    auto request = text_as<v1::ClientMessage>("create_playtest { " + options + " }");
    v1::CreatePlaytest& playtest = *request.mutable_create_playtest();
    if (playtest.request_key().empty()) playtest.set_request_key("k" + std::to_string(++keys));
    *playtest.mutable_last() = upload(sender, file);
    return sender.ask(request);
  }
  v1::ServerMessage playtest(const std::string& file, const std::string& options = "") {
    return playtest_by(author, file, options);
  }

  Rig rig;
  Guest author{rig, "Author"};
  int keys = 0;
};

TEST_F(Editor, ThePaletteHasTheDefinitionsAndNothingOfAnyScenario) {
  const v1::Palette palette = author.ask("get_palette {}").palette();
  const Definitions& defs = rig.pack()->defs;
  EXPECT_EQ(palette.classes_size(), defs.classes.size());
  EXPECT_EQ(palette.officers_size(), defs.officers.size());
  EXPECT_EQ(palette.items_size(), defs.items.size());
  EXPECT_EQ(palette.skills_size(), defs.skills.size());
  EXPECT_EQ(palette.terrains_size(), 15);
  EXPECT_THAT(
      palette.ShortDebugString(),
      testing::AllOf(testing::HasSubstr(R"(key: "F" terrain { id: "forest" name: "Forest" )"
                                        R"(color: "#35683a" defense: 1 avoid: 15 move_costs {)"),
                     testing::HasSubstr(R"(officers { id: "cao_cao" name: "Cao Cao")"),
                     testing::Not(testing::HasSubstr("night_raid"))));
}

TEST_F(Editor, ThePaletteAndTheChecksFollowAReload) {
  ASSERT_EQ(check(source_of("guandu_plain")).findings().findings_size(), 0);
  pack::Files files = small_pack_files();
  files.at("defs/terrain.json").insert(1, R"("~": {"id": "ice", "move_cost": {"foot": 2}},)");
  rig.change_content(files);
  EXPECT_EQ(author.ask("get_palette {}").palette().terrains(15).key(), "~");
  std::string icy = source_of("guandu_plain");
  icy.replace(icy.find("FFGGHGG"), 1, "~");
  EXPECT_TRUE(playtest(icy).has_room());
}

TEST_F(Editor, AFindingHasItsPlaceAlsoInAFileThatCameInParts) {
  std::string file = std::string(100'000, '\n') + source_of("guandu_plain");
  file.replace(file.find(R"("hero")"), 6, R"("heor")");
  file.insert(file.find('{') + 1, R"("colour": 1,)");
  const v1::Findings found = check(file).findings();
  ASSERT_EQ(found.findings_size(), 2);
  EXPECT_EQ(found.findings(0).severity(), v1::SEVERITY_WARNING);
  EXPECT_EQ(found.findings(0).line(), 100'001);
  EXPECT_EQ(found.findings(0).column(), 2);
  EXPECT_EQ(found.findings(1).severity(), v1::SEVERITY_ERROR);
  EXPECT_EQ(found.findings(1).path(), "deployments[0].class_id");
  EXPECT_THAT(found.findings(1).message(), testing::HasSubstr("`hero`"));
}

TEST_F(Editor, WarningsNeverCrowdOutAnError) {
  auto scenario = nlohmann::json::parse(source_of("guandu_plain"));
  for (int key = 0; key < 300; ++key) scenario["a_stray_" + std::to_string(key)] = 1;
  scenario["deployments"][0]["class_id"] = "none";
  const v1::Findings found = check(scenario.dump()).findings();
  ASSERT_EQ(found.findings_size(), 200);
  EXPECT_EQ(found.left_out(), 101);
  EXPECT_EQ(found.findings(199).severity(), v1::SEVERITY_ERROR);
}

TEST_F(Editor, APlaytestThatWouldKeepTheComputerBusyIsRefused) {
  using nlohmann::json;
  const auto refusal_with = [&](const char* place, const json& value) {
    json scenario = json::parse(source_of("001_yellow_turbans"));
    scenario[json::json_pointer(place)] = value;
    return playtest(scenario.dump()).error().message();
  };
  EXPECT_EQ(refusal_with("/deployments/0/move", 10), "");
  EXPECT_THAT(refusal_with("/deployments/0/move", 11), testing::HasSubstr("10 steps"));
  EXPECT_THAT(refusal_with("/deployments/0/range", 11), testing::HasSubstr("10 steps"));

  json event = json::parse(R"({"when": {"type": "turn_start", "turn": 9}, "actions": []})");
  EXPECT_THAT(refusal_with("/events", json(101, event)), testing::HasSubstr("100 events"));
  event["actions"][0] = json::parse(R"({"type": "spawn_deployment", "deployment":
      {"unit_id": "late", "class_id": "bandit", "team": "enemy", "pos": [4, 4]}})");
  EXPECT_THAT(refusal_with("/events", json(64, event)), testing::HasSubstr("64 units"));
  EXPECT_THAT(refusal_with("/map", {{"rows", json(65, std::string(64, 'G'))}}),
              testing::HasSubstr("4096 cells"));
  const json limit{{"type", "turn_limit"}, {"turn", 9}};
  EXPECT_THAT(
      refusal_with("/conditions/defeat", {{"type", "any"}, {"conditions", json(32, limit)}}),
      testing::HasSubstr("32 conditions"));
}

TEST_F(Editor, WhatIsNoScenarioGetsAFindingOrARefusal) {
  for (const std::string& file :
       {std::string(), std::string("[1"), std::string("\xff\x1b\0", 3), std::string(20'000, '[')}) {
    const v1::Findings found = check(file).findings();
    ASSERT_GT(found.findings_size(), 0);
    EXPECT_EQ(found.findings(0).severity(), v1::SEVERITY_ERROR);
    EXPECT_EQ(playtest(file).error().code(), "bad_scenario");
  }
  std::string largest = source_of("guandu_plain");
  largest.resize(std::size_t{512} * 1024, ' ');
  EXPECT_TRUE(check(largest).has_findings());
  EXPECT_THAT(check(largest + ' ').error().message(), testing::HasSubstr("512 KiB"));
  EXPECT_EQ(author.refusal_of("check_scenario { last { offset: 5 part: '}' } }"), "bad_request");
}

TEST_F(Editor, ASocketHasOneCheckWaitingAndTheServerEight) {
  const auto request = text_as<v1::ClientMessage>("request_id: 900 check_scenario {}");
  std::vector<std::unique_ptr<Guest>> others(8);
  for (auto& other : others) other = std::make_unique<Guest>(rig, "Other");
  rig.workers().pause(true);
  others[0]->link().to_server(request);
  EXPECT_EQ(others[0]->refusal_of("check_scenario {}"), "rate_limited");
  for (std::size_t index = 1; index < others.size(); ++index) {
    others[index]->link().to_server(request);
  }
  rig.settle();
  EXPECT_EQ(author.refusal_of("check_scenario {}"), "rate_limited");
  EXPECT_TRUE(author.ask("ping {}").has_pong());

  rig.workers().pause(false);
  rig.settle();
  for (const auto& other : others) {
    EXPECT_TRUE(other->latest(v1::ServerMessage::kFindings).has_findings());
  }
  EXPECT_TRUE(author.ask("check_scenario {}").has_findings());
}

TEST_F(Editor, AChapterIsPlayedWithItsGatedOfficersAndTheFlagsGiven) {
  const auto opening_with = [&](const std::string& options) {
    const auto field =
        author.enter(playtest(source_of("003_xingyang_ambush"), options).room().room_id());
    field->catch_up();
    EXPECT_TRUE(field->battle().info().playtest());
    return field->battle().ShortDebugString();
  };
  using testing::HasSubstr;
  using testing::Not;
  const auto of_the_pursuit = HasSubstr("You outran your supply carts");
  EXPECT_THAT(opening_with(""),
              testing::AllOf(HasSubstr("Dian Wei"), HasSubstr("Xu Rong was"), Not(of_the_pursuit)));
  EXPECT_THAT(opening_with("flags { name: 'pursued_dong_zhuo' }"), of_the_pursuit);
  EXPECT_THAT(opening_with("flags { name: 'pursued_dong_zhuo' number: 0 }"), Not(of_the_pursuit));
}

TEST_F(Editor, APlaytestOutlivesARestartAndItsDefinitionsAndIsFoughtToTheEnd) {
  const std::string room_id = playtest(named("My field")).room().room_id();
  const auto field = author.enter(room_id);
  field->catch_up();
  ASSERT_EQ(field->command("battle { end_phase {} }"), "");
  field->catch_up();
  const v1::Snapshot before = field->view();
  rig.change_content(read_pack_files(source_path("tests/e2e/pack")));
  rig.crash();
  field->catch_up();
  EXPECT_TRUE(same(field->view(), before));

  while (field->battle().flow().stage() != v1::STAGE_FINISHED) {
    const battle::State state = stored_battle(rig, room_id);
    v1::Command command;
    *command.mutable_battle() =
        codec::encode_order({state, Team::player}, ai::next_in_self_play(state).order);
    ASSERT_EQ(field->command(command), "");
    field->catch_up();
  }
  EXPECT_EQ(field->table().ending(), v1::ENDING_FOUGHT);
  EXPECT_EQ(field->command("table { rematch {} }"), "not_a_skirmish");
  const v1::Game listed = author.ask("list_games {}").games().games(0);
  EXPECT_EQ(listed.title(), "My field");
  EXPECT_TRUE(listed.playtest());
  const admin::Rerun again = admin::rerun(rig.database(), {room_id});
  EXPECT_GT(again.commands, 2);
  EXPECT_TRUE(again.divergences.empty());
}

TEST_F(Editor, APlaytestIsPrivateAndKeepsItsSeats) {
  const v1::RoomFound room = playtest(source_of("night_raid"), "side: TEAM_ENEMY").room();
  const auto field = author.enter(room.room_id());
  field->catch_up();
  EXPECT_EQ(field->battle().info().viewer(), v1::TEAM_ENEMY);
  EXPECT_FALSE(field->table().rated());
  EXPECT_EQ(field->command("table { kick { seat: 0 } }"), "not_a_skirmish");
  Guest stranger(rig, "Stranger");
  EXPECT_EQ(stranger.ask("list_rooms {}").listings().rooms_size(), 0);
  EXPECT_EQ(stranger.device_for(room.room_id())->connect(), "not_invited");
  EXPECT_EQ(stranger.enter(room.room_id(), room.invitation())->command("take_seat {}"),
            "no_free_seat");
}

TEST_F(Editor, ARefusedPlaytestStoresNothing) {
  const std::string chapter = named("Chapter");
  EXPECT_EQ(playtest(chapter, "side: TEAM_ENEMY").error().code(), "bad_request");
  EXPECT_EQ(playtest(chapter, "side: 9").error().code(), "bad_request");
  EXPECT_EQ(playtest(chapter, "difficulty: 9").error().code(), "bad_settings");
  EXPECT_EQ(playtest(chapter, "flags { name: 'a b' }").error().code(), "bad_request");
  EXPECT_EQ(playtest(chapter, "request_key: '?'").error().code(), "bad_request");
  EXPECT_THAT(playtest("{}").error().message(), testing::HasSubstr("`map`"));
  EXPECT_EQ(rig.sql("SELECT (SELECT count(*) FROM room), count(*) FROM pack"), "0|1");
}

TEST_F(Editor, ANameThatWouldSpoilAListIsReplaced) {
  EXPECT_EQ(playtest(named(std::string(81, 'x'))).room().title(), "Playtest");
}

TEST_F(Editor, OnlyAnAccountsNewestPlaytestsAreKeptWithTheirContent) {
  Guest other(rig, "Other");
  const std::string shared = playtest_by(other, named("Draft 0")).room().room_id();
  const auto oldest = author.enter(playtest(named("Draft 0")).room().room_id());
  oldest->catch_up();
  ASSERT_EQ(oldest->command("battle { end_phase {} }"), "");
  for (int draft = 1; draft <= 7; ++draft) {
    const std::string key = "request_key: 'draft" + std::to_string(draft) + "'";
    const v1::RoomFound room = playtest(named("Draft " + std::to_string(draft)), key).room();
    EXPECT_TRUE(same(playtest(named("Resent"), key).room(), room));
  }
  EXPECT_EQ(rig.sql("SELECT title FROM battle ORDER BY rowid"),
            "Draft 0;Draft 3;Draft 4;Draft 5;Draft 6;Draft 7");
  EXPECT_EQ(rig.sql("SELECT count(*) FROM pack"), "7");
  EXPECT_EQ(rig.sql("SELECT count(*) FROM journal WHERE battle_id = '" + oldest->room_id() + "'"),
            "0");

  // The room is still in memory, and learns at its next write.
  oldest->link().to_server(oldest->prepare(text_as<v1::Command>("battle { end_phase {} }")));
  rig.settle();
  EXPECT_EQ(oldest->connect(), "unknown_room");

  author.ask("delete_account {}");
  rig.crash();
  EXPECT_EQ(rig.sql("SELECT (SELECT count(*) FROM room), count(*) FROM pack"), "1|2");
  EXPECT_EQ(other.device_for(shared)->connect(), "");
}

TEST(Playtests, CountAmongAnAccountsGames) {
  Rig rig(1, small_pack_files(), {.commands_per_second = 0, .rooms_per_account = 1});
  Guest author(rig, "Author");
  auto request = text_as<v1::ClientMessage>("create_playtest { request_key: 'one' }");
  v1::CreatePlaytest& playtest = *request.mutable_create_playtest();
  playtest.mutable_last()->set_part(small_pack_files().at("scenarios/night_raid.json"));
  EXPECT_TRUE(author.ask(request).has_room());
  playtest.set_request_key("two");
  EXPECT_EQ(author.ask(request).error().code(), "too_many_rooms");
  EXPECT_EQ(author.host("").error().code(), "too_many_rooms");
}

}  // namespace
}  // namespace guandu::test
