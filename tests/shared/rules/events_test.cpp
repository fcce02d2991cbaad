#include <gmock/gmock.h>

#include "tests/shared/fixtures/field.hpp"

namespace guandu::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Trigger, BattleStartComesBeforeDeploymentAndBattleBeginAfterIt) {
  Field field("A.b");
  field.on(at_turn(1), LogAction{"turn"});
  field.on({TriggerKind::battle_begin}, LogAction{"begin"});
  field.on({TriggerKind::battle_start}, LogAction{"start"});
  Game game = field.open();
  EXPECT_THAT(game.story(), ElementsAre("start"));
  game.end_phase();
  EXPECT_THAT(game.story(), ElementsAre("start", "begin", "turn"));
}

TEST(Trigger, TurnStartNeedsItsTurnAndItsTeam) {
  Field field("A.b");
  field.on(at_turn(2, Team::enemy), LogAction{"now"});
  Game game = field.start();
  game.end_turn();
  EXPECT_THAT(game.story(), IsEmpty());
  game.end_phase();
  EXPECT_THAT(game.story(), ElementsAre("now"));
}

TEST(Trigger, FiresAgainOnlyIfNotOnce) {
  Field field("A.b");
  field.on({TriggerKind::turn_start}, LogAction{"once"});
  field.on({TriggerKind::turn_start}, LogAction{"again"}).once = false;
  Game game = field.start();
  game.end_turn();
  EXPECT_THAT(game.story(), ElementsAre("once", "again", "again"));
}

TEST(Trigger, OfATileFiresForAUnitThatStopsOnItOrWalksOverIt) {
  for (const auto& [x, fires] : {std::pair{1, false}, {2, true}, {3, true}}) {
    Field field("A...b");
    field.on(on_entering({2, 0}), LogAction{"halt"});
    Game game = field.start();
    game.move('A', {x, 0});
    EXPECT_EQ(game.story().size(), fires ? 1U : 0U) << x;
  }
}

TEST(Trigger, OfATileIgnoresAUnitThatIsPlacedOnItOrLeavesIt) {
  Field field("A..b");
  field.scenario.formation = {{0, 0}, {1, 0}};
  field.on(on_entering({1, 0}), LogAction{"halt"});
  Game game = field.open();
  game.place('A', {1, 0});
  game.end_phase();
  game.move('A', {2, 0});
  EXPECT_THAT(game.story(), IsEmpty());
}

TEST(Trigger, OfATileCanBeLimitedByTeamUnitOrOfficer) {
  Field field("AB...c");
  field['A'].officer_id = "cao";
  field.on(on_entering({2, 0}, {.team = Team::enemy}), LogAction{"team"});
  field.on(on_entering({2, 0}, {.officer_ids = {"cao"}}), LogAction{"officer"});
  field.on(on_entering({2, 0}, {.unit_ids = {"B"}}), LogAction{"unit"});
  Game game = field.start();
  game.move('B', {3, 0});
  EXPECT_THAT(game.story(), ElementsAre("unit"));
  game.move('A', {2, 0});
  EXPECT_THAT(game.story(), ElementsAre("unit", "officer"));
}

TEST(Trigger, OfTilesFireInTheOrderThatTheyAreWalkedOver) {
  Field field("A...b");
  field.on(on_entering({3, 0}), LogAction{"far"});
  field.on(on_entering({1, 0}), LogAction{"near"});
  Game game = field.start();
  game.move('A', {3, 0});
  EXPECT_THAT(game.story(), ElementsAre("near", "far"));
}

TEST(Trigger, NeedsEveryOneOfItsFlagsToMatchExactly) {
  const auto fires_with = [](Flags held) {
    Field field("A.b");
    field.setup.origin.flags = std::move(held);
    field.on(at_turn(1), LogAction{"yes"}).when.campaign_flags = {{"bold", true}, {"gates", 2}};
    return !field.start().story().empty();
  };
  EXPECT_TRUE(fires_with({{"bold", true}, {"gates", 2}, {"other", true}}));
  EXPECT_FALSE(fires_with({{"bold", true}}));
  EXPECT_FALSE(fires_with({{"bold", false}, {"gates", 2}}));
  EXPECT_FALSE(fires_with({{"bold", true}, {"gates", 3}}));
}

