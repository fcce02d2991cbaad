#include "tests/fuzz/server/message_seeds.hpp"

#include "proto/codec/orders.hpp"
#include "shared/ai/simulate.hpp"
#include "shared/pack/json/json.hpp"
#include "tests/fuzz/kit/target.hpp"
#include "tests/fuzz/server/scene.hpp"
#include "tests/server/rig/party.hpp"

namespace guandu::fuzz {
namespace {

// Each step is its sender's digit and a message in text format, or a line as it is.
std::string conversation(std::string scene, const std::vector<std::string>& steps) {
  bool binary = false;
  for (const std::string& step : steps) {
    binary = !binary;
    scene += '\n';
    scene += step[1] != ' '
                 ? step
                 : Step::sending(step[0] - '0', binary ? Step::Kind::binary : Step::Kind::json,
                                 test::text_as<v1::ClientMessage>(step.substr(1)))
                       .line();
  }
  return scene;
}

std::string played_by_the_computer(test::Rig& rig, std::string name) {
  constexpr int orders = 10;
  Scene scene(rig, name);
  for (int count = 0; count < orders; ++count) {
    const battle::State state = test::stored_battle(rig, scene.room_id());
    if (state.flow.stage == battle::Stage::finished) break;
    const battle::Command next = ai::next_in_self_play(state);
    v1::ClientMessage message;
    *message.mutable_command()->mutable_battle() =
        codec::encode_order({state, team_of(next.seat)}, next.order);
    const Step step = Step::sending(number_of(next.seat) == 0 ? host_in_room : guest_in_room,
                                    Step::Kind::json, message);
    require(scene.take(step), "the computer's order is taken", step.line());
    name += '\n' + step.line();
  }
  return name;
}

std::string file_part(std::string_view json) {
  std::string part = "part: ";
  pack::append_quoted(part, json);
  return part;
}

std::vector<std::string> in_the_lobby() {
  const std::string scenario = file_part(R"({"id": "a", "map": {"rows": ["GGG"]}, "deployments": [
{"officer_id": "cao_cao", "team": "player", "pos": [0, 0]},
{"unit_id": "b", "class_id": "bandit", "team": "enemy", "pos": [2, 0]}]})");
  const std::string save =
      file_part(R"({"save_version": 2, "current_scenario_id": "002_sishui_gate", "gold": 9})");
  const std::string credentials = "credentials { name: '$host' password: 'a password' }";
  return {
      conversation(
          "table",
          {"3 rename_account { name: 'Di' }", "3 register_account { " + credentials + " }",
           "5 hello { " + credentials + " }", "6 hello { token: '$token' instance: 'i' }",
           "3 change_password { old_password: 'a password' new_password: 'another one' }",
           "3 list_devices {}", "4 sign_out {}", "3 delete_account { password: 'another one' }"}),
      conversation(
          "duel",
          {"3 set_regard { account_id: '$guest' regard: REGARD_BLOCKED }", "3 list_regards {}",
           "4 list_games { watch: true }", "4 list_rooms { watch: true fighting: true }",
           "4 find_invitation { invitation: '$invitation' }", "4 delete_account {}"}),
      conversation("table", {"3 join_queue { scenario_id: 'guandu_plain' }",
                             "4 join_queue { scenario_id: 'guandu_plain' }", "1w",
                             "3 leave_queue {}", "3 get_leaderboard { offset: 1 }",
                             "4 get_profile { account_id: '$host' cursor: '1' }"}),
      conversation("table", {"3 create_skirmish { request_key: 'a' scenario_id: 'night_raid' "
                             "against_computer: true settings { days_per_turn: 1 } }",
                             "4 create_conquest { request_key: 'b' world_id: 'isle' name: 'Isle' }",
                             "3 import_save { request_key: 'c' last: true " + save + " }"}),
      conversation("table",
                   {"3 get_palette {}", "3 scenario_part { part: ' ' }",
                    "3 check_scenario { last { offset: 1 " + scenario + " } }",
                    "3 create_playtest { request_key: 'a' flags { name: 'a' number: 1 } last { " +
                        scenario + " } }"})};
}

