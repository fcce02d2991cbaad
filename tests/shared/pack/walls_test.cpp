// Rooms, openings, walls, spawn cells and exits.
#include <gmock/gmock.h>

#include "sample.hpp"
#include "shared/grid/paths.hpp"

namespace guandu::test {
namespace {

using testing::ElementsAre;

// Two rooms of three by three, with a door between them and an exit in the far corner.
Sample two_rooms() {
  return Sample().put(duel_file, R"({
    "id": "duel", "mode": "skirmish",
    "rules": {"stealth": true, "turn_order": "ctr"},
    "conditions": {"victory": {"team": "player", "type": "all_units_escaped"}},
    "map": {
      "rows": ["GGGGGG", "GGGGGG", "GGGGGG"], "exits": [[5, 2]], "openings": [[[2, 1], [3, 1]]],
      "rooms": [{"id": "west", "rect": [0, 0, 3, 3]}, {"id": "east", "rect": [3, 0, 3, 3]}]
    },
    "deployments": [
      {"unit_id": "runner", "team": "player", "class_id": "levy", "pos": [0, 0]},
      {"unit_id": "keeper", "team": "enemy", "class_id": "levy", "pos": [5, 1], "facing": "west"}
    ]})");
}

Sample without_door() { return two_rooms().drop(duel_file, "/map/openings"); }

std::size_t count_walls(const Sample& sample) {
  const Map map = sample.load().pack->scenarios.at("duel").map;
  std::set<std::pair<Cell, Cell>> edges;
  for (const Cell cell : cells_around({}, {0, 99}, map.cells.width(), map.cells.height())) {
    for (const Facing side : all_facings) {
      if (map.barriers.has_wall(cell, side))
        edges.insert(std::minmax({cell, ahead_of(cell, side)}));
    }
  }
  return edges.size();
}

TEST(Rooms, TwoOfThreeByThreeHaveTwentyWallsAndOneMoreWithoutTheirOpening) {
  EXPECT_TRUE(two_rooms().is_clean());
  EXPECT_EQ(count_walls(two_rooms()), 20U);
  EXPECT_EQ(count_walls(without_door()), 21U);
  EXPECT_EQ(count_walls(two_rooms().set(duel_file, "/map/walls", "[[[0, 0], [0, 1]]]")), 21U);
}

TEST(Rooms, AWalkGoesRoundByTheOpening) {
  const Map map = two_rooms().pack()->scenarios.at("duel").map;
  const std::array start{Cell{2, 0}};
  EXPECT_EQ(Paths(entry_costs(map, "foot"), map.barriers, start).cost_to({3, 0}), 3);
}

TEST(Rooms, WhatLiesInNoneIsVoidAndWalledOff) {
  const Map map = Sample().pack()->scenarios.at("yard").map;
  EXPECT_FALSE(map.has({6, 0}));
  EXPECT_TRUE(map.has({6, 1}));
  EXPECT_TRUE(map.barriers.has_wall({6, 1}, Facing::north));
  EXPECT_FALSE(map.barriers.has_wall({5, 2}, Facing::east));
  EXPECT_TRUE(map.barriers.has_wall({4, 0}, Facing::west));
}

TEST(Rooms, AMapWithoutAnyHasNoVoidAndOnlyTheWallsItLists) {
  const Sample sample = Sample().set(duel_file, "/map/rows/1", R"("GGG")");
  EXPECT_EQ(count_walls(sample), 0U);
  EXPECT_EQ(count_walls(Sample(sample).set(duel_file, "/map/rooms", "[]")), 0U);
  EXPECT_EQ(count_walls(Sample(sample).set(duel_file, "/map/walls", "[[[1, 0], [0, 0]]]")), 1U);
}

TEST(Rooms, CannotOverlap) {
  EXPECT_TRUE(yard_with("/map/rooms/0/rect", "[0, 0, 3, 3]")
                  .fails("map.rooms[1].rect", "`shed` and `court` overlap at [2, 0]"));
  EXPECT_TRUE(yard_with("/map/rooms/2/cells/2", "[5, 1]").fails("map.rooms[2].cells", "overlap"));
}

TEST(Rooms, LieOnTheMap) {
  EXPECT_TRUE(
      yard_with("/map/rooms/1/rect", "[2, 0, 6, 3]").fails("map.rooms[1].rect", "reaches [7, 2]"));
  EXPECT_TRUE(yard_with("/map/rooms/2/cells/0", "[7, 1]")
                  .fails("map.rooms[2].cells[0]", "outside the map"));
}

TEST(Rooms, HaveAnIdOfTheirOwnAndOneOutline) {
  EXPECT_TRUE(yard_with("/map/rooms/1/id", R"("shed")").fails("map.rooms[1].id", "duplicate room"));
  EXPECT_TRUE(yard_with("/map/rooms/0/cells", "[[0, 0]]").fails("map.rooms[0].cells", "not both"));
  EXPECT_TRUE(
      Sample().drop(yard_file, "/map/rooms/0/rect").fails("map.rooms[0]", "needs a `rect`"));
  EXPECT_TRUE(yard_with("/map/rooms/2/cells", "[]").fails("map.rooms[2].cells", "at least one"));
  EXPECT_TRUE(yard_with("/map/rooms/0/rect", "[0, 0, 2]").fails("map.rooms[0].rect", "width"));
  EXPECT_TRUE(yard_with("/map/rooms/0/rect/2", "0").fails("map.rooms[0].rect[2]", "from 1 to"));
}

TEST(Edges, LieBetweenNeighbours) {
  for (const char* pair : {"[[1, 1], [2, 2]]", "[[1, 1], [3, 1]]", "[[1, 1], [1, 1]]"}) {
    EXPECT_TRUE(yard_with("/map/walls/0", pair).fails("map.walls[0]", "not adjacent"));
    EXPECT_TRUE(yard_with("/map/openings/0", pair).fails("map.openings[0]", "not adjacent"));
  }
  EXPECT_TRUE(yard_with("/map/walls/0", "[3, 0]").fails("map.walls[0]", "[[x, y], [x, y]]"));
  EXPECT_TRUE(yard_with("/map/walls/0", "[[0, 0], [-1, 0]]").fails("map.walls[0][1]", "outside"));
}

TEST(Edges, AnOpeningJoinsTwoDifferentRooms) {
  EXPECT_TRUE(
      yard_with("/map/openings/0", "[[0, 1], [1, 1]]").fails("map.openings[0]", "both in `shed`"));
  EXPECT_TRUE(yard_with("/map/openings/1", "[[5, 0], [6, 0]]")
                  .fails("map.openings[1]", "[6, 0] is in no room"));
  EXPECT_TRUE(Sample().drop(yard_file, "/map/rooms").fails("map.openings", "has no `rooms`"));
}

TEST(Edges, NoneIsBothWallAndOpeningWhicheverWayItIsWritten) {
  EXPECT_TRUE(yard_with("/map/walls/1", "[[2, 1], [1, 1]]").fails("map.walls[1]", "in both"));
}

TEST(Edges, OneThatAddsNothingIsAWarning) {
  EXPECT_TRUE(yard_with("/map/walls/1", "[[4, 0], [3, 0]]").warns("map.walls[1]", "listed twice"));
  EXPECT_TRUE(two_rooms()
                  .set(duel_file, "/map/rooms/0/rect", "[0, 0, 3, 2]")
                  .set(duel_file, "/map/walls", "[[[0, 2], [1, 2]]]")
                  .warns("map.walls[0]", "neither cell is in a room"));
}

TEST(Void, HoldsNothing) {
  for (const auto& [pointer, path] :
       std::map<std::string, std::string>{{"/deployments/1/pos", "deployments[1].pos"},
                                          {"/map/exits/0", "map.exits[0]"},
                                          {"/map/spawns/enemy/0", "map.spawns.enemy[0]"},
                                          {"/patrols/0/nodes/1/pos", "patrols[0].nodes[1].pos"},
                                          {"/ground_items/0/pos", "ground_items[0].pos"},
                                          {"/traps/0/pos", "traps[0].pos"}}) {
    EXPECT_TRUE(yard_with(pointer, "[6, 0]").fails(path, "[6, 0] is void"));
    EXPECT_TRUE(yard_with(pointer, "[7, 0]").fails(path, "outside the map"));
  }
  EXPECT_TRUE(
      yard_with("/formation", R"({"cells": [[6, 0]]})").fails("formation.cells[0]", "void"));
}

TEST(Sight, IsBlockedByTerrainThatSaysSo) {
  const auto sees_past_forest = [](const Sample& sample) {
    return sample.pack()->scenarios.at("ford").map.barriers.has_clear_line({0, 0}, {4, 0});
  };
  EXPECT_TRUE(sees_past_forest(Sample()));
  EXPECT_FALSE(sees_past_forest(Sample().set(terrain_file, "/F/blocks_sight", "true")));
}

TEST(SpawnCells, AreReadInOrderForUnitsWithoutAPosition) {
  const Scenario yard = Sample().pack()->scenarios.at("yard");
  EXPECT_THAT(yard.map.spawns,
              ElementsAre(ElementsAre(Cell{0, 0}, Cell{0, 1}), ElementsAre(Cell{5, 0})));
  EXPECT_EQ(yard.deployments.at(0).position, std::nullopt);
}

TEST(SpawnCells, MustBeEnough) {
  EXPECT_TRUE(Sample().drop(yard_file, "/deployments/1/pos").fails("deployments[2]", "too few"));
  EXPECT_TRUE(yard_with("/deployments/1/pos", "[5, 0]").fails("deployments[2]", "too few"));
  EXPECT_TRUE(yard_with("/map/rows/0", R"("GGGGGWG")").fails("deployments[2]", "too few"));
  EXPECT_TRUE(
      Sample().drop(yard_file, "/map/spawns/enemy").fails("deployments[2]", "`spawns.enemy`"));
}

TEST(SpawnCells, ServeLaterArrivalsAgain) {
  Sample sample = yard_with("/events", R"([{"when": {"type": "turn_start", "turn": 3}, "actions": [
      {"type": "spawn_deployments",
       "deployments": [{"unit_id": "relief", "class_id": "levy", "team": "enemy"}]}]}])");
  EXPECT_TRUE(sample.is_clean());
  EXPECT_TRUE(Sample(sample)
                  .set(yard_file, "/events/0/when", R"({"type": "battle_start"})")
                  .warns("events[0].actions[0].deployments[0]", "too few"));
  EXPECT_TRUE(sample
                  .set(yard_file, "/events/0/actions/0/deployments/1",
                       R"({"unit_id": "second", "class_id": "levy", "team": "enemy"})")
                  .fails("events[0].actions[0].deployments[1]", "too few"));
}