TEST(Flags, ThatWereNeverSetCountAsFalse) {
  EXPECT_TRUE(flags_match({{"bold", false}}, {}));
  EXPECT_FALSE(flags_match({{"bold", false}}, {{"bold", true}}));
}

TEST(Action, LogAndDialogueAreToldInOrder) {
  Field field("A.b");
  field.on(at_turn(1), LogAction{"Drums."})
      .actions.emplace_back(DialogueAction{{{"Scout", "Riders!"}, {"Cao Cao", "How many?"}}});
  EXPECT_THAT(field.start().cues<battle::StoryLine>(),
              ElementsAre(battle::StoryLine{1, {"", "Drums."}, false},
                          battle::StoryLine{2, {"Scout", "Riders!"}, true},
                          battle::StoryLine{3, {"Cao Cao", "How many?"}, true}));
}

TEST(Action, SetObjectiveReplacesOnlyTheTextThatItGives) {
  Field field("A.b");
  field.scenario.victory_objective = "Win.";
  field.scenario.defeat_objective = "Lose.";
  field.on(at_turn(1), ObjectiveAction{.victory = "Flee."});
  const battle::Story story = field.start().state.story;
  EXPECT_EQ(story.victory_objective, "Flee.");
  EXPECT_EQ(story.defeat_objective, "Lose.");
}

TEST(Spawn, MakesTheSameUnitAsADeploymentWould) {
  Field field("A.b");
  field['b'].officer_id = "cao";
  field['b'].level = 3;
  Deployment twin = field['b'];
  twin.unit_id = "c";
  twin.position = {1, 0};
  field.on(at_turn(1), SpawnAction{{twin}});
  const Game game = field.start();
  EXPECT_EQ(game['c'].ability, game['b'].ability);
  EXPECT_EQ(game.hp('c'), 38);
}

TEST(Spawn, IsSkippedForATakenIdOrAnOccupiedOutlyingOrImpassableCell) {
  for (const Deployment& hopeless :
       {soldier('b', {1, 0}), soldier('c', {0, 0}), soldier('c', {9, 0}), soldier('c', {0, -1}),
        soldier('c', {2, 0})}) {
    Field field("A.~.b");
    field.on(at_turn(1), SpawnAction{{hopeless, soldier('d', {3, 0})}});
    const Game game = field.start();
    EXPECT_EQ(game.state.units.size(), 3U);
    EXPECT_TRUE(game['d'].fielded());
  }
}

TEST(Spawn, DoesNotBringBackTheDefeated) {
  Field field("Ab.c");
  field['b'].base[Stat::hp] = 1;
  field.on(at_turn(2), SpawnAction{{soldier('b', {2, 0})}});
  Game game = duel(field, {true});
  game.end_turn();
  EXPECT_EQ(game.view().unit_at({2, 0}), nullptr);
}

TEST(Spawn, OfABoatNeedsWater) {
  Field field("A.~b");
  Deployment afloat = soldier('c', {2, 0});
  Deployment aground = soldier('d', {1, 0});
  afloat.overrides.move_type = aground.overrides.move_type = "water";
  field.on(at_turn(1), SpawnAction{{afloat, aground}});
  const Game game = field.start();
  EXPECT_NE(game.id('c'), UnitId::none);
  EXPECT_EQ(game.id('d'), UnitId::none);
}

TEST(Spawn, InItsOwnTeamsPhaseWaitsForTheNext) {
  Field field("A.b");
  field.on(at_turn(1, Team::enemy), SpawnAction{{soldier('c', {1, 0})}});
  Game game = field.start();
  game.end_phase();
  EXPECT_EQ(game.attack('c', 'A').rejection(), Rejection::already_acted);
  game.end_phase();
  game.end_phase();
  EXPECT_EQ(game.attack('c', 'A').rejection(), allowed);
}

