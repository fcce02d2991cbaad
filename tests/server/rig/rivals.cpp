#include "tests/server/rig/rivals.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

namespace guandu::test {

pack::Files isle_files(const std::string& events) {
  pack::Files files = small_pack_files();
  files["maps/isle.json"] =
      R"({"name": "Isle", "width": 100, "height": 100, "battlefield": "open_camp",
    "classes": {"leadership": "infantry", "strength": "infantry", "intel": "infantry", "garrison": "infantry"},
    "cities": [
      {"name": "Redhold", "level": 8, "position": [10, 10], "neighbours": ["Bluefort", "Greenvale"]},
      {"name": "Bluefort", "level": 2, "position": [90, 10], "neighbours": ["Bluefarm"]},
      {"name": "Bluefarm", "level": 2, "position": [90, 90], "neighbours": ["Greenvale"]},
      {"name": "Greenvale", "level": 2, "position": [10, 90], "neighbours": []}]})";
  files["worlds/isle.json"] = R"({"title": "The Isle", "map": "isle", "startYear": 190,
    "nation": [["Red", "#cc0000", 90000, 90000, "", 0, "", 2, ["Redhold"]],
               ["Blue", "#0000cc", 9000, 9000, "", 0, "", 1, ["Bluefort", "Bluefarm"]],
               ["Green", "#00cc00", 9000, 9000, "", 0, "", 1, ["Greenvale"]]],
    "general": [[0, "Red King", null, 1, "Redhold", 90, 90, 50, 12], [0, "Red Two", null, 1, "Redhold", 90, 90, 50, 1],
                [0, "Red Three", null, 1, "Redhold", 90, 90, 50, 1], [0, "Red Four", null, 1, "Redhold", 90, 90, 50, 1],
                [0, "Red Five", null, 1, "Redhold", 90, 90, 50, 1],
                [0, "Blue King", null, 2, "Bluefort", 20, 20, 50, 12], [0, "Blue Two", null, 2, "Bluefarm", 20, 20, 50, 1],
                [0, "Green King", null, 3, "Greenvale", 20, 20, 50, 12]],
    "events": [)" + events + "]}";
  return files;
}

Rivals::Rivals(Rig& on, const std::string& settings) : rig(on) {
  room = ana.ask("create_conquest { request_key: 'isle' world_id: 'isle' settings { " + settings +
                 " } }")
             .room();
  red = ana.enter(room.room_id());
  blue = bo.sit_down(room);
  EXPECT_EQ(red->command("conquest { lead { nation_id: 1 } }"), "");
  EXPECT_EQ(blue->command("conquest { lead { nation_id: 2 } }"), "");
  red->catch_up();
}

void Rivals::end_month() const {
  for (Client* leader : {red.get(), blue.get()}) {
    leader->catch_up();
    if (leader->conquest().desk().nation_id() == 0) continue;
    ASSERT_EQ(leader->command("conquest { set_ready { ready: true } }"), "");
  }
  red->catch_up();
}

void Rivals::attack(int city_id, bool in_person) const {
  red->catch_up();
  for (int officer = 1; officer <= 5; ++officer) {
    ASSERT_EQ(
        red->command(fmt::format(
            "conquest {{ order {{ officer_id: {} attack {{ city_id: {} in_person: {} }} }} }}",
            officer, city_id, in_person)),
        "");
  }
}

std::uint32_t Rivals::owner_of(int city_id) const {
  return view().cities().cities(city_id - 1).nation_id();
}

}  // namespace guandu::test
