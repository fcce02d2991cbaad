#include <gmock/gmock.h>

#include "refusals.hpp"
#include "shared/pack/save_file.hpp"
#include "shared/world/events/rows.hpp"
#include "shared/world/nations.hpp"
#include "shared/world/officers.hpp"
#include "tests/limits/gauge/caps.hpp"
#include "tests/limits/gauge/table.hpp"

namespace guandu::test {
namespace {

using testing::HasSubstr;

class SaveLimits : public Capped {
 protected:
  pack::LoadedSave import_with(const std::string& members) const {
    return pack::read_save_file(
        R"({"save_version": 2, "campaign_id": "war", "current_scenario_id": "raid", "gold": 0, )" +
            members + '}',
        *party.pack);
  }
  std::string refusal_of_members(const std::string& members) const {
    return errors_among(import_with(members).problems);
  }
  std::string refusal_of_row(const std::string& condition, const std::string& actions,
                             std::size_t count = 1) const {
    const std::string row = R"({"id": #, "target": "MONTH", "condition": )" + condition +
                            R"(, "actions": )" + in_brackets(actions) + '}';
    return refusal_of_members(R"("events":)" + in_brackets(repeated(row, count, ",")));
  }

  // Why a step with these rows alone halts; the party is left as it was.
  std::string halt_of(const std::vector<EventRow>& rows) const {
    const auto passed = campaign::pass_time({party.progress, world::EventTable(rows)}, *party.pack);
    return passed ? "" : passed.error();
  }
  static std::vector<EventRow> rows_of(const std::string& action, std::size_t count,
                                       EventTarget target = EventTarget::month) {
    return {{.id = 1,
             .target = target,
             .condition = "true",
             .actions = in_brackets(repeated(action, count, ","))}};
  }

  // With as many nations and officers as an import may bring.
  void crowd_the_world() {
    world::World& state = party.progress.world;
    while (state.nations.size() < 750) world::found_nation(state, {.name = std::string(256, 'n')});
    for (std::size_t index = 0; state.officers.size() < most_of("Officers"); ++index) {
      world::Officer officer{.name = "Extra", .city = CityId{1}};
      world::serve(officer, state.nations[index % state.nations.size()].id);
      world::enrol(state, officer);
    }
  }

  pack::SaveFile reimported(const pack::SaveFile& save) const {
    pack::LoadedSave loaded = pack::read_save_file(pack::write_save_file(save), *party.pack);
    EXPECT_EQ(errors_among(loaded.problems), "");
    return std::move(loaded.save).value();
  }

  Party party;
};

TEST_F(SaveLimits, ListsOfAnImport) {
  expect_limit("Spare pieces, flags", "at most 9999", 200'000, [&](std::size_t count) {
    return refusal_of_members(R"("flags": {)" + repeated(R"("f#": 1)", count, ",") + '}');
  });
  expect_limit("Spare pieces, flags", "at most 9999 pieces", 999'999, [&](std::size_t count) {
    return refusal_of_members(R"("inventory": {"sword": )" + std::to_string(count) + '}');
  });
  expect_limit("Consumables of a kind", "from 0 to 999999", 2'000'000'000, [&](std::size_t count) {
    return refusal_of_members(R"("inventory": {"bean": )" + std::to_string(count) + '}');
  });
  expect_limit("Months still to run", "0 to 1200 months", 100'000, [&](std::size_t months) {
    return refusal_of_members(R"("date": [190, 1], "target_date": [)" +
                              std::to_string(190 + (months / 12)) + ',' +
                              std::to_string(1 + (months % 12)) + ']');
  });
}

TEST_F(SaveLimits, LinesOfAnImportedChronicle) {
  expect_limit("Lines of an imported", "at most 50000", 90'000, [&](std::size_t count) {
    return refusal_of_members(R"("history":)" +
                              in_brackets(repeated(R"({"date":[190,1],"text":""})", count, ",")));
  });
}

TEST_F(SaveLimits, RowsOfAnImport) {
  expect_limit("Rows that are not from", "more than 32 KiB", 4'000'000, [&](std::size_t bytes) {
    const std::size_t frame = std::string_view(R"(true[["NoticeToHistoryLog",""]])").size();
    return refusal_of_row(
        "true", R"(["NoticeToHistoryLog",)" + in_quotes(std::string(bytes - frame, 'x')) + ']');
  });
  expect_limit("Rows of a save", "at most 10000", 40'000, [&](std::size_t count) {
    return refusal_of_row("true", R"(["InvaderEnding"])", count);
  });
}

TEST_F(SaveLimits, NestingOfARow) {
  expect_limit("Nesting of a condition", "nests more than 64", 1'000'000, [](std::size_t depth) {
    const auto errors = world::check_row(
        {.condition = repeated(R"(["not",)", depth) + "true" + std::string(depth, ']'),
         .actions = "[]"});
    return errors.empty() ? "" : errors.front().message;
  });
}

