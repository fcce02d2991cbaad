// Saves of the sample pack.
#pragma once

#include "sample.hpp"
#include "shared/pack/save_file.hpp"

namespace guandu::test {

// Whether it comes back from the two columns that the database keeps it in.
inline testing::AssertionResult stores_exactly(const campaign::Progress& progress,
                                               const Pack& pack) {
  auto stored = pack::read_progress(pack::write_progress(progress), pack);
  if (!stored.save) return testing::AssertionFailure() << listed(stored.problems);
  campaign::Progress& read = stored.save->progress;
  const auto state = pack::read_world(pack::write_world(progress.world), read.world);
  if (!state) return testing::AssertionFailure() << pack::describe(state.error());
  read.world = *state;
  return testing::AssertionResult(read == progress);
}

// No field is at its default, but for the pending choice, the world and the interlude.
inline pack::SaveFile full_save() {
  const Career lord{.class_id = "lord",
                    .level = 6,
                    .exp = 33,
                    .base = {{60, 10, 15, 8, 12, 8}},
                    .growth = {{520, 255, 1130, 380, 755, 180}},
                    .skills = {"mend"},
                    .equipment = {{Gear{"sword", 2, 40}, {}, {}}}};
  const Career classless{.base = {{9, 0, -4, 1, 1, 1}}, .equipment = {{Gear{"lance"}, {}, {}}}};
  return {
      .name = "A \"full\"\tsave",
      .progress =
          {.campaign_id = "rise",
           .current_scenario_id = "pass",
           .completed_scenarios = {"ford"},
           .gold = 1234,
           .inventory = {{{"bean", 3}}, {{Serial{5}, {"sword", 1, 7}}, {Serial{2}, {"seal"}}}, 9},
           .joined_officers = {"cao_ren", "cao_cao"},
           .roster = {{"cao_cao", lord}, {"west", classless}},
           .owners = {{"cao_cao", SeatId{2}}, {"long_gone", SeatId{1}}},
           .flags = {{"pursued", true}, {"road", "north"}, {"scouts", 2}},
           .applied_choices = {{"ford", "pursue"}},
           .bought = {{"sword", 1}, {"long_gone", 4}},
           .world = {.date = {184, 3}, .start_year = 184, .last_event_id = 8},
           .claims = {{"Long Gone"}, {"Forgotten"}},
           .target_date = {184, 4},
           .report =
               campaign::Report{"long_gone", {{"曹操", 5, "Lord", {{-2, 0, 1, 0, 0, 0}}}}, 1}},
      .events = {{2, EventTarget::pre_month, 5, "true", R"([["GrantGold",10]])"},
                 {7, EventTarget::month, -3, R"(["Date","==",null,1])", R"([["DeleteEvent"]])"}},
      .history = {{{184, 3}, 6, "Line one.\n<b>Line two.</b>"}}};
}

inline constexpr const char* version_1_save = R"({
  "save_version": 1,
  "current_scenario_id": "pass",
  "completed_scenarios": ["ford"],
  "gold": 300.0,
  "inventory": { "seal": 1, "bean": 2, "lance": 2, "robe": 0 },
  "joined_officers": ["cao_cao", "cao_ren"],
  "roster": {
    "cao_cao": {
      "name": "Cao Cao", "class_id": "hero", "class_name": "Hero", "level": 3, "exp": 45,
      "hp": 12, "max_hp": 70, "mp": 0, "max_mp": 14, "atk": 24, "def": 11, "int": 15, "agi": 9,
      "move": 9, "move_type": "water", "min_range": 1, "range": 7,
      "growth": { "hp": "S", "atk": "S" }, "growth_bonus": { "atk": 1 },
      "skills": ["spark", "mend"],
      "equipment": { "weapon": "sword", "armor": "", "accessory": null }
    }
  },
  "flags": { "pursued": true },
  "pending_post_battle_choice_scenario_id": ""
})";

}  // namespace guandu::test
