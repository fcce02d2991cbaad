// Every kind of message, sent by everybody who should not be able to do much with it.
#include <gmock/gmock.h>

#include <set>

#include "tests/server/rig/duel.hpp"
#include "tests/server/rig/party.hpp"
#include "tests/server/rig/rivals.hpp"
#include "tests/support/same.hpp"

namespace guandu::test {
namespace {

using google::protobuf::Descriptor;
using google::protobuf::Message;

// What a teammate, the other side, a spectator and a stranger get: a code, or `ok`.
struct Row {
  std::string request;
  std::array<std::string, 3> expected;
};

// The host leads unit 1, and it is her side's phase if the fighting has begun.
struct Crowd {
  explicit Crowd(bool fighting) {
    EXPECT_EQ(game.first->command("table { seat_computer { seat: 5 } }"), "");
    if (fighting) {
      EXPECT_EQ(teammate->command("battle { end_phase {} }"), "");
      game.begin();
    }
    EXPECT_EQ(game.first->say("attack at dawn", true), "");
    rig.settle();
  }

  Client& role(std::size_t index) const {
    return *std::array{teammate.get(), game.second.get(), spectator.get()}.at(index);
  }

  Rig rig;
  Duel game{rig, "seats_per_side: 2", "night_raid"};
  Guest cy{rig, "Cy"};
  Guest di{rig, "Di"};
  std::unique_ptr<Client> teammate = cy.sit_down(game.room);
  std::unique_ptr<Client> spectator = di.enter(game.room.room_id(), game.room.invitation());
};

// Every path through the oneofs named `kind`, such as `command.battle.move`.
void add_kinds(std::set<std::string>& kinds, const Descriptor& type, const std::string& path) {
  const auto* choice = type.FindOneofByName("kind");
  if (choice == nullptr) kinds.insert(path);
  for (int index = 0; choice != nullptr && index < choice->field_count(); ++index) {
    add_kinds(kinds, *choice->field(index)->message_type(),
              path + '.' + choice->field(index)->name());
  }
}

std::string kind_of(const Message& message) {
  const auto* choice = message.GetDescriptor()->FindOneofByName("kind");
  if (choice == nullptr) return "";
  const auto* field = message.GetReflection()->GetOneofFieldDescriptor(message, choice);
  return '.' + field->name() + kind_of(message.GetReflection()->GetMessage(message, field));
}

// For a message that gets no answer unless it is refused.
std::string outcome_of_telling(Client& client, const v1::ClientMessage& message) {
  const std::size_t before = client.received().size();
  client.link().to_server(message);
  EXPECT_EQ(client.refusal_of("ping {}"), "");
  for (std::size_t index = before; index < client.received().size(); ++index) {
    if (client.received()[index].has_error()) return client.received()[index].error().code();
  }
  return "ok";
}

std::string outcome_of(Client& client, const std::string& request) {
  auto message = text_as<v1::ClientMessage>(request);
  if (message.has_scenario_part()) return outcome_of_telling(client, message);
  if (message.has_command()) message = client.prepare(message.command());
  const v1::ServerMessage answer = client.ask(message);
  const std::string& code = (answer.has_result() ? answer.result().error() : answer.error()).code();
  return code.empty() ? "ok" : code;
}

std::string order(const std::string& text) { return "command { battle { " + text + " } }"; }
std::string at_table(const std::string& text) { return "command { table { " + text + " } }"; }
std::string in_camp(const std::string& text) { return "command { save { " + text + " } }"; }

std::vector<Row> rows_in_a_fight() {
  std::vector<Row> rows{
      {"ping {}", {"ok", "ok", "ok"}},
      {"hello {}", {"unknown_message", "unknown_message", "unknown_message"}},
      {"danger {}", {"ok", "ok", "ok"}},
      {"options { unit_id: 1 }", {"ok", "ok", "unknown_unit"}},
      {"options { unit_id: 7 }", {"unknown_unit", "unknown_unit", "unknown_unit"}},
      {"forecast { unit_id: 1 target_id: 7 }",
       {"unknown_target", "unknown_target", "unknown_unit"}},
      {"export_save {}", {"unknown_message", "unknown_message", "unknown_message"}},
      {"replay { side: TEAM_PLAYER }", {"ok", "battle_not_over", "battle_not_over"}},
      {"replay { missed: true }", {"ok", "ok", "not_seated"}},
      {"say { key: 'k' text: 'hello' }", {"ok", "ok", "ok"}},
      {"point { cell { x: 1 y: 1 } }", {"ok", "ok", "not_seated"}},
      {"offers { officer_id: 1 }", {"unknown_message", "unknown_message", "unknown_message"}},
      {"report_line { line_id: 'LINE' }", {"ok", "unknown_line", "unknown_line"}},
      {"command { take_seat { number: 0 } }", {"no_free_seat", "no_free_seat", "no_free_seat"}},
      {"command { leave_seat {} }", {"ok", "ok", "not_seated"}},
      {order("end_phase {}"), {"ok", "not_your_phase", "not_seated"}},
      {order("resign {}"), {"host_only", "ok", "not_seated"}},
      {order("hand_over { unit_id: 1 seat: 1 }"), {"host_only", "wrong_seat", "not_seated"}},
      {at_table("offer_draw {}"), {"host_only", "ok", "not_seated"}},
      {at_table("decline_draw {}"), {"host_only", "no_offer", "not_seated"}},
      {at_table("rematch {}"), {"wrong_stage", "wrong_stage", "not_seated"}},
  };
  for (const char* text :
       {"move { unit_id: 1 to {} }", "attack { unit_id: 1 }", "use_skill { unit_id: 1 }",
        "use_item { unit_id: 1 }", "equip { unit_id: 1 slot: SLOT_WEAPON }", "wait { unit_id: 1 }",
        "undo { unit_id: 1 }", "crouch { unit_id: 1 crouching: true }", "pick_up { unit_id: 1 }",
        "drop { unit_id: 1 }", "escape { unit_id: 1 }"}) {
    rows.push_back({order(text), {"not_your_unit", "not_your_phase", "not_seated"}});
  }
  return rows;
}

// The other side knows no unit 7, and its own unit 1 is not the host's.
std::vector<Row> rows_in_deployment() {
  return {
      {at_table("kick { seat: 0 }"), {"host_only", "host_only", "not_seated"}},
      {at_table("seat_computer { seat: 5 }"), {"host_only", "host_only", "not_seated"}},
      {order("unready {}"), {"no_change", "no_change", "not_seated"}},
      {order("resign {}"), {"host_only", "wrong_stage", "not_seated"}},
      {order("set_fielded { unit_id: 1 }"), {"not_your_unit", "unit_required", "not_seated"}},
      {order("place { unit_id: 1 to { x: 99 } }"),
       {"not_your_unit", "not_in_formation", "not_seated"}},
  };
}

// By a member of the party, and by a spectator.
std::vector<Row> rows_in_camp() {
  return {
      {"export_save {}", {"ok", "not_seated"}},
      {"replay {}", {"unknown_message", "unknown_message"}},
      {at_table("kick { seat: 0 }"), {"bad_request", "not_seated"}},
      {in_camp("buy { item_id: 'nothing' }"), {"not_for_sale", "not_seated"}},
      {in_camp("sell { item_id: 'nothing' }"), {"item_not_held", "not_seated"}},
      {in_camp("outfit { officer_id: 'nobody' slot: SLOT_WEAPON }"),
       {"unknown_officer", "not_seated"}},
      {in_camp("enhance { place { serial: 99 } }"), {"item_not_held", "not_seated"}},
      {in_camp("repair { place { serial: 99 } }"), {"item_not_held", "not_seated"}},
      {in_camp("choose { choice_id: 'x' }"), {"host_only", "not_seated"}},
      {in_camp("start_battle { scenario_id: '001_yellow_turbans' }"), {"host_only", "not_seated"}},
      {in_camp("lock_purse { locked: true }"), {"host_only", "not_seated"}},
      {in_camp("set_difficulty { difficulty: DIFFICULTY_EASY }"), {"host_only", "not_seated"}},
      {in_camp("rename { name: 'Mine' }"), {"host_only", "not_seated"}},
  };
}

// By the leader of another nation than officer 1's, by somebody who leads none, and by a spectator.
std::vector<Row> rows_in_a_conquest() {
  const auto command = [](const std::string& text) {
    return "command { conquest { " + text + " } }";
  };
  std::vector<Row> rows{
      {"chronicle { before_id: 9 }", {"ok", "ok", "ok"}},
      {"offers { officer_id: 1 }", {"not_your_officer", "no_nation", "not_seated"}},
      {"offers { order { officer_id: 1 leave_troop {} } }",
       {"not_your_officer", "no_nation", "not_seated"}},
      {"export_save {}", {"unknown_message", "unknown_message", "unknown_message"}},
      {at_table("kick { seat: 0 }"), {"host_only", "host_only", "not_seated"}},
      {command("lead { nation_id: 1 }"), {"already_leading", "nation_taken", "not_seated"}},
      {command("cancel { officer_id: 1 }"), {"no_change", "no_nation", "not_seated"}},
      {command("set_ready {}"), {"ok", "no_nation", "not_seated"}},
      {command("set_stance {}"), {"ok", "ok", "not_seated"}},
  };
  for (const std::string deed :
       {"develop { work: WORK_WALL }", "recruit {}", "move {}", "assign {}", "join_troop {}",
        "leave_troop {}", "trade {}", "bet {}", "hire {}", "policy {}", "attack {}"}) {
    rows.push_back({command("order { officer_id: 1 " + deed + " }"),
                    {"not_your_officer", "no_nation", "not_seated"}});
  }
  return rows;
}

// A stranger's own business. VICTIM and DEVICE are somebody else's.
std::vector<Row> rows_in_the_lobby() {
  return {
      {"rename_account { name: 'Ana' }", {"name_taken"}},
      {"register_account { credentials { name: 'ana' password: 'long enough' } }", {"name_taken"}},
      {"change_password { old_password: 'long enough' new_password: 'mine now!' }",
       {"not_registered"}},
      {"list_devices {}", {"ok"}},
      {"sign_out { device_id: 'DEVICE' }", {"ok"}},
      {"set_regard { account_id: 'VICTIM' regard: REGARD_BLOCKED }", {"ok"}},
      {"list_regards {}", {"ok"}},
      {"list_games {}", {"ok"}},
      {"list_rooms {}", {"ok"}},
      {"list_rooms { fighting: true }", {"ok"}},
      {"find_invitation { invitation: '' }", {"unknown_invitation"}},
      {"create_save { request_key: 'a' campaign_id: 'infiltration' }", {"ok"}},
      {"create_skirmish { request_key: 'b' scenario_id: 'night_raid' }", {"ok"}},
      {"create_conquest { request_key: 'd' world_id: 'coalition_190' }", {"ok"}},
      {"import_save { request_key: 'c' part: '{}' last: true }", {"bad_save_file"}},
      {"get_palette {}", {"ok"}},
      {"scenario_part { part: '{' }", {"ok"}},
      {"check_scenario { last { offset: 1 part: '}' } }", {"ok"}},
      {"create_playtest { request_key: 'e' last { part: '{}' } }", {"bad_scenario"}},
      {"join_queue { scenario_id: 'night_raid' }", {"ok"}},
      {"leave_queue {}", {"ok"}},
      {"get_leaderboard {}", {"ok"}},
      {"get_profile { account_id: 'VICTIM' }", {"ok"}},
      {"delete_account {}", {"ok"}},
  };
}

std::vector<Row> all_rows() {
  std::vector<Row> all;
  for (const auto& rows : {rows_in_a_fight(), rows_in_deployment(), rows_in_camp(),
                           rows_in_a_conquest(), rows_in_the_lobby()}) {
    all.insert(all.end(), rows.begin(), rows.end());
  }
  return all;
}

std::string with(std::string text, const std::string& name, const std::string& value) {
  const auto at = text.find(name);
  return at == std::string::npos ? text : text.replace(at, name.size(), value);
}

bool was_sent(const Client& client, const std::string& secret) {
  return std::ranges::any_of(client.received(), [&](const v1::ServerMessage& message) {
    return message.SerializeAsString().find(secret) != std::string::npos;
  });
}

void walk_battle(bool fighting, const std::vector<Row>& rows) {
  std::optional<Crowd> crowd;
  for (const Row& row : rows) {
    for (std::size_t role = 0; role < row.expected.size(); ++role) {
      SCOPED_TRACE(row.request + " as role " + std::to_string(role));
      if (!crowd) crowd.emplace(fighting);
      Client& host = *crowd->game.first;
      const v1::Snapshot before = host.view();
      const std::string line = host.latest(v1::ServerMessage::kChat).chat().lines(0).id();
      Client& sender = crowd->role(role);
      const std::string outcome = outcome_of(sender, with(row.request, "LINE", line));
      EXPECT_EQ(outcome, row.expected.at(role));
      crowd->rig.settle();
      EXPECT_EQ(was_sent(sender, "attack at dawn"), role == 0);
      EXPECT_EQ(was_sent(sender, before.battle().units(0).identity().name() + "\x10\x01"),
                role == 0);
      const bool changes_the_game = outcome == "ok" && row.request.starts_with("command");
      EXPECT_EQ(static_cast<bool>(same(host.view(), before)), !changes_the_game);
      if (changes_the_game || row.request.starts_with("say")) crowd.reset();
    }
  }
}

TEST(Permissions, AreListedForEveryKindOfMessage) {
  std::set<std::string> kinds;
  add_kinds(kinds, *v1::ClientMessage::descriptor(), "");
  std::set<std::string> walked;
  for (const Row& row : all_rows()) walked.insert(kind_of(text_as<v1::ClientMessage>(row.request)));
  EXPECT_THAT(walked, testing::ContainerEq(kinds));
}

TEST(Permissions, InAFight) { walk_battle(true, rows_in_a_fight()); }
TEST(Permissions, InDeployment) { walk_battle(false, rows_in_deployment()); }

TEST(Permissions, InCamp) {
  Rig rig;
  Party party(rig);
  Guest di(rig, "Di");
  const auto spectator = di.enter(party.room.room_id(), party.room.invitation());
  const v1::Snapshot before = party.host_camp->fresh_snapshot();
  for (const Row& row : rows_in_camp()) {
    EXPECT_EQ(outcome_of(*party.ally_camp, row.request), row.expected[0]) << row.request;
    EXPECT_EQ(outcome_of(*spectator, row.request), row.expected[1]) << row.request;
  }
  EXPECT_TRUE(same(party.host_camp->fresh_snapshot(), before));
}

TEST(Permissions, InAConquest) {
  Rig rig(1, isle_files());
  const test::Rivals game(rig);
  Guest cy(rig, "Cy");
  Guest di(rig, "Di");
  const auto seated = cy.sit_down(game.room);
  const auto spectator = di.enter(game.room.room_id(), game.room.invitation());
  ASSERT_EQ(game.red->command("conquest { order { officer_id: 1 trade { rice: 5 } } }"), "");
  const v1::Snapshot before = game.red->fresh_snapshot();
  for (const Row& row : rows_in_a_conquest()) {
    const std::array senders{game.blue.get(), seated.get(), spectator.get()};
    for (std::size_t role = 0; role < senders.size(); ++role) {
      EXPECT_EQ(outcome_of(*senders.at(role), row.request), row.expected.at(role)) << row.request;
    }
  }
  EXPECT_TRUE(same(game.red->fresh_snapshot(), before));
}

TEST(Pointing, ReachesOnlyOnesOwnSideAndNotTooOften) {
  const Crowd crowd(true);
  Client& host = *crowd.game.first;
  EXPECT_EQ(host.refusal_of("point { cell { x: 99 } }"), "bad_request");
  ASSERT_EQ(host.refusal_of("point { cell { x: 2 y: 3 } }"), "");
  for (std::size_t role = 0; role < 3; ++role) {
    crowd.role(role).catch_up();
    const v1::Pointed seen = crowd.role(role).latest(v1::ServerMessage::kPointed).pointed();
    EXPECT_EQ(seen.author().name() + std::to_string(seen.cell().y()), role == 0 ? "Ana3" : "0");
  }
  for (int more = 0; more < 5; ++more)
    ASSERT_EQ(host.refusal_of("point { cell { x: 2 y: 3 } }"), "");
  EXPECT_EQ(host.refusal_of("point { cell { x: 2 y: 3 } }"), "chat_flood");
}

TEST(Permissions, AStrangerInTheLobbyLearnsNothingOfAPrivateGameAndHarmsNobody) {
  Crowd crowd(true);
  Guest& victim = crowd.game.ana;
  ASSERT_EQ(victim.enrol("Ana", "long enough"), "");
  const std::string device = victim.ask("list_devices {}").devices().devices(0).id();
  Guest stranger(crowd.rig, "Stranger");
  for (const auto& rows :
       {rows_in_a_fight(), rows_in_deployment(), rows_in_camp(), rows_in_a_conquest()}) {
    for (const Row& row : rows) {
      EXPECT_EQ(outcome_of(stranger, row.request),
                row.request == "ping {}" ? "ok" : "unknown_message");
    }
  }
  EXPECT_EQ(stranger.device_for(crowd.game.room.room_id(), "a guess")->connect(), "not_invited");
  for (const Row& row : rows_in_the_lobby()) {
    EXPECT_EQ(outcome_of(*crowd.teammate, row.request), "unknown_message") << row.request;
    const std::string request =
        with(with(row.request, "VICTIM", victim.account().id()), "DEVICE", device);
    EXPECT_EQ(outcome_of(stranger, request), row.expected[0]) << row.request;
  }
  for (const std::string& secret :
       {crowd.game.room.room_id(), crowd.game.room.invitation(), device}) {
    EXPECT_FALSE(was_sent(stranger, secret));
  }
  EXPECT_EQ(victim.connect(), "");
  EXPECT_EQ(crowd.game.first->command("battle { wait { unit_id: 1 } }"), "");
}

TEST(Permissions, BeforeSigningInThereAreNone) {
  Crowd crowd(true);
  for (const auto& room :
       {std::optional<std::string>(), std::optional(crowd.game.room.room_id())}) {
    for (const Row& row : all_rows()) {
      if (row.request == "hello {}") continue;
      const auto link = crowd.rig.connect(room);
      std::vector<std::string> told;
      link->on_message = [&](const v1::ServerMessage& message) {
        told.push_back(message.error().code());
      };
      link->to_server(text_as<v1::ClientMessage>(row.request));
      crowd.rig.settle();
      EXPECT_THAT(told, testing::ElementsAre("not_signed_in")) << row.request;
      EXPECT_FALSE(link->is_open());
    }
  }
}

}  // namespace
}  // namespace guandu::test
