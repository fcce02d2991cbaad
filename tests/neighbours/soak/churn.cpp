#include "churn.hpp"

#include <fmt/core.h>

#include "tests/neighbours/street/caller.hpp"

namespace guandu::test {
namespace {

constexpr std::size_t abandoned_games_remembered = 1000;
const char* const resign = "battle { resign {} }";

v1::ServerMessage granted(Client& client, const std::string& request) {
  v1::ServerMessage answer = client.ask(request);
  if (answer.has_error()) {
    throw std::runtime_error(fmt::format("{:.80}: {}", request, answer.ShortDebugString()));
  }
  return answer;
}

void obeyed(Client& client, const std::string& command) {
  client.catch_up();
  EXPECT_EQ(client.command(command), "") << command;
}

// Through the deployment, the player's first phase and the computer's.
void play_a_turn_alone(Client& player) {
  const v1::Flow& flow = player.view().flow();
  if (flow.stage() == v1::STAGE_DEPLOYMENT) obeyed(player, end_phase);
  while (flow.stage() == v1::STAGE_DEPLOYMENT) player.next();
  obeyed(player, end_phase);
  while (flow.turn() == 1 && flow.stage() == v1::STAGE_FIGHTING) player.next();
}

std::string quoted_bytes(const std::string& bytes) {
  std::string text = "'";
  for (const char byte : bytes) text += fmt::format("\\{:03o}", static_cast<std::uint8_t>(byte));
  return text + "'";
}

}  // namespace

const std::vector<void (Churn::*)()>& Churn::all_visits() {
  static const std::vector visits{&Churn::watched_duel,
                                  &Churn::abandoned_duel,
                                  &Churn::game_against_the_computer,
                                  &Churn::game_that_times_out,
                                  &Churn::rated_game,
                                  &Churn::campaign,
                                  &Churn::conquest,
                                  &Churn::playtest,
                                  &Churn::account,
                                  &Churn::return_to_an_old_game,
                                  &Churn::half_a_visit,
                                  &Churn::admin};
  return visits;
}

void Churn::next_visit() { (this->*all_visits()[visits_++ % kinds_of_visit()])(); }

void Churn::abandon(const Guest& guest, const v1::RoomFound& room) {
  abandoned_.push_back({guest.welcome.token(), room});
  if (abandoned_.size() > abandoned_games_remembered) abandoned_.pop_front();
}

void Churn::watched_duel() {
  Duel duel(server_);
  const Guest fan(server_);
  Client stand = fan.join(server_, duel.room);
  granted(duel.host.lobby, "list_games { watch: true }");
  duel.play_a_turn();
  granted(stand, "say { key: 'a' text: 'Well played' }");
  Client back = duel.guest.join(server_, duel.room);
  duel.east.socket().drop();
  obeyed(back, resign);
  granted(stand, "replay {}");
}

void Churn::abandoned_duel() {
  Duel duel(server_);
  duel.west.post_command(wait_order(idle_unit(duel.west.view())));
  abandon(duel.host, duel.room);
}

void Churn::game_against_the_computer() {
  Guest guest(server_);
  const v1::RoomFound room =
      granted(guest.lobby,
              "create_skirmish { request_key: 'a' scenario_id: 'guandu_plain' "
              "against_computer: true settings { fog: true } }")
          .room();
  Client player = guest.join(server_, room);
  play_a_turn_alone(player);
  abandon(guest, room);
}

// Its deadlines load it again after everybody has gone.
void Churn::game_that_times_out() {
  Guest host(server_);
  Guest guest(server_);
  granted(guest.lobby, "list_rooms { watch: true }");
  const v1::RoomFound room = host.create_skirmish("listed: true seconds_per_turn: 10");
  Client west = host.join(server_, room);
  Client east = guest.join(server_, room);
  obeyed(east, "take_seat {}");
  obeyed(east, end_phase);
  obeyed(west, end_phase);
}

void Churn::rated_game() {
  std::array guests{Guest(server_), Guest(server_)};
  for (Guest& guest : guests) granted(guest.lobby, "join_queue { scenario_id: 'guandu_plain' }");
  std::vector<Client> players;
  for (Guest& guest : guests) {
    v1::RoomFound room;
    while (room.room_id().empty()) room.set_room_id(guest.lobby.next().queue().room_id());
    players.push_back(guest.join(server_, room));
  }
  for (Client& player : players) obeyed(player, end_phase);
  obeyed(players[0], resign);
  granted(guests[0].lobby, "get_leaderboard {}");
  granted(guests[1].lobby, "get_profile {}");
}

void Churn::campaign() {
  Host host(server_, Host::campaign);
  const std::string file = granted(*host.game, "export_save {}").exported().json();
  for (std::size_t offset = 0; offset < file.size(); offset += 30'000) {
    const bool last = offset + 30'000 >= file.size();
    const std::string part =
        fmt::format("import_save {{ request_key: 'copy' offset: {} last: {} part: {} }}", offset,
                    last, quoted_bytes(file.substr(offset, 30'000)));
    if (last) {
      granted(host.lobby, part);
    } else {
      host.lobby.post(part);
    }
  }
  Client battle = host.join(server_, host.set_out());
  play_a_turn_alone(battle);
  if (random_() % 2 == 0) obeyed(battle, resign);
  abandon(host, host.room);
}

void Churn::conquest() {
  Host host(server_, Host::conquest);
  host.play_a_month();
  abandon(host, host.room);
}

// Each has content of its own.
void Churn::playtest() {
  Json scenario = Json::parse(small_pack_files().at("scenarios/001_yellow_turbans.json"));
  scenario["name"] = fresh_key();
  const std::string last = "last { part: " + quoted_bytes(scenario.dump()) + " }";
  Guest author(server_);
  granted(author.lobby, "check_scenario { " + last + " }");
  Client player = author.join(
      server_, granted(author.lobby, "create_playtest { request_key: 'a' " + last + " }").room());
  play_a_turn_alone(player);
}

void Churn::account() {
  const std::string credentials =
      fmt::format("credentials {{ name: '{}' password: 'long enough' }}", fresh_key());
  Guest guest(server_);
  guest.create_skirmish();
  granted(guest.lobby, "register_account { " + credentials + " }");
  Client device(server_);
  granted(device, "hello { " + credentials + " }");
  granted(device,
          random_() % 2 == 0 ? "sign_out {}" : "delete_account { password: 'long enough' }");
}

void Churn::return_to_an_old_game() {
  const auto& [token, room] = abandoned_.at(random_() % abandoned_.size());
  Client lobby(server_);
  granted(lobby, fmt::format("hello {{ token: '{}' }}", token));
  granted(lobby, "list_games {}");
  Client game(server_, room.room_id());
  granted(game, fmt::format("hello {{ token: '{}' instance: '{}' }}", token, fresh_key()));
}

void Churn::half_a_visit() {
  RawSocket(server_.port()).send("GET / HTTP/1.1\r\n");
  const Client silent(server_);
  Guest uploader(server_);
  uploader.lobby.post("import_save { part: '" + std::string(30'000, ' ') + "' }");
  Client lost(server_, fresh_key());
  EXPECT_EQ(
      lost.ask("hello { instance: 'a' token: '" + uploader.welcome.token() + "' }").error().code(),
      "unknown_room");
  EXPECT_THAT(http_get(server_.port(), "/app.js"), testing::StartsWith("HTTP/1.1 200"));
}

void Churn::admin() {
  for (const char* path : {"status", "load", "rooms", "connections", "accounts", "saves"}) {
    server_.get(path);
  }
  EXPECT_GT(server_.sql("SELECT count(*) FROM battle WHERE stage = 'finished'"), 0);
}

}  // namespace guandu::test
