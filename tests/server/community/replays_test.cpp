#include <gmock/gmock.h>

#include "clients/sdk/view.hpp"
#include "server/admin/rerun.hpp"
#include "tests/server/rig/duel.hpp"
#include "tests/support/same.hpp"

namespace guandu::test {
namespace {

// Without what a replay leaves out.
v1::BattleView field_of(v1::BattleView view) {
  view.clear_table();
  view.clear_seating();
  view.clear_info();
  return view;
}

struct Moment {
  v1::BattleView field;
  std::string cues;
};
using Moments = std::map<std::uint32_t, Moment>;

void add_moment(Moments& moments, v1::BattleView& view, const v1::Diff& diff) {
  sdk::apply(view, diff.battle());
  Moment& moment = moments[diff.version()] = {field_of(view)};
  for (const v1::Cue& cue : diff.cues()) moment.cues += cue.ShortDebugString();
}

// By version, since the last snapshot.
Moments as_lived(const Client& client) {
  Moments moments;
  v1::BattleView view;
  for (const v1::ServerMessage& message : client.received()) {
    if (message.has_diff()) add_moment(moments, view, message.diff());
    if (!message.has_snapshot()) continue;
    view = message.snapshot().battle();
    moments = {{message.snapshot().version(), {field_of(view)}}};
  }
  return moments;
}

v1::ServerMessage replay_from(Client& client, const std::string& side, std::uint32_t version) {
  return client.ask("replay { side: " + side + " from_version: " + std::to_string(version) + " }");
}

Moments as_replayed(Client& client, const std::string& side) {
  Moments moments;
  for (std::uint32_t from = 0;;) {
    const v1::Replay replay = replay_from(client, side, from).replay();
    v1::BattleView view = replay.start().battle();
    for (const v1::Diff& diff : replay.diffs()) add_moment(moments, view, diff);
    if (replay.end_version() == replay.last_version()) return moments;
    from = replay.end_version();
  }
}

void expect_replayed_as_lived(const Moments& replayed, const Moments& lived) {
  const v1::BattleView* before = nullptr;
  for (const auto& [version, moment] : lived) {
    const auto found = replayed.find(version);
    if (found != replayed.end()) {
      ASSERT_TRUE(same(found->second.field, moment.field)) << version;
      ASSERT_EQ(found->second.cues, moment.cues) << version;
    } else if (before != nullptr) {
      ASSERT_TRUE(same(*before, moment.field) && moment.cues.empty()) << version << " is missing";
    }
    before = &moment.field;
  }
}

struct Replays : testing::Test {
  Replays() { game.begin(); }