TEST(Exits, AreReadWithTheConditionThatNeedsThem) {
  const Scenario yard = Sample().pack()->scenarios.at("yard");
  EXPECT_THAT(yard.map.exits, ElementsAre(Cell{6, 1}));
  EXPECT_EQ(std::tie(yard.victory.kind, yard.victory.units.team, yard.victory.survivors),
            std::tuple(ConditionKind::all_units_escaped, Team::player, true));
}

TEST(Exits, AnEscapeNeedsOne) {
  EXPECT_TRUE(
      Sample().drop(yard_file, "/map/exits").fails("conditions.victory", "without `exits`"));
  EXPECT_TRUE(yard_with("/map/exits", "[6, 1]").fails("map.exits", "needs both brackets"));
  EXPECT_TRUE(Sample()
                  .drop(yard_file, "/map/exits")
                  .set(yard_file, "/exits", "[[6, 1]]")
                  .fails("exits", "inside `map`"));
}

TEST(Exits, ThatWallsKeepAUnitFromAreAWarningUnlessSurvivorsWillDo) {
  Sample sample = without_door();
  EXPECT_TRUE(sample.warns("conditions.victory", "`runner` cannot reach any of the map's `exits`"));
  sample.set(duel_file, "/deployments/2",
             R"({"unit_id": "friend", "team": "player", "class_id": "levy", "pos": [3, 0]})");
  EXPECT_TRUE(sample.warns("conditions.victory", "`runner` cannot reach"));
  EXPECT_TRUE(sample.set(duel_file, "/conditions/victory/survivors", "true").is_clean());
}

