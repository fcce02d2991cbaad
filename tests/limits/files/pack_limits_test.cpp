#include <gmock/gmock.h>

#include "refusals.hpp"
#include "shared/campaign/interlude.hpp"
#include "shared/pack/lone_scenario.hpp"
#include "tests/limits/gauge/caps.hpp"
#include "tests/limits/gauge/table.hpp"

namespace guandu::test {
namespace {

using testing::HasSubstr;

constexpr std::size_t mebibyte = std::size_t{1024} * 1024;

constexpr std::string_view bare_duel =
    R"("mode": "skirmish", "map": {"rows": ["GG"]}, "units": [
       {"id": "a", "team": "player", "pos": [0, 0]}, {"id": "b", "team": "enemy", "pos": [1, 0]}])";
constexpr std::size_t values_of_a_bare_duel = 18;

std::string refusal_of_duel_with(const std::string& members) {
  return refusal_of(Sample().put(duel_file, '{' + std::string(bare_duel) + ',' + members + '}'));
}

std::string refusal_with(const char* file, const std::string& pointer, const std::string& value) {
  return refusal_of(world_sample().set(file, pointer, value));
}

std::string square_map(std::size_t side) {
  return in_brackets(repeated(in_quotes(std::string(side, 'G')), side, ","));
}

using PackLimits = Capped;

TEST_F(PackLimits, BytesOfAFile) {
  expect_limit("A pack file", "larger than 4 MiB", 64 * mebibyte, [](std::size_t bytes) {
    return refusal_of_duel_with(std::string(bytes - bare_duel.size() - 3, ' '));
  });
}

TEST_F(PackLimits, ValuesOfAFile) {
  expect_limit("Values in a file", "more than 500000 values", 2'000'000, [](std::size_t values) {
    return refusal_of_duel_with(
        R"("$schema":)" + in_brackets(repeated("0", values - values_of_a_bare_duel - 1, ",")));
  });
}

TEST_F(PackLimits, NestingOfAFile) {
  expect_limit("Nesting of a file", "nested more than 64 deep", 2'000'000, [](std::size_t depth) {
    return refusal_of_duel_with(R"("$schema":)" + nested(depth - 1));
  });
}

