#include <gmock/gmock.h>

#include <deque>

#include "server/admin/verify.hpp"
#include "tests/server/rig/rivals.hpp"
#include "tests/support/same.hpp"

namespace guandu::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

const std::string farm = "conquest { order { officer_id: 2 develop { work: WORK_AGRICULTURE } } }";
const std::string ready = "conquest { set_ready { ready: true } }";

struct Desks : testing::Test {
  const v1::Game& listed_for(Guest& guest) {
    games = guest.ask("list_games {}").games();
    return games.games(0);
  }

  Rig rig{1, isle_files()};
  Rivals game{rig};
  v1::Games games;
};

TEST_F(Desks, AnOrderTellsRivalsAndOnlookersNothingAtAll) {
  Guest cy(rig, "Cy");
  const auto onlooker = cy.enter(game.room.room_id(), game.room.invitation());
  rig.settle();
  const v1::Snapshot rivals_view = game.blue->view();
  const int frames = game.blue->link().frames + onlooker->link().frames;

  ASSERT_EQ(game.red->command(farm), "");
  ASSERT_EQ(game.red->command("conquest { order { officer_id: 3 recruit { crew: 900 } } }"), "");
  ASSERT_EQ(game.red->command("conquest { cancel { officer_id: 3 } }"), "");
  ASSERT_EQ(game.red->command("conquest { set_stance { defend_in_person: true } }"), "");
  rig.settle();

  ASSERT_EQ(game.view().desk().orders_size(), 1);
  EXPECT_EQ(game.view().desk().orders(0).summary(), "Develop agriculture in Redhold");
  EXPECT_EQ(game.blue->link().frames + onlooker->link().frames, frames);
  EXPECT_TRUE(same(game.blue->fresh_snapshot(), rivals_view));
}

TEST_F(Desks, TheWorldsSeedIsNeverSent) {
  game.end_month();
  game.red->ask("offers { officer_id: 1 }");
  const std::string seed = rig.sql("SELECT state ->> '$.seed' FROM world");
  ASSERT_EQ(seed.size(), 32);
  for (const v1::ServerMessage& message : game.red->received()) {
    EXPECT_EQ(message.SerializeAsString().find(seed), std::string::npos);
  }
}

TEST_F(Desks, TheMonthTurnsWhenTheLastLeaderIsReady) {
  ASSERT_EQ(game.red->command("conquest { set_stance { advisers: false } }"), "");
  ASSERT_EQ(game.red->command(farm), "");
  ASSERT_EQ(game.red->command(ready), "");
  rig.settle();
  EXPECT_EQ(game.view().status().date().month(), 1);
  EXPECT_FALSE(listed_for(game.ana).your_turn());
  EXPECT_TRUE(listed_for(game.bo).your_turn());
  EXPECT_EQ(listed_for(game.bo).kind(), v1::ROOM_KIND_CONQUEST);

  const v1::ClientMessage late = game.red->prepare(text_as<v1::Command>(farm));
  ASSERT_EQ(game.blue->command(ready), "");
  rig.settle();
  EXPECT_EQ(game.view().status().date().month(), 2);
  EXPECT_EQ(game.view().cities().cities(0).agriculture().value(), 1000 + 25);
  ASSERT_EQ(game.view().desk().reports_size(), 1);
  EXPECT_EQ(game.view().desk().reports(0).text(),
            "Red Two: Develop agriculture in Redhold (+25 agriculture).");
  EXPECT_THAT(game.view().desk().orders(), IsEmpty());
  EXPECT_EQ(game.red->ask(late).result().error().code(), "late_decision");
  EXPECT_TRUE(same(game.red->view(), game.red->fresh_snapshot()));
  EXPECT_TRUE(same(game.blue->view(), game.blue->fresh_snapshot()));
  EXPECT_EQ(rig.sql("SELECT name, agri FROM save_city WHERE nation_id = 1"), "Redhold|1025");
  EXPECT_EQ(rig.sql("SELECT world_id, year, month, finished FROM save"), "isle|190|2|0");
}

TEST_F(Desks, AdvisersPutIdleOfficersToWorkAndLeaveOrdersAlone) {
  ASSERT_EQ(game.red->command("conquest { order { officer_id: 2 trade { rice: 100 } } }"), "");
  game.end_month();
  const auto& reports = game.view().desk().reports();
  ASSERT_EQ(reports.size(), 5);
  EXPECT_EQ(reports[1].text(), "Red Two: Buy 100 rice (+100 rice).");
  EXPECT_THAT(reports[2].text(), HasSubstr("Red Three: Develop"));
}

TEST_F(Desks, OffersGiveCostEffectAndRefusal) {
  const v1::Offers offers = game.red->ask("offers { officer_id: 2 }").offers();
  const auto offer = [&](const std::string& summary) {
    const v1::Offer* found = find_where(offers.offers(), &v1::Offer::summary, summary);
    return found == nullptr ? v1::Offer() : *found;
  };
  EXPECT_EQ(offer("Develop walls in Redhold").gold(), 20);
  EXPECT_EQ(offer("Develop walls in Redhold").effect(), "+45 walls");
  EXPECT_EQ(offer("Recruit in Redhold").most(), 9000);
  EXPECT_EQ(offer("Attack Bluefort").refusal().code(), "peace");
  EXPECT_EQ(game.red->command("conquest { order { officer_id: 2 attack { city_id: 2 } } }"),
            "peace");
}