TEST(Spawn, InTheOtherTeamsPhaseActsAsSoonAsItsOwnComes) {
  Field field("A...b");
  field.on(on_entering({1, 0}), SpawnAction{{soldier('c', {2, 0})}});
  Game game = field.start();
  game.move('A', {1, 0});
  game.end_phase();
  EXPECT_EQ(game.attack('c', 'A').rejection(), allowed);
}

TEST(Spawn, BeforeTheFirstPhaseActsInIt) {
  Field field("A.b");
  field.on({TriggerKind::battle_begin}, SpawnAction{{soldier('C', {1, 0})}});
  EXPECT_EQ(field.start().attack('C', 'b').rejection(), allowed);
}

TEST(Spawn, GoesToASeatThatIsInPlay) {
  Field field("A.b");
  field.setup.party = {guest_seat};
  field.on(at_turn(1), SpawnAction{{soldier('C', {1, 0})}});
  EXPECT_EQ(field.start()['C'].status.seat, guest_seat);
}

Field with_frail_foes(const char* board) {
  Field field(board);
  field.make_every_blow_land();
  field['b'].base[Stat::hp] = field['c'].base[Stat::hp] = 1;
  return field;
}

TEST(Trigger, AFallFiresOnceForAnyOfThoseNamedAndOnceForAllOfThem) {
  Field field = with_frail_foes("bAc#d");
  const UnitFilter pair{.unit_ids = {"b", "c"}};
  field.on({TriggerKind::any_unit_defeated, pair}, LogAction{"one"}).once = false;
  field.on({TriggerKind::all_units_defeated, pair}, LogAction{"both"});
  field.on({TriggerKind::all_units_defeated, {.unit_ids = {"absent"}}}, LogAction{"nobody"});
  Game game = field.start();
  EXPECT_THAT(game.story(), IsEmpty());
  game.attack('A', 'b');
  EXPECT_THAT(game.story(), ElementsAre("one"));
  game.end_turn();
  game.attack('A', 'c');
  EXPECT_THAT(game.story(), ElementsAre("one", "both"));
}

TEST(Trigger, ThoseWhomTheLastFallBringsKeepTheBattleGoing) {
  Field field = with_frail_foes("bA.c");
  field['c'].team = Team::player;
  field.on({TriggerKind::all_units_defeated, {.team = Team::enemy}},
           SpawnAction{{soldier('d', {2, 0})}});
  Game game = field.start();
  game.attack('A', 'b');
  EXPECT_EQ(game.winner(), std::nullopt);
  EXPECT_TRUE(game['d'].fielded());
}

TEST(Hazard, TakesAShareOfTheHpOfThoseOnItsCellsAndLeavesOne) {
  Field field("AB.cd");
  field.on(at_turn(2), HazardAction{"Fire", {{0, 0}, {1, 0}, {2, 0}, {3, 0}}, 40});
  Game game = field.start();
  game.status('B').hp = 5;
  game.end_turn();
  EXPECT_EQ(std::tuple(game.hp('A'), game.hp('B'), game.hp('c'), game.hp('d')),
            std::tuple(18, 1, 18, 30));
  EXPECT_EQ(game.cues<battle::Unleashed>().at(0).cells.size(), 4U);
}

TEST(Hazard, MayBeForOneTeamAndTellsNothingOfWhomItHurtInTheFog) {
  Field field("A.........b");
  field.scenario.rules.fog = true;
  field.on(at_turn(2), HazardAction{"Fire", {{0, 0}, {10, 0}}, 50, Team::enemy});
  Game game = field.start();
  game.end_turn();
  EXPECT_EQ(std::tuple(game.hp('A'), game.hp('b')), std::tuple(30, 15));
  EXPECT_THAT(game.cues<battle::Affected>(Team::player), IsEmpty());
  EXPECT_EQ(game.cues<battle::Affected>(Team::enemy).size(), 1U);
}

}  // namespace
}  // namespace guandu::test