TEST_F(PackLimits, UnknownKeysAndTheProblemsListed) {
  const Sample noisy = Sample().put(
      duel_file, '{' + std::string(bare_duel) + ',' + repeated(R"("zz#": 0)", 100'000, ",") + '}');
  const pack::Loaded loaded = noisy.load();
  EXPECT_EQ(loaded.pack, nullptr);
  ASSERT_EQ(loaded.problems.size(), most_of("Problems listed") + 1);
  EXPECT_THAT(loaded.problems.back().message, HasSubstr("more problems follow"));
  EXPECT_EQ(refusal_of_duel_with(repeated(R"("zz#": 0)", most_of("Unknown keys"), ",")), "");
  EXPECT_NE(refusal_of_duel_with(repeated(R"("zz#": 0)", most_of("Unknown keys") + 1, ",")), "");
}

TEST_F(PackLimits, IdsAndNames) {
  expect_limit("Bytes of an id", "longer than 200 bytes", mebibyte, [](std::size_t bytes) {
    return refusal_of_duel_with(R"("id":)" + in_quotes(std::string(bytes, 'x')));
  });
  expect_limit("Bytes of a nation's", "at most 256 bytes", mebibyte, [](std::size_t bytes) {
    return refusal_with(valley_file, "/general/0/1", in_quotes(std::string(bytes, 'x')));
  });
}

TEST_F(PackLimits, MapsAndUnits) {
  expect_limit("Cells along", "128", 1500, [](std::size_t side) {
    return refusal_of(Sample().set(duel_file, "/map/rows", square_map(side)));
  });
  expect_limit("Units of a scenario", "256", 20'000, [](std::size_t count) {
    std::string units;
    for (std::size_t unit = 0; unit < count; ++unit) {
      units += R"({"id": "u)" + std::to_string(unit) + R"(", "team": ")" +
               (unit % 2 == 0 ? "player" : "enemy") + R"(", "pos": [)" + std::to_string(unit % 20) +
               ',' + std::to_string(unit / 20) + "]},";
    }
    return refusal_of(Sample()
                          .set(duel_file, "/map/rows", square_map(20))
                          .set(duel_file, "/units", in_brackets(units)));
  });
}

// `form` for each of the first `count` cells of the largest map, with `@` as the cell.
std::string for_cells(const std::string& form, std::size_t count) {
  std::string all;
  for (std::size_t index = 0; index < count; ++index) {
    const std::string cell = std::to_string(index % 128) + ',' + std::to_string(index / 128);
    std::string one = replaced(form, "@", in_brackets(cell));
    all += (one.find('#') == std::string::npos ? one : replaced(one, "#", std::to_string(index))) +
           ',';
  }
  return in_brackets(all);
}

TEST_F(PackLimits, WhatLiesOnAMap) {
  const auto refusal_on_the_largest_map = [](const std::string& pointer, const std::string& value) {
    return refusal_of(
        Sample().set(duel_file, "/map/rows", square_map(128)).set(duel_file, pointer, value));
  };
  expect_limit("Rooms of a map", "at most 1000", 16'384, [&](std::size_t count) {
    return refusal_on_the_largest_map("/map/rooms",
                                      for_cells(R"({"id": "r#", "cells": [@]})", count));
  });
  expect_limit("Ground items", "at most 256", 16'384, [&](std::size_t count) {
    return refusal_on_the_largest_map("/ground_items",
                                      for_cells(R"({"item_id": "bean", "pos": @})", count));
  });
  expect_limit(
      "Cells of a scenario's hazards", "at most 32768 cells", 500'000'000, [&](std::size_t cells) {
        const std::string fire = R"({"type": "hazard", "name": "Fire", "percent": 1, "rect": )";
        const std::string fires = repeated(fire + "[0, 0, 128, 128]},", cells / 16'384) +
                                  repeated(fire + "[0, 0, 1, 1]},", cells % 2);
        return refusal_on_the_largest_map(
            "/events", R"([{"id": "e", "when": {"type": "turn_start"}, "actions": )" +
                           in_brackets(fires) + "}]");
      });
}

TEST_F(PackLimits, GuardsAndChoices) {
  const std::string attack = R"({"skill": "attack"})";
  expect_limit("Pickers of a unit", "at most 16", 100'000, [&](std::size_t count) {
    return refusal_with(yard_file, "/deployments/1/ai/pickers",
                        in_brackets(repeated(attack, count, ",")));
  });
  expect_limit("Nesting of pickers", "at most 4 deep", 25, [&](std::size_t depth) {
    const std::string groups = repeated(R"({"mode": "random", "pickers": [)", depth);
    return refusal_with(yard_file, "/deployments/1/ai/pickers",
                        in_brackets(groups + attack + repeated("]}", depth)));
  });
  expect_limit("Nodes of a patrol", "at most 64", 50'000, [](std::size_t count) {
    const std::string nodes = repeated(R"({"pos": [2, 2]}, {"pos": [5, 2]},)", count / 2) +
                              repeated(R"({"pos": [2, 2]})", count % 2);
    return refusal_with(yard_file, "/patrols/0/nodes", in_brackets(nodes));
  });
  expect_limit("Choices after", "at most 64", 50'000, [](std::size_t count) {
    const char* choice = R"({"id": "c#", "label": "Way #", "set_flags": {"way": #}})";
    return refusal_with(siege_file, "/post_battle_choices",
                        in_brackets(repeated(choice, count, ",")));
  });
}

TEST_F(PackLimits, CitiesAndNations) {
  // The sample has six cities and three nations.
  expect_limit("Cities", "at most 500", 30'000, [](std::size_t count) {
    const char* city = R"({"name": "T#", "level": 1, "position": [1, 1], "neighbours": ["Keep"]},)";
    return refusal_of(world_sample().retype(hills_file, R"("cities": [)",
                                            R"("cities": [)" + repeated(city, count - 6)));
  });
  expect_limit("Nations in a world", "at most 250", 30'000, [](std::size_t count) {
    const std::string last = R"(["Port", "Steppe"]])";
    const char* nation = R"(, ["N#", null, 0, 0, null, 0, null, 0, []])";
    return refusal_of(world_sample().retype(valley_file, last, last + repeated(nation, count - 3)));
  });
}

TEST_F(PackLimits, ListsOfAWorld) {
  expect_limit("Opening lines", "at most 1000", 200'000, [](std::size_t count) {
    return refusal_with(valley_file, "/history", in_brackets(repeated(R"("A line")", count, ",")));
  });
  expect_limit("Landforms", "at most 1000", 30'000, [](std::size_t count) {
    const char* river = R"({"kind": "river", "points": [[0, 0], [1, 1]]})";
    return refusal_with(hills_file, "/landforms", in_brackets(repeated(river, count, ",")));
  });
  expect_limit("Points of a landform", "at most 2000", 100'000, [](std::size_t count) {
    return refusal_with(hills_file, "/landforms/0/points",
                        in_brackets(repeated("[1, 1]", count, ",")));
  });
  // The sample has four beside these.
  expect_limit("Officers", "5000", 30'000, [](std::size_t count) {
    const char* officer = R"([0, "No. #", null, 0, null, 50, 50, 50, 0, 150, 300])";
    return refusal_with(valley_file, "/general_ex", in_brackets(repeated(officer, count - 4, ",")));
  });
}

TEST_F(PackLimits, RowsAndTheirActions) {
  const auto rows = [](std::size_t count, std::size_t actions) {
    const std::string row =
        R"(["MONTH", 1, true, )" + repeated(R"(["GrantGold", 1])", actions, ",") + ']';
    return in_brackets(repeated(row, count, ","));
  };
  expect_limit("Rows in a file's list", "at most 1000", 50'000, [&](std::size_t count) {
    return refusal_with(valley_file, "/events", rows(count, 1));
  });
  expect_limit("Actions of a campaign's", "at most 100 actions", 100'000, [&](std::size_t count) {
    return refusal_with(war_file, "/events/0", rows(1, count).substr(1, rows(1, count).size() - 2));
  });
  expect_limit("Actions of any other", "at most 5001 actions", 100'000, [&](std::size_t count) {
    return refusal_with(valley_file, "/events", rows(1, count));
  });
}

