#include "tests/neighbours/street/kinds.hpp"

#include <fmt/core.h>

#include "tests/neighbours/street/players.hpp"
#include "tests/process/desk/desk.hpp"

namespace guandu::test {
namespace {

// Just inside what one address may have open, with room for sockets that are on their way out.
constexpr int sockets_of_an_address = 90;

Words with_limits_on_loopback(Words flags) {
  flags.insert(flags.end(), {"--trusted-proxy", "127.0.0.254", "--admin-token", admin_token});
  return flags;
}

// `sockets` of the resident's, signed in to a room or else the lobby.
std::vector<Habit> signed_in(const Resident& resident, int sockets, const std::string& room_id,
                             const std::string& refrain, bool reads = true) {
  std::vector<Habit> habits(sockets);
  for (Habit& habit : habits) {
    habit = {.house = resident.house(),
             .opening = {upgrade_request(socket_target(room_id)),
                         framed(fmt::format("hello {{ token: '{}' instance: '{}' }}",
                                            resident.token(), fresh_key()))},
             .refrain = refrain,
             .reads = reads};
  }
  return habits;
}

void add(Mischief& mischief, const std::vector<Habit>& habits) {
  mischief.habits.insert(mischief.habits.end(), habits.begin(), habits.end());
}

int side_of_map(const Street& street) { return std::max(12, street.scaled(64)); }

// Asks for the danger zone and a unit's options, in the largest battle that anybody can make.
std::vector<Habit> askers(Street& street, int sockets, int danger_zones, bool reads) {
  const Resident asker = street.new_resident();
  const v1::RoomFound room = asker.create_playtest(vast_scenario(side_of_map(street)));
  Caller seat = asker.join(room);
  begin_fighting(seat);
  const std::string options =
      framed(fmt::format("options {{ unit_id: {} }}", idle_unit(seat.view())));
  return signed_in(asker, sockets, room.room_id(),
                   times(100, options + times(danger_zones, framed("danger {}"))), reads);
}

Mischief slow_readers(Street& street) {
  return {askers(street, street.scaled(sockets_of_an_address), 0, false)};
}

Mischief half_open_sockets(Street& street) {
  Mischief mischief;
  for (int house = 0; house < street.scaled(5); ++house) {
    const int sockets = street.scaled(sockets_of_an_address) / 2;
    const House from = street.new_house();
    add(mischief, {{from, sockets}, {from, sockets, {upgrade_request("/ws")}}});
  }
  return mischief;
}

Mischief slow_headers_and_frames(Street& street) {
  const House from = street.new_house();
  const int sockets = street.scaled(sockets_of_an_address) / 2;
  const std::string start_of_a_frame =
      client_frame(Opcode::binary, std::string(60'000, 'a')).substr(0, 30'000);
  return {.habits = {{from, sockets, {"GET / HTTP/1.1\r\nX: "}, "a", true},
                     {from, sockets, {upgrade_request("/ws"), start_of_a_frame}, "a", true}},
          .pause = std::chrono::milliseconds(10)};
}

Mischief message_flood(Street& street) {
  const Resident flooder = street.new_resident();
  return {signed_in(flooder, street.scaled(sockets_of_an_address),
                    flooder.create_skirmish().room_id(),
                    times(500, framed("ping {}") + framed("command { sequence: 1 }")))};
}

Mischief ping_flood(Street& street) {
  const House from = street.new_house();
  const int sockets = street.scaled(sockets_of_an_address) / 2;
  const std::vector opening{upgrade_request("/ws"), client_frame(Opcode::binary, "", false)};
  return {
      {{from, sockets, opening, times(2000, client_frame(Opcode::ping, "")), true},
       {from, sockets, opening, times(2000, client_frame(Opcode::continuation, "", false)), true}}};
}

// The first frame breaks the protocol, and the rest comes while the server is closing.
Mischief garbage_flood(Street& street) {
  const Habit babbling{.house = street.new_house(),
                       .sockets = street.scaled(20),
                       .opening = {upgrade_request("/ws")},
                       .refrain = std::string(1'000'000, '\xFF'),
                       .reads = false};
  return {{babbling}};
}

Mischief request_flood(Street& street) {
  const std::string request = "GET /app.css HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n";
  return {
      {{street.new_house(), street.scaled(sockets_of_an_address), {request}, times(100, request)}}};
}

Mischief connection_flood(Street& street) {
  const Habit knocking{.house = street.new_house(),
                       .sockets = street.scaled(200),
                       .opening = {upgrade_request("/ws")},
                       .hangs_up = true};
  return {{knocking}};
}

Mischief sign_in_flood(Street& street) {
  const Resident flooder = street.new_resident();
  const std::string credentials =
      fmt::format("credentials {{ name: '{}' password: 'long enough' }}", fresh_key());
  flooder.lobby().ask("register_account { " + credentials + " }");
  const Resident other(street.server().port(), flooder.house());
  Mischief mischief{signed_in(other, street.scaled(40), other.create_skirmish().room_id(), "")};
  mischief.habits.push_back({flooder.house(),
                             street.scaled(4),
                             {upgrade_request("/ws"), framed("hello { " + credentials + " }")}});
  for (Habit& habit : mischief.habits) habit.hangs_up = true;
  return mischief;
}

Mischief battle_queries(Street& street) {
  return {askers(street, street.scaled(sockets_of_an_address), 1, true)};
}

Mischief lists_and_replays(Street& street) {
  const Resident reader = street.new_resident();
  for (int games = 0; games < street.scaled(45); ++games) {
    reader.create_skirmish("settings { listed: true }");
  }
  Players past(reader, street.new_resident());
  for (int moves = 0; moves < street.scaled(40); ++moves) past.play();
  const int sockets = street.scaled(sockets_of_an_address) / 2;
  Mischief mischief{signed_in(reader, sockets, past.room().room_id(), framed("replay {}"))};
  add(mischief, signed_in(reader, sockets, "",
                          framed("list_games {}") + framed("list_rooms { watch: true }") +
                              framed("get_leaderboard {}") + framed("get_profile {}")));
  return mischief;
}

Mischief editor_checks(Street& street) {
  v1::ClientMessage check;
  check.mutable_check_scenario()->mutable_last()->set_part(vast_scenario(side_of_map(street)));
  return {signed_in(street.new_resident(), street.scaled(sockets_of_an_address), "",
                    client_frame(Opcode::binary, check.SerializeAsString()))};
}

Mischief playtests(Street& street) {
  const auto let_the_computer_play = [author = street.new_resident(),
                                      scenario = vast_scenario(side_of_map(street))] {
    Caller seat = author.join(author.create_playtest(scenario));
    play_first_turn(seat);
  };
  return {.deeds = {let_the_computer_play, let_the_computer_play}};
}

Mischief admin_sql(Street& street) {
  const Json query{{"query", fmt::format("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 "
                                         "FROM n WHERE i < {}) SELECT count(*) FROM n, migration",
                                         street.scaled(300'000))},
                   {"seconds", 30}};
  const auto ask = [&street, from = street.new_house(), body = query.dump()] {
    const std::string response = street.call_admin(from, "sql", body);
    if (!response.starts_with("HTTP/1.1 200")) throw std::runtime_error(response);
  };
  return {.deeds = {ask, ask, ask}};
}

Mischief no_descriptors(Street& street) {
  Mischief mischief{.descriptors_left = 64 + street.scaled(100)};
  for (int house = 0; house < 5; ++house) {
    mischief.habits.push_back({street.new_house(), street.scaled(sockets_of_an_address)});
  }
  return mischief;
}

Mischief reconnecting_crowd(Street& street) {
  Mischief mischief;
  for (int house = 0; house < street.scaled(250); ++house) {
    const Resident player = street.new_resident();
    add(mischief, signed_in(player, 2, "", ""));
    add(mischief, signed_in(player, 2, player.create_skirmish().room_id(), ""));
  }
  return mischief;
}

}  // namespace

Street::Street(int percent, Words flags)
    : percent_(percent), server_(with_limits_on_loopback(std::move(flags))) {}

std::string Street::call_admin(House from, const std::string& path, const std::string& body) const {
  Line line(server_.port(), from);
  line.write(fmt::format(
      "{} {} HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\nAuthorization: Bearer {}\r\n"
      "Content-Length: {}\r\n\r\n{}",
      body.empty() ? "GET" : "POST", path.starts_with('/') ? path : "/admin/api/" + path,
      admin_token, body.size(), body));
  return line.read_to_end();
}

double Street::metric(const std::string& name) const {
  const std::string page = call_admin({60'000}, "/metrics", "");
  const std::size_t line = page.find('\n' + name + ' ');
  if (line == std::string::npos) throw std::runtime_error("no " + name + " in " + page);
  return std::stod(page.substr(line + name.size() + 2));
}

const std::vector<Kind>& kinds_of_neighbour() {
  static const std::vector<Kind> kinds{
      {"slow-readers", slow_readers},
      {"half-open-sockets", half_open_sockets},
      {"slow-headers-and-frames", slow_headers_and_frames},
      {"message-flood", message_flood},
      {"ping-flood", ping_flood},
      {"garbage-flood", garbage_flood},
      {"request-flood", request_flood},
      {"connection-flood", connection_flood},
      {"sign-in-flood", sign_in_flood},
      {"battle-queries", battle_queries},
      {"lists-and-replays", lists_and_replays},
      {"editor-checks", editor_checks},
      {"playtests", playtests},
      {"admin-sql", admin_sql},
      {"no-descriptors", no_descriptors},
      {"reconnecting-crowd", reconnecting_crowd},
  };
  return kinds;
}

Mischief hoarders(Street& street) {
  std::string upload;
  v1::ClientMessage message;
  message.mutable_import_save()->set_part(std::string(32'000, ' '));
  for (std::uint32_t part = 0; part < 130; ++part) {
    message.mutable_import_save()->set_offset(part * 32'000);
    upload += client_frame(Opcode::binary, message.SerializeAsString());
  }
  upload += framed("ping {}");

  Mischief mischief;
  for (int house = 0; house < street.scaled(16); ++house) {
    add(mischief, askers(street, 4, 0, false));
    Habit uploading = signed_in(street.new_resident(), 1, "", "").front();
    uploading.sockets = 4;
    uploading.opening.push_back(upload);
    mischief.habits.push_back(std::move(uploading));
  }
  return mischief;
}

std::string times(int count, const std::string& bytes) {
  std::string all;
  for (int done = 0; done < count; ++done) all += bytes;
  return all;
}

std::string vast_scenario(int side) {
  Json units = Json::array();
  for (int number = 0; number < side; ++number) {
    const bool west = number % 2 == 0;
    units.push_back({{"unit_id", fmt::format("unit_{}", number)},
                     {"class_id", number % 3 == 0 ? "strategist" : "cavalry"},
                     {"team", west ? "player" : "enemy"},
                     {"move", std::min(10, side / 4)},
                     {"pos", {west ? side / 4 : side - side / 4, number}}});
  }
  return Json{{"id", "vast"},
              {"name", "The Vast Plain"},
              {"mode", "skirmish"},
              {"map", {{"rows", std::vector(side, std::string(side, 'G'))}}},
              {"deployments", units}}
      .dump();
}

}  // namespace guandu::test
