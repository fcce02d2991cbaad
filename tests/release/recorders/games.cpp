// record_games FOLDER leaves a database there with every kind of game in progress, as a crash would
// leave it, together with its content and with what its players had been shown.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <deque>

#include "proto/codec/orders.hpp"
#include "storage/archive.hpp"
#include "tests/release/kit/fixture.hpp"
#include "tests/server/rig/disk.hpp"
#include "tests/server/rig/duel.hpp"
#include "tests/server/rig/party.hpp"
#include "tests/server/rig/rivals.hpp"

namespace guandu::test {
namespace {

using nlohmann::json;

const std::string end_phase = "battle { end_phase {} }";

pack::Files content() {
  pack::Files files = isle_files();
  // A year between the first two battles, instead of six.
  std::string& second = files.at("scenarios/002_sishui_gate.json");
  second.replace(second.find("[190,"), 8, "[185, 5]");
  return files;
}

void obey(Client& client, const std::string& command) {
  client.catch_up();
  const std::string refusal = client.command(command);
  if (!refusal.empty()) throw std::runtime_error(command + " was refused: " + refusal);
}

std::string hex_of(const google::protobuf::Message& message) {
  return to_hex(message.SerializeAsString());
}

class Recorder {
 public:
  void record(const std::filesystem::path& folder) {
    play_campaigns();
    play_conquests();
    play_alone();
    play_skirmishes();
    play_rated_games();
    play_with_clocks();
    win_and_be_cut_short();

    const TempDir scratch;
    const std::string copy = scratch.path() / "games.db";
    rig_.sql("VACUUM INTO '" + copy + "'");
    // So that they do not expire while the fixture is in use.
    sql(copy, "UPDATE token SET last_used_at = '9999-01-01 00:00:00'");
    write_packed(folder / "games.db.gz", read_file(copy));
    write_packed(folder / "games.json.gz", notes_.dump(1));
    write_packed(folder / "content.json.gz", json(content()).dump(1));
  }

 private:
  void note(const std::string& game, std::initializer_list<Client*> viewers) {
    for (Client* viewer : viewers) {
      viewer->catch_up();
      notes_["games"][game].push_back({{"room_id", viewer->room_id()},
                                       {"token", viewer->hello().token()},
                                       {"invitation", viewer->hello().invitation()},
                                       {"snapshot", hex_of(viewer->view())},
                                       {"chat", viewer->chat()}});
    }
  }

  void play_campaigns() {
    Party camping(rig_);
    camping.win_next_battle();
    obey(*camping.ally_camp, "save { buy { item_id: 'bean' } }");
    camping.host_camp->say("明日渡河 🐎");
    note("camp", {camping.host_camp.get(), camping.ally_camp.get()});
    notes_["export"] = camping.host_camp->ask("export_save {}").exported().json();

    Party fighting(rig_);
    fighting.march();
    fighting.fight([](const battle::State& next) { return next.flow.turn == 3; });
    note("campaign_battle", {fighting.host_field.get(), fighting.ally_field.get()});
    note("camp_of_that_battle", {fighting.host_camp.get()});
  }

  void play_conquests() {
    const Rivals planning(rig_, "minutes_per_month: 20160");
    planning.end_month();
    obey(*planning.red, "conquest { order { officer_id: 1 recruit { crew: 100 } } }");
    note("conquest", {planning.red.get(), planning.blue.get()});

    Rivals warring(rig_, "skip_peace: true minutes_per_battle: 20160");
    warring.attack(4, true);
    warring.end_month();
    note("siege", {warring.ana.enter(warring.view().clashes().open(0).battle_id()).get()});
    note("conquest_of_that_siege", {warring.red.get(), warring.blue.get()});
  }

  void play_alone() {
    Guest spy(rig_, "Spy");
    const auto camp = spy.enter(
        spy.ask("create_save { request_key: 'k' campaign_id: 'infiltration' }").room().room_id());
    obey(*camp, "save { start_battle { scenario_id: 'infiltration_001' } }");
    const auto field = spy.enter(camp->save().status().battle_id());
    for (int turns = 0; turns < 3; ++turns) obey(*field, end_phase);
    EXPECT_TRUE(field->battle().info().rules().fog());
    note("infiltration", {field.get()});

    auto request = text_as<v1::ClientMessage>("create_playtest { request_key: 'trial' }");
    request.mutable_create_playtest()->mutable_last()->set_part(
        small_pack_files().at("scenarios/night_raid.json"));
    const auto trial = spy.enter(spy.ask(request).room().room_id());
    for (int turns = 0; turns < 2; ++turns) obey(*trial, end_phase);
    note("playtest", {trial.get()});
  }