// What anybody may send to the editor: within every limit, and made to be costly.
class CostlyScenario : public Capped {
 protected:
  std::string refusal_of_members(const std::string& members) const {
    const std::string file = '{' + std::string(bare_duel) + ',' + members + '}';
    EXPECT_LE(file.size(), most_of("A scenario"));
    return errors_among(pack::check_lone_scenario(groundwork_, file));
  }

 private:
  pack::Groundwork groundwork_ = pack::groundwork_of(Sample().load().canonical);
};

TEST_F(CostlyScenario, APathOfAccentsOutOfOrder) {
  EXPECT_EQ(refusal_of_members(R"("interlude": {"script": "scripts/)" +
                               disordered_accents(500'000) + R"(.story"})"),
            "");
}

TEST_F(CostlyScenario, ManySlipsAmongManyLongIds) {
  const std::string stem(190, 'x');
  const std::string spawn = R"({"type": "spawn_deployment", "deployment": {"id": ")" + stem +
                            R"(#", "class_id": "levy", "team": "enemy", "pos": [1, 0]}})";
  for (const std::size_t ids : {150, 1200}) {
    const std::string event = R"({"id": "e", "when": {"type": "battle_start"}, "actions": )" +
                              in_brackets(repeated(spawn, ids, ",")) + '}';
    const std::string slips = in_brackets(repeated(in_quotes(stem + "yy#"), 600, ","));
    std::string members = R"("roster": {"required_units": )";
    members.append(slips).append(R"(}, "events": [)").append(event).append("]");
    EXPECT_THAT(refusal_of_members(members), HasSubstr("unknown unit"));
  }
}

TEST_F(CostlyScenario, NumbersThatWouldExpand) {
  EXPECT_THAT(refusal_of_members(R"("rewards": {"gold": 1e999999999})"),
              HasSubstr("a whole number from"));
  EXPECT_THAT(refusal_of_members(R"("rewards": {"gold": )" + std::string(500'000, '9') + '}'),
              HasSubstr("a whole number from"));
}

std::string as_main(const std::string& statements) {
  return "function main();" + statements + "endfunction;";
}

// At load or in its run.
std::string refusal_of_script(const std::string& script) {
  const Sample sample = sample_with_script(script);
  const pack::Loaded loaded = sample.load();
  if (!loaded.pack) return errors_among(loaded.problems);
  campaign::Progress progress = campaign::new_progress(loaded.pack->campaigns.at("war"));
  campaign::play_interlude(progress, loaded.pack->defs, loaded.pack->scenarios.at("raid"));
  return progress.report->interlude.error;
}

// Runs `statement` a hundred times for each call.
std::string with_hundreds(const std::string& statement, std::size_t calls,
                          const std::string& then) {
  return "function hundred();" + repeated(statement, 100) + "endfunction;" +
         as_main(repeated("Call.hundred();", calls) + then);
}

using ScriptLimits = Capped;

TEST_F(ScriptLimits, AtLoad) {
  expect_limit("A script", "larger than 64 KiB", 64 * mebibyte, [](std::size_t bytes) {
    return refusal_of_script(as_main(std::string(bytes - as_main("").size(), ' ')));
  });
  expect_limit("Nesting of branches", "nested more than 16", 4000, [](std::size_t depth) {
    return refusal_of_script(as_main(repeated("if(1==1);", depth) + repeated("endif;", depth)));
  });
}

TEST_F(ScriptLimits, InARun) {
  expect_limit("Calls within", "more than 8 calls", 1000, [](std::size_t depth) {
    return refusal_of_script("function main();" +
                             repeated("Call.f#(); endfunction; function f#();", depth - 1) +
                             "endfunction;");
  });
  expect_limit("Statements in a run", "more than 10000 statements", 300'000, [](std::size_t count) {
    const std::string set = "Var.set(a,1);";
    return refusal_of_script(with_hundreds(set, count / 101, repeated(set, count % 101)));
  });
  expect_limit("Battles in a run", "more than 8 battles", 2000, [](std::size_t count) {
    return refusal_of_script(as_main(repeated("RPGBattle.start(pirates);", count)));
  });
  expect_limit("Text in a run", "bytes of text", 20 * mebibyte, [](std::size_t bytes) {
    const auto show = [](std::size_t size) {
      return "RPGMessageBox.show(" + std::string(size, 'x') + ");";
    };
    return refusal_of_script(with_hundreds(show(100), bytes / 10'000, show(bytes % 10'000)));
  });
}

TEST_F(ScriptLimits, CallsThatFanOutAreGivenUp) {
  std::string all = "function main();";
  for (int level = 1; level < 8; ++level) {
    const std::string name = 'f' + std::to_string(level);
    all += repeated("Call." + name + "();", 100);
    all += "endfunction; function " + name + "();";
  }
  EXPECT_THAT(refusal_of_script(all + "endfunction;"), HasSubstr("more than 10000 statements"));
}

}  // namespace
}  // namespace guandu::test