TEST(MapLists, AreBounded) {
  std::string cells = "[[0, 0]";
  for (int i = 0; i < 256; ++i) cells += ", [0, 0]";
  cells += "]";
  EXPECT_TRUE(yard_with("/map/exits", cells).fails("map.exits", "at most 256"));
  EXPECT_TRUE(yard_with("/map/spawns/player", cells).fails("map.spawns.player", "at most 256"));
}

TEST(WallsInTheWay, KeepADestinationOutOfReach) {
  EXPECT_TRUE(without_door()
                  .set(duel_file, "/conditions/victory",
                       R"({"type": "unit_reaches_tile", "unit_ids": ["runner"], "pos": [3, 0]})")
                  .warns("conditions.victory", "can reach [3, 0]"));
}

TEST(WallsInTheWay, ShelterAFoeFromAllButWhatGoesOverThem) {
  Sample sample = without_door().drop(duel_file, "/conditions");
  sample.set(duel_file, "/deployments/0/skills", R"(["spark", "volley"])");
  EXPECT_TRUE(sample.warns("", "no foe can reach `keeper`"));
  EXPECT_TRUE(sample.set(duel_file, "/deployments/0/skills", R"(["wildfire"])").is_clean());
}

TEST(WallsInTheWay, OfAnItemAreAWarning) {
  EXPECT_TRUE(yard_with("/map/walls", "[[[1, 2], [0, 2]], [[1, 2], [1, 1]]]")
                  .warns("ground_items[0].pos", "no unit can reach [1, 2]"));
}

}  // namespace
}  // namespace guandu::test