  void play_skirmishes() {
    Guest host(rig_, "Early");
    note("gathering", {host.enter(host.host("").room().room_id()).get()});

    Duel slow(rig_, "days_per_turn: 14", "night_raid");
    slow.begin();
    slow.play_until_turn(3);
    slow.first->say("For everybody");
    slow.second->say("For our side", true);
    note("over_days", {slow.first.get(), slow.second.get(),
                       host.enter(slow.room.room_id(), slow.room.invitation()).get()});

    Duel over(rig_, "", "night_raid");
    over.begin();
    over.play_until_turn(100);
    note("finished", {over.first.get(), over.second.get()});
    notes_["replay"] = hex_of(over.second->ask("replay { side: TEAM_PLAYER }").replay());
  }

  // One is over, so that there are ratings to move.
  void play_rated_games() {
    Guest one(rig_, "One");
    Guest other(rig_, "Other");
    EXPECT_EQ(one.enrol("诸葛亮", "eight formations"), "");
    std::string room_id = match_up(one, other, "scenario_id: 'night_raid' daily: true");
    for (const bool over : {true, false}) {
      const auto first = one.enter(room_id);
      const auto second = other.enter(room_id);
      obey(*first, end_phase);
      obey(*second, end_phase);
      if (over) {
        obey(*second, "battle { resign {} }");
        obey(*first, "table { rematch {} }");
        obey(*second, "table { rematch {} }");
        room_id = second->table().rematch_room_id();
      } else {
        note("rated", {first.get(), second.get()});
      }
    }
    notes_["member"] = {{"name", "诸葛亮"},
                        {"password", "eight formations"},
                        {"games", hex_of(one.ask("list_games {}").games())},
                        {"profile", hex_of(one.ask("get_profile {}").profile())}};
  }

  void play_with_clocks() {
    Duel& live = live_.emplace(rig_, "bank { seconds: 10800 increment_seconds: 5 }");
    live.begin();
    rig_.pass_seconds(3);
    live.play_until_turn(2);
  }

  // It stays in the journal's tail.
  void send_the_last_command() {
    Client& player = *live_->first;
    player.catch_up();
    const v1::ClientMessage last =
        player.prepare(text_as<v1::Command>("battle { wait { unit_id: 1 } }"));
    notes_["last_command"] = {{"instance", player.hello().instance()},
                              {"request", last.ShortDebugString()},
                              {"result", hex_of(player.ask(last).result())}};
    note("live", {live_->first.get(), live_->second.get()});
  }

  void win_and_be_cut_short() {
    std::deque<Party> parties;
    for (const char* game : {"months_due", "letter_due"}) {
      Party& party = parties.emplace_back(rig_);
      party.march();
      party.fight([](const battle::State& next) { return next.flow.winner.has_value(); });
      notes_[game] = {{"room_id", party.room.room_id()}, {"token", party.host.hello().token()}};
    }
    send_the_last_command();
    rig_.settle();
    strike_the_last_blow(parties[0], "SELECT count(*) FROM save WHERE months_due");
    strike_the_last_blow(parties[1], "SELECT count(*) FROM outbox");
    EXPECT_EQ(rig_.sql("SELECT count(*) FROM save WHERE months_due"), "1");
    const std::string& id = live_->room.room_id();
    EXPECT_LT(std::stoul(rig_.sql("SELECT commands FROM battle WHERE id = '" + id + "'")),
              storage::Archive(rig_.database()).battle(id).entries.size())
        << "the last command has been folded";
  }

  void strike_the_last_blow(Party& party, const std::string& until_one) {
    Client& victor = number_of(party.withheld->seat) == 0 ? *party.host_field : *party.ally_field;
    v1::Command blow;
    *blow.mutable_battle() = codec::encode_order(party.withheld->order);
    victor.link().to_server(victor.prepare(blow));
    while (rig_.sql(until_one) != "1") {
      if (!rig_.step()) throw std::runtime_error("it never came to " + until_one);
    }
  }

  Rig rig_{1, content()};
  std::optional<Duel> live_;
  json notes_;
};

}  // namespace
}  // namespace guandu::test

int main(int argc, char** argv) {
  if (argc != 2) {
    fmt::print(stderr, "Usage: record_games FOLDER\n");
    return 2;
  }
  guandu::test::Recorder().record(argv[1]);
  return testing::Test::HasFailure() ? 1 : 0;
}
