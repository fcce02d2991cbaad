#include <gmock/gmock.h>

#include "world_sample.hpp"

namespace guandu::test {
namespace {

using testing::ElementsAre;

Sample hills_with(const std::string& pointer, std::string_view value) {
  return world_sample().set(hills_file, pointer, value);
}

TEST(WorldMaps, AreReadAsWritten) {
  const WorldMap map = world_sample().pack()->maps.at("hills");
  EXPECT_EQ(std::tie(map.name, map.width, map.height), std::tuple("The Hills", 400, 300));
  EXPECT_EQ(std::tie(map.classes.leadership, map.classes.strength, map.classes.intel,
                     map.classes.garrison),
            std::tuple("hero", "rider", "lord", "levy"));
  const CitySite& keep = map.cities.at(0);
  EXPECT_EQ(std::tie(keep.name, keep.level, keep.province, keep.position),
            std::tuple("Keep", 7, "West", Cell{50, 100}));
  EXPECT_EQ(map.landforms.at(0).kind, LandformKind::river);
  EXPECT_THAT(map.landforms[0].points, ElementsAre(Cell{0, 150}, Cell{400, 170}));
}

TEST(WorldMaps, ARoadNamedAtEitherEndRunsBothWaysOnce) {
  const auto cities = world_sample().pack()->maps.at("hills").cities;
  EXPECT_THAT(cities.at(0).neighbours, ElementsAre(CityId{2}));
  EXPECT_THAT(cities.at(1).neighbours, ElementsAre(CityId{1}, CityId{3}));
  EXPECT_THAT(cities.at(2).neighbours, ElementsAre(CityId{2}, CityId{4}));
}

TEST(WorldMaps, ACityIsFoughtOverOnItsOwnFieldOrElseTheMaps) {
  EXPECT_EQ(world_sample().pack()->maps.at("hills").cities.at(0).battlefield, "field");
  const auto pack = world_sample().drop(hills_file, "/battlefield").pack();
  EXPECT_EQ(pack->maps.at("hills").cities.at(0).battlefield, "");
  EXPECT_EQ(pack->maps.at("hills").cities.at(2).battlefield, "field");
}

TEST(WorldMaps, ANameIsOneCitys) {
  EXPECT_TRUE(hills_with("/cities/3/name", R"("Port")").fails("cities[3].name", "duplicate city"));
}

TEST(WorldMaps, ARoadLeadsToAnotherCityOfTheMap) {
  EXPECT_TRUE(hills_with("/cities/3/neighbours/0", R"("Prot")")
                  .fails("cities[3].neighbours[0]", "did you mean `Port`?"));
  EXPECT_TRUE(hills_with("/cities/3/neighbours/1", R"("Steppe")")
                  .fails("cities[3].neighbours[1]", "its own neighbour"));
}

TEST(WorldMaps, EachPartThatNoRoadReachesIsOneWarning) {
  EXPECT_TRUE(
      hills_with("/cities/3/neighbours", "[]").warns("cities[3]", "from `Keep` to `Steppe`"));
}

TEST(WorldMaps, ACityLiesOnTheMap) {
  EXPECT_TRUE(
      hills_with("/cities/0/position", "[50, 301]").fails("cities[0].position", "400 by 300"));
  EXPECT_TRUE(hills_with("/cities", "[]").fails("cities", "needs a city"));
}

TEST(WorldMaps, ABrokenMapIsOneProblemHoweverManyFilesNameItsCities) {
  EXPECT_TRUE(world_sample().put(hills_file, "{").fails("", "the file ends here"));
}

TEST(WorldMaps, AnIdIsOneMaps) {
  Sample sample = world_sample();
  EXPECT_TRUE(sample.put("maps/more.json", sample.files().at(hills_file))
                  .fails("id", "`maps/hills.json` has it too"));
}

TEST(Battlefields, MustExistAndHaveTheMode) {
  EXPECT_TRUE(
      hills_with("/battlefield", R"("feild")").fails("battlefield", "did you mean `field`?"));
  EXPECT_TRUE(hills_with("/cities/2/battlefield", R"("duel")")
                  .fails("cities[2].battlefield", R"(lacks `"mode": "battlefield"`)"));
  EXPECT_TRUE(world_sample().pack()->scenarios.at("field").battlefield);
}

TEST(Battlefields, HaveFivePlacesASide) {
  EXPECT_TRUE(world_sample()
                  .drop(field_file, "/units/0")
                  .fails("units", "the team `player` needs 5 units at the start, not 4"));
  EXPECT_TRUE(
      world_sample().drop(field_file, "/units/9").fails("units", "the team `enemy` needs 5"));
}

}  // namespace
}  // namespace guandu::test
