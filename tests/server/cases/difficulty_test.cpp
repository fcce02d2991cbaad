#include <gmock/gmock.h>

#include "shared/ai/planner.hpp"
#include "shared/battle/play.hpp"
#include "tests/server/rig/duel.hpp"
#include "tests/server/rig/party.hpp"

namespace guandu::test {
namespace {

// Unspecified unless the computer has that seat.
v1::Difficulty difficulty_at(Client& field, std::uint32_t number) {
  field.catch_up();
  for (const v1::Seat& seat : field.battle().seating().taken()) {
    if (seat.number() == number) return seat.difficulty();
  }
  return v1::DIFFICULTY_UNSPECIFIED;
}

bool would_come_to(battle::State state, ai::Level level, const battle::State& outcome) {
  const SeatId own = first_seat_of(Team::player);
  EXPECT_TRUE(battle::play(state, {own, state.flow.decision_of(Team::player), battle::EndPhase{}}));
  for (const battle::Command& command : ai::plan_turn(state, first_seat_of(Team::enemy), level)) {
    EXPECT_TRUE(battle::play(state, command));
  }
  return state.units == outcome.units;
}

// Passes, with a restart before each turn, until at most one level explains the computer's moves.
std::vector<ai::Level> levels_played(Rig& rig, Client& field) {
  std::vector levels{ai::Level::easy, ai::Level::normal, ai::Level::hard};
  field.catch_up();
  EXPECT_EQ(field.command("battle { end_phase {} }"), "");
  while (levels.size() > 1) {
    rig.crash();
    field.catch_up();
    const battle::State before = stored_battle(rig, field.room_id());
    if (!field.command("battle { end_phase {} }").empty()) break;
    field.catch_up();
    const battle::State after = stored_battle(rig, field.room_id());
    std::erase_if(levels, [&](ai::Level level) { return !would_come_to(before, level, after); });
  }
  return levels;
}

TEST(Difficulty, TheComputerPlaysAtTheLevelAskedForAndOtherwiseAtNormal) {
  for (const auto& [asked, level] : {std::pair{"DIFFICULTY_EASY", ai::Level::easy},
                                     {"DIFFICULTY_UNSPECIFIED", ai::Level::normal},
                                     {"DIFFICULTY_HARD", ai::Level::hard}}) {
    Rig rig;
    Guest guest(rig, "Ana");
    const v1::ServerMessage answer =
        guest.ask(std::string("create_skirmish { request_key: 'k' scenario_id: 'guandu_plain' "
                              "against_computer: true difficulty: ") +
                  asked + " }");
    EXPECT_EQ(levels_played(rig, *guest.enter(answer.room().room_id())), std::vector{level})
        << asked;
  }
}

TEST(Difficulty, TheHostSetsEachComputersSeatAndARematchKeepsThem) {
  Rig rig;
  Guest ana(rig, "Ana");
  const auto field = ana.enter(ana.host("seats_per_side: 2").room().room_id());
  const auto seat = [&](const std::string& request) {
    return field->command("table { seat_computer { " + request + " } }");
  };
  EXPECT_EQ(seat("seat: 1"), "");
  EXPECT_EQ(seat("seat: 4 difficulty: DIFFICULTY_HARD"), "");
  EXPECT_EQ(seat("seat: 5 difficulty: DIFFICULTY_HARD"), "");
  EXPECT_EQ(seat("seat: 5 difficulty: DIFFICULTY_EASY"), "");
  EXPECT_EQ(seat("seat: 5 difficulty: 4"), "bad_settings");
  EXPECT_EQ(seat("seat: 0 difficulty: DIFFICULTY_EASY"), "no_free_seat");
  field->catch_up();
  ASSERT_EQ(field->command("battle { end_phase {} }"), "");
  field->catch_up();
  EXPECT_EQ(seat("seat: 4 difficulty: DIFFICULTY_EASY"), "wrong_stage");
  ASSERT_EQ(field->command("battle { resign {} }"), "");
  ASSERT_EQ(field->command("table { rematch {} }"), "");
  field->catch_up();

  const auto rematch = ana.enter(field->table().rematch_room_id());
  EXPECT_EQ(difficulty_at(*rematch, 0), v1::DIFFICULTY_HARD);
  EXPECT_EQ(difficulty_at(*rematch, 1), v1::DIFFICULTY_EASY);
  EXPECT_EQ(difficulty_at(*rematch, 5), v1::DIFFICULTY_NORMAL);
}

TEST(Difficulty, ASavesIsChosenWhenItIsMade) {
  Rig rig;
  Guest guest(rig, "Ana");
  const std::string request = "create_save { request_key: 'k' campaign_id: 'cao_cao_campaign' ";
  EXPECT_EQ(guest.refusal_of(request + "difficulty: -1 }"), "bad_settings");
  const auto camp =
      guest.enter(guest.ask(request + "difficulty: DIFFICULTY_EASY }").room().room_id());
  camp->catch_up();
  EXPECT_EQ(camp->save().info().difficulty(), v1::DIFFICULTY_EASY);
}

TEST(Difficulty, ASavesIsChangedByItsHostInCampAndGoesIntoBattle) {
  Rig rig;
  Party party(rig);
  const std::string harden = "save { set_difficulty { difficulty: DIFFICULTY_HARD } }";
  EXPECT_EQ(party.host_camp->save().info().difficulty(), v1::DIFFICULTY_NORMAL);
  EXPECT_EQ(party.ally_camp->command(harden), "host_only");
  EXPECT_EQ(party.host_camp->command("save { set_difficulty { difficulty: 7 } }"), "bad_settings");
  ASSERT_EQ(party.host_camp->command(harden), "");
  rig.crash();
  party.ally_camp->catch_up();
  EXPECT_EQ(party.ally_camp->save().info().difficulty(), v1::DIFFICULTY_HARD);
  EXPECT_EQ(rig.sql("SELECT difficulty FROM save"), "hard");

  party.march();
  EXPECT_EQ(party.host_camp->command(harden), "battle_in_progress");
  // The battle's seats are made anew whenever the party changes.
  ASSERT_EQ(party.ally_camp->command("leave_seat {}"), "");
  EXPECT_EQ(difficulty_at(*party.host_field, 4), v1::DIFFICULTY_HARD);
  EXPECT_EQ(party.host_field->battle().seating().taken_size(), 2);
}

}  // namespace
}  // namespace guandu::test