  Rig rig;
  Duel game{rig, "listed: true", "night_raid"};
  Guest cy{rig, "Cy"};
  std::unique_ptr<Client> onlooker = cy.enter(game.room.room_id());
};

TEST_F(Replays, ShowAnybodyWhatEachSideSawEvenAfterTheContentHasChanged) {
  game.play_until_turn(100);
  ASSERT_EQ(game.table().ending(), v1::ENDING_FOUGHT);
  const std::map<std::string, Moments> lived{{"TEAM_PLAYER", as_lived(*game.first)},
                                             {"TEAM_ENEMY", as_lived(*game.second)},
                                             {"TEAM_UNSPECIFIED", as_lived(*onlooker)}};
  pack::Files files = small_pack_files();
  files.erase("scenarios/night_raid.json");
  rig.change_content(files);
  rig.crash();
  for (const auto& [side, moments] : lived) {
    SCOPED_TRACE(side);
    EXPECT_GT(moments.size(), side == "TEAM_UNSPECIFIED" ? 8U : 50U);
    expect_replayed_as_lived(as_replayed(*onlooker, side), moments);
  }
}

TEST_F(Replays, SeekToTheStartOfAnyTurn) {
  game.play_until_turn(4);
  const Moments lived = as_lived(*game.first);
  const v1::Replay whole = replay_from(*game.first, "TEAM_PLAYER", 0).replay();
  ASSERT_EQ(whole.turns_size(), 4);
  for (const v1::TurnMark& mark : whole.turns()) {
    const v1::Snapshot start =
        replay_from(*game.first, "TEAM_PLAYER", mark.version()).replay().start();
    EXPECT_EQ(start.battle().flow().turn(), mark.turn());
    EXPECT_EQ(start.battle().seating().taken(1).account().name(), "Bo");
    EXPECT_TRUE(same(field_of(start.battle()), lived.at(mark.version()).field));
  }
  const v1::Replay beyond = replay_from(*game.first, "TEAM_PLAYER", 1'000'000).replay();
  EXPECT_EQ(beyond.start().version(), game.first->view().version());
  EXPECT_EQ(beyond.diffs_size(), 0);
}

TEST_F(Replays, TheMissedTurnRunsFromOnesOwnLastOrderEvenAfterTheNextHasBegun) {
  game.play_until_turn(3);
  ASSERT_EQ(game.first->command("battle { wait { unit_id: 1 } }"), "");
  const v1::Replay missed = game.first->ask("replay { missed: true }").replay();
  EXPECT_EQ(missed.start().battle().flow().turn(), 2);
  EXPECT_EQ(missed.start().battle().flow().acting(), v1::TEAM_ENEMY);
  EXPECT_EQ(replay_from(*game.first, "TEAM_PLAYER", missed.start().version() - 1)
                .replay()
                .start()
                .battle()
                .flow()
                .acting(),
            v1::TEAM_PLAYER);
  v1::BattleView view = missed.start().battle();
  for (const v1::Diff& diff : missed.diffs()) sdk::apply(view, diff.battle());
  EXPECT_TRUE(same(field_of(view), field_of(game.first->battle())));
}

TEST_F(Replays, OfALiveFogGameTellAnOnlookerOnlyTheGroundAndTheTurn) {
  game.play_until_turn(4);
  ASSERT_EQ(game.flow().stage(), v1::STAGE_FIGHTING);
  EXPECT_EQ(replay_from(*onlooker, "TEAM_PLAYER", 0).error().code(), "battle_not_over");
  EXPECT_EQ(replay_from(*game.second, "TEAM_PLAYER", 0).error().code(), "battle_not_over");
  for (const Moments& moments : {as_lived(*onlooker), as_replayed(*onlooker, "TEAM_UNSPECIFIED")}) {
    EXPECT_GT(moments.size(), 5U);
    for (const auto& [version, moment] : moments) {
      v1::BattleView rest = moment.field;
      rest.clear_board();
      rest.clear_story();
      rest.mutable_flow()->clear_ended_seats();
      rest.mutable_flow()->clear_stage();
      rest.mutable_flow()->clear_turn();
      rest.mutable_flow()->clear_acting();
      EXPECT_EQ(rest.ShortDebugString(), "flow { } inventory { } objects { }");
      EXPECT_THAT(moment.cues,
                  testing::AnyOf("", testing::MatchesRegex("phase_began \\{[^{]*\\}")));
    }
  }
}

TEST_F(Replays, AskedForInAFloodAreRefusedAndLeaveRoomForOthers) {
  for (int count = 0; count < 40; ++count) {
    onlooker->link().to_server(text_as<v1::ClientMessage>("replay {}"));
  }
  EXPECT_TRUE(game.first->ask("replay {}").has_replay());
  EXPECT_EQ(cy.enrol("Cy", "long enough"), "");
  rig.settle();
  EXPECT_EQ(onlooker->latest(v1::ServerMessage::kError).error().code(), "rate_limited");
  EXPECT_TRUE(onlooker->ask("replay {}").has_replay());
}

TEST(Eliminated, APlayerOfALiveFogGameKeepsItsSidesViewAndGetsNoOther) {
  Rig rig;
  Duel game(rig, "seats_per_side: 2", "night_raid");
  Guest cy(rig, "Cy");
  const auto teammate = cy.sit_down(game.room);
  ASSERT_EQ(game.first->command("table { seat_computer { seat: 5 } }"), "");
  ASSERT_EQ(teammate->command("battle { end_phase {} }"), "");
  game.begin();
  const v1::BattleView before = game.first->battle();
  for (const v1::Unit& unit : before.units()) {
    game.first->command("battle { hand_over { unit_id: " + std::to_string(unit.id()) +
                        " seat: 0 } }");
  }
  ASSERT_EQ(game.flow().stage(), v1::STAGE_FIGHTING);
  EXPECT_TRUE(same(teammate->battle(), game.first->battle()));
  EXPECT_EQ(replay_from(*teammate, "TEAM_ENEMY", 0).error().code(), "battle_not_over");
  ASSERT_EQ(teammate->command("leave_seat {}"), "");
  EXPECT_EQ(teammate->battle().info().viewer(), v1::TEAM_PLAYER);
  ASSERT_EQ(teammate->command("take_seat { number: 5 }"), "");
  EXPECT_EQ(teammate->battle().info().viewer(), v1::TEAM_PLAYER);
}

TEST_F(Replays, RunningTheJournalAgainFindsTheFirstEntryThatDiffers) {
  game.play_until_turn(100);
  const admin::Rerun clean = admin::rerun(rig.database());
  EXPECT_THAT(clean.divergences, testing::IsEmpty());
  EXPECT_EQ(std::to_string(clean.commands), rig.sql("SELECT commands FROM battle"));

  // With another seed, some blow lands that missed.
  const std::string seed = rig.sql("SELECT instr(opening, x'1210') + 2 FROM battle");
  rig.sql("UPDATE battle SET opening = CAST(substr(opening, 1, " + seed +
          " - 1) || x'77' || substr(opening, " + seed + " + 1) AS BLOB)");
  const admin::Rerun altered = admin::rerun(rig.database(), {game.room.room_id(), "nothing"});
  ASSERT_EQ(altered.divergences.size(), 2U);
  EXPECT_EQ(altered.divergences[0].entry, altered.commands + 1);
  EXPECT_GT(altered.divergences[0].entry, 5U);
  EXPECT_THAT(altered.divergences[0].what, testing::HasSubstr("units["));
  EXPECT_EQ(altered.divergences[1].what, "there is no such battle");
}

}  // namespace
}  // namespace guandu::test