std::vector<std::string> in_rooms() {
  const auto order = [](const std::string& text) {
    return "0 command { conquest { order { " + text + " } } }";
  };
  const std::string ready = " command { conquest { set_ready { ready: true } } }";
  return {
      conversation("table", {"2 command { take_seat { number: 1 } }",
                             "0 command { table { kick { seat: 1 } } }",
                             "0 command { table { seat_computer { seat: 1 } } }",
                             "0 command { battle { place { unit_id: 1 to { x: 1 y: 1 } } } }",
                             "0 command { battle { end_phase {} } }",
                             "0 command { battle { unready {} } }", "1 command { leave_seat {} }"}),
      conversation(
          "duel",
          {"1 say { key: 'a' text: 'Yield' }", "0 report_line { line_id: '$line' reason: 'Rude' }",
           "0 point { cell { x: 1 y: 1 } }", "0 command { table { offer_draw {} } }",
           "1 command { table { decline_draw {} } }", "0r", "1 command { battle { resign {} } }",
           "0 command { table { rematch {} } }", "1 command { table { rematch {} } }",
           "2 replay { side: TEAM_ENEMY from_version: 1 }"}),
      conversation("fog",
                   {"0 options { unit_id: 1 }",
                    "0 forecast { unit_id: 1 target_id: 2 skill_id: 'fire' from { x: 1 y: 2 } }",
                    "0 danger {}", "0 command { battle { wait { unit_id: 1 } } }", "3w",
                    "1 replay { missed: true }"}),
      conversation(
          "stealth",
          {"0 command { battle { crouch { unit_id: 1 crouching: true } } }",
           "0 options { unit_id: 1 }",
           "0 command { battle { use_item { unit_id: 1 item_id: 'bean' target_id: 1 } } }"}),
      conversation("camp",
                   {"0 command { save { buy { item_id: 'bean' } } }",
                    "1 command { save { sell { item_id: 'bean' } } }",
                    "0 command { save { outfit { officer_id: 'cao_cao' slot: SLOT_WEAPON } } }",
                    "0 command { save { enhance { place { serial: 1 } } } }",
                    "0 command { save { rename { name: 'Wei' } } }", "1 export_save {}",
                    "0 command { save { start_battle { scenario_id: '001_yellow_turbans' } } }"}),
      conversation(
          "realm",
          {order("officer_id: 1 develop { work: 1 }"), order("officer_id: 2 trade { rice: 100 }"),
           order("officer_id: 1 assign { officer_id: 3 city_id: 1 rank: 3 }"),
           "0 offers { officer_id: 1 }", "0 command { conquest { cancel { officer_id: 2 } } }",
           "3w", "2 chronicle { before_id: 3 }"}),
      conversation("war", {order("officer_id: 1 recruit { crew: 2000 }"), "0" + ready, "1" + ready,
                           order("officer_id: 1 attack { city_id: 4 }"),
                           order("officer_id: 2 attack { city_id: 2 in_person: true }"),
                           "1 command { conquest { set_stance { advisers: true } } }", "0" + ready,
                           "1" + ready})};
}

}  // namespace

std::vector<std::string> message_seeds(test::Rig& rig) {
  std::vector<std::string> seeds = in_the_lobby();
  for (std::string& seed : in_rooms()) seeds.push_back(std::move(seed));
  for (const char* name : {"duel", "fog", "stealth", "field"}) {
    seeds.push_back(played_by_the_computer(rig, name));
  }
  return seeds;
}

std::vector<std::string> message_words(const Pack& pack) {
  std::vector<std::string> words(placeholders.begin(), placeholders.end());
  words.insert(words.end(), {"a", "b", "a password", "曹操", "Deleted player"});
  const auto add_ids = [&](const auto& defined) {
    for (const auto& entry : defined) words.push_back(entry.first);
  };
  add_ids(pack.defs.items);
  add_ids(pack.defs.skills);
  add_ids(pack.defs.officers);
  add_ids(pack.scenarios);
  add_ids(pack.campaigns);
  add_ids(pack.worlds);
  return words;
}

}  // namespace guandu::fuzz