TEST_F(SaveLimits, ARowThatListsObjectsByTheHundredThousandIsRefused) {
  EXPECT_THAT(refusal_of_row(in_brackets(repeated("{}", 250'000, ",")), ""),
              HasSubstr("a list that starts with a name"));
}

TEST_F(SaveLimits, RowsFullOfSlipsAreRefused) {
  EXPECT_THAT(refusal_of_row("true", repeated(R"(["NewYeer"])", 5000, ","), 45),
              HasSubstr("did you mean `NewYear`?"));
}

TEST_F(SaveLimits, ActionsOfAMonth) {
  expect_limit("Actions run in a month", "at most 20000 actions in one month", 50'000,
               [&](std::size_t count) { return halt_of(rows_of(R"(["GrantGold",1])", count)); });
  expect_limit(
      "Those that [go over", "at most 500 times in one month", 20'000,
      [&](std::size_t count) { return halt_of(rows_of(R"(["UpdateCitySupply"])", count)); });
}

TEST_F(SaveLimits, TheAllowanceCoversAllTheDispatchesOfAMonth) {
  crowd_the_world();
  for (const world::Nation& nation : party.progress.world.nations)
    party.progress.claims.nations.push_back(nation.name);
  EXPECT_THAT(halt_of(rows_of(R"(["ProcessIncome","gold"])", 100, EventTarget::destroy_nation)),
              HasSubstr("event row 1, action 1: ProcessIncome: rows may go over the whole world"));
}

TEST_F(SaveLimits, BetsCountWithTheirCandidates) {
  const std::size_t each = 1 + party.progress.world.nations.size();
  const std::size_t bets = most_of("Bets and their") / each;
  EXPECT_EQ(halt_of(rows_of(R"(["OpenNationBetting"])", bets)), "");
  EXPECT_THAT(halt_of(rows_of(R"(["OpenNationBetting"])", bets + 1)),
              HasSubstr("no room for another bet"));
  crowd_the_world();
  EXPECT_THAT(halt_of(rows_of(R"(["OpenNationBetting"])", 5000)),
              HasSubstr("no room for another bet"));
}

TEST_F(SaveLimits, RowsCannotAddARowToAFullTable) {
  std::vector<EventRow> rows = rows_of(R"(["OpenNationBetting"])", 1);
  while (rows.size() < most_of("Rows of a save") - 1) {
    rows.push_back({.id = rows.back().id + 1, .condition = "false", .actions = "[]"});
  }
  EXPECT_EQ(halt_of(rows), "");
  rows.push_back({.id = rows.back().id + 1, .condition = "false", .actions = "[]"});
  EXPECT_THAT(halt_of(rows), HasSubstr("no room for another event row"));
}

TEST_F(SaveLimits, RowsStopGivingWhereTheShopStopsSelling) {
  party.events =
      world::EventTable(rows_of(R"(["GrantItem","sword",1000],["GrantItem","bean",1000])", 1));
  party.step();
  EXPECT_EQ(party.progress.inventory.gear.size(), most_of("Items of a kind granted"));
  for (int month = 0; month < 12; ++month) party.step();
  EXPECT_EQ(party.progress.inventory.gear.size(), most_of("Spare pieces that buying"));
  EXPECT_EQ(party.progress.inventory.consumables.at("bean"), most_of("The same for consumables"));
}

TEST_F(SaveLimits, PlayGoesOnFromTheLastDateThatAnImportMayHave) {
  EXPECT_THAT(refusal_of_members(R"("date": [11000, 1])"), HasSubstr("10999"));
  party.progress = import_with(R"("date": [10999, 12])").save.value().progress;
  party.progress.target_date = month_after(party.progress.world.date);
  party.step();
  EXPECT_EQ(
      errors_among(pack::read_progress(pack::write_progress(party.progress), *party.pack).problems),
      "");
}

TEST_F(SaveLimits, AnExportGivesUpItsIndentationBeforeAnyOfItsChronicle) {
  const pack::SaveFile save{.progress = party.progress,
                            .history = {20'000, {{190, 1}, 2, std::string(150, 'x')}}};
  EXPECT_THAT(pack::write_save_file(save), testing::Not(HasSubstr("\n")));
  EXPECT_TRUE(reimported(save).history == save.history);
}

TEST_F(SaveLimits, AnExportWithTooManyLinesKeepsTheLatestAndSaysSo) {
  const std::size_t most = most_of("Lines of an imported");
  party.win("raid");
  party.progress.report->history_before = static_cast<int>(most) + 9;
  pack::SaveFile save{.progress = party.progress, .history = {most + 9, {{190, 1}, 2, "Old"}}};
  save.history.push_back({{190, 2}, 2, "New"});
  const pack::SaveFile back = reimported(save);
  ASSERT_EQ(back.history.size(), most);
  EXPECT_THAT(back.history.front().text, HasSubstr("11 lines are left out"));
  EXPECT_EQ(back.history.at(back.progress.report->history_before).text, "New");
}

TEST_F(SaveLimits, AnExportWithTooManyBytesKeepsAllOfItsWorld) {
  crowd_the_world();
  const pack::SaveFile save{.progress = party.progress,
                            .history = {4000, {{190, 1}, 2, std::string(1000, 'x')}}};
  EXPECT_GT(pack::write_save_file(save).size(), most_of("An imported file") - 1100);
  const pack::SaveFile back = reimported(save);
  EXPECT_THAT(back.history.front().text, HasSubstr("lines are left out"));
  EXPECT_TRUE(back.progress.world.officers == save.progress.world.officers);
}

}  // namespace
}  // namespace guandu::test