TEST_F(Desks, ASeatThatIsGivenUpKeepsNoOrdersForTheNextComer) {
  ASSERT_EQ(game.blue->command("conquest { order { officer_id: 6 trade { rice: 77 } } }"), "");
  ASSERT_EQ(game.blue->command("leave_seat {}"), "");
  EXPECT_THAT(game.blue->conquest().desk().orders(), IsEmpty());
  Guest cy(rig, "Cy");
  const auto heir = cy.sit_down(game.room);
  ASSERT_EQ(heir->command("conquest { lead { nation_id: 2 } }"), "");
  EXPECT_THAT(heir->conquest().desk().orders(), IsEmpty());
}

TEST_F(Desks, TheHostCanUnseatALeaderWhoHoldsEverybodyUp) {
  ASSERT_EQ(game.red->command(ready), "");
  ASSERT_EQ(game.red->command("table { kick { seat: 1 } }"), "");
  rig.settle();
  EXPECT_EQ(game.view().status().date().month(), 2);
  EXPECT_EQ(game.blue->command(ready), "not_seated");
}

TEST_F(Desks, NotEvenTheHostHoldsTheOthersUpForMoreThanTwoWeeks) {
  rig.pass(std::chrono::weeks(3));
  ASSERT_EQ(game.blue->command(ready), "");
  rig.pass(std::chrono::days(13));
  EXPECT_EQ(rig.sql("SELECT month FROM save"), "1");
  rig.pass(std::chrono::days(1));
  EXPECT_EQ(rig.sql("SELECT month FROM save"), "2");
}

TEST_F(Desks, RivalsHaveNoTeamChatToMistakeForPrivate) {
  EXPECT_EQ(game.red->say("I march at dawn", true), "bad_request");
  EXPECT_EQ(game.red->say("Peace be with you"), "");
  rig.settle();
  EXPECT_THAT(game.blue->chat(), testing::ElementsAre("Peace be with you"));
}

TEST_F(Desks, ADeletedAccountsNationGoesBackToTheComputer) {
  ASSERT_EQ(game.red->command(ready), "");
  ASSERT_EQ(game.bo.refusal_of("delete_account {}"), "");
  rig.pass_seconds(5);
  EXPECT_EQ(game.view().leaders().leaders_size(), 1);
  EXPECT_EQ(game.view().status().date().month(), 2);
  ASSERT_EQ(game.ana.refusal_of("delete_account {}"), "");
  EXPECT_EQ(rig.sql("SELECT count(*) FROM world UNION ALL SELECT count(*) FROM firing"), "0;0");
}

TEST_F(Desks, BadSettingsAndUnknownWorldsAreRefused) {
  const auto refusal = [&](const std::string& fields) {
    return game.ana.refusal_of("create_conquest { request_key: 'k' " + fields + " }");
  };
  EXPECT_EQ(refusal("world_id: 'atlantis'"), "unknown_content");
  EXPECT_EQ(refusal("world_id: 'yellow_turbans_184'"), "unknown_content");
  EXPECT_EQ(refusal("world_id: 'isle' settings { minutes_per_month: 20161 }"), "bad_settings");
  EXPECT_EQ(refusal("world_id: 'isle' name: '\\n'"), "bad_name");
}

TEST(Conquest, SixteenPeopleLeadNationsOfALargeWorldAndKeepThemOverARestart) {
  Rig rig;
  std::deque<Guest> people;
  std::vector<std::unique_ptr<Client>> leaders;
  const v1::RoomFound room =
      people.emplace_back(rig, "Host")
          .ask("create_conquest { request_key: 'k' world_id: 'coalition_190' }")
          .room();
  leaders.push_back(people.front().enter(room.room_id()));
  while (leaders.size() < 16) leaders.push_back(people.emplace_back(rig, "Lord").sit_down(room));
  for (std::size_t index = 0; index < leaders.size(); ++index) {
    ASSERT_EQ(leaders[index]->command("conquest { lead { nation_id: " + std::to_string(index + 1) +
                                      " } }"),
              "");
  }
  const auto late = people.emplace_back(rig, "Late").enter(room.room_id(), room.invitation());
  EXPECT_EQ(late->command("take_seat {}"), "no_free_seat");

  rig.crash();
  for (const auto& leader : leaders) ASSERT_EQ(leader->command(ready), "");
  rig.settle();
  EXPECT_EQ(leaders.back()->conquest().status().date().month(), 2);
  EXPECT_EQ(leaders.back()->conquest().desk().nation_id(), 16);
  EXPECT_THAT(admin::verify(rig.database()).problems, IsEmpty());
}

TEST(Conquest, OlderPagesOfTheChronicleAreAskedFor) {
  std::string row = R"(["month", 1, true)";
  for (int line = 0; line < 90; ++line) row += R"(, ["NoticeToHistoryLog", "<Y>line</> <i>"])";
  Rig rig(1, isle_files(row + "]"));
  const Rivals game(rig);
  for (int month = 0; month < 3; ++month) game.end_month();
  rig.crash();
  game.red->catch_up();
  ASSERT_EQ(game.view().history_size(), 200);
  const v1::HistoryEntry& oldest = game.view().history(0);
  EXPECT_EQ(oldest.text(), "line <i>");
  EXPECT_EQ(oldest.spans(0).ink(), v1::INK_YELLOW);

  const v1::Chronicle page =
      game.red->ask("chronicle { before_id: " + std::to_string(oldest.id()) + " }").chronicle();
  ASSERT_EQ(page.entries_size(), oldest.id() - 1);
  EXPECT_EQ(page.entries(0).id(), 1);
  EXPECT_EQ(page.entries().rbegin()->id(), oldest.id() - 1);
}

}  // namespace
}  // namespace guandu::test
