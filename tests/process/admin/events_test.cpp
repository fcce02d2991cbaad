#include <future>
#include <set>

#include "tests/process/desk/desk.hpp"

namespace guandu::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

std::string add_row(const Desk& desk, const Host& host, const Json& row) {
  return host.path("/events/" + desk.ok("POST", host.path("/events"), row)["event"]["id"].dump());
}

TEST(EventRows, FireAsEditedAndInTheOrderListed) {
  const Desk desk;
  Host host(desk, Host::conquest);
  desk.ok("POST", host.path("/events/import"), {{"file", "[]"}, {"replace", true}});
  const std::string first =
      add_row(desk, host, {{"condition", true}, {"actions", telling("First.")}});
  const std::string second =
      add_row(desk, host, {{"condition", "false"}, {"actions", telling("Second.").dump()}});
  add_row(desk, host,
          {{"target", "pre_month"},
           {"priority", -5},
           {"condition", true},
           {"actions", telling("Early.")}});
  host.play_a_month();
  EXPECT_EQ(host.times_told("First."), 1);
  EXPECT_EQ(host.times_told("Second."), 0);

  desk.ok("PATCH", second, {{"condition", true}});
  desk.ok("PATCH", second, {{"priority", 2000}});
  const std::vector<Json> listed = each(desk.get(host.path("/events"))["events"], "id");
  host.play_a_month();
  EXPECT_THAT(each(desk.get(host.path("/history?limit=3"))["history"], "text"),
              ElementsAre("First.", "Second.", "Early."));
  EXPECT_THAT(each(desk.get(host.path("/firings?limit=3"))["firings"], "event_id"),
              ElementsAre(listed.at(2), listed.at(1), listed.at(0)));

  desk.ok("DELETE", first);
  host.play_a_month();
  EXPECT_EQ(host.times_told("First."), 2);
  EXPECT_EQ(host.times_told("Second."), 2);
  EXPECT_EQ(desk.call("DELETE", first).status, 404);
}

TEST(EventRows, AnIdIsNeverGivenTwiceAndADecimalStaysOne) {
  Desk desk;
  const Host host(desk, Host::campaign);
  const Json row{{"condition", true}, {"actions", R"([["ChangeCity", "all", {"pop": 1.0}]])"}};
  const std::string gone = add_row(desk, host, row);
  EXPECT_THAT(desk.sql("SELECT action FROM event ORDER BY id DESC").get<std::string>(),
              HasSubstr("1.0"));
  desk.ok("DELETE", gone);
  desk.stop();
  desk.start();
  EXPECT_NE(add_row(desk, host, row), gone);
}

TEST(EventRows, AWrongOneIsRefusedWithEveryProblemAndChangesNothing) {
  const Desk desk;
  const Host host(desk, Host::campaign);
  const Json before = desk.get(host.path("/events"));
  const Answer wrong = desk.call("POST", host.path("/events"),
                                 {{"target", "MONHT"},
                                  {"condition", R"(["Dat", "==", 1, 1])"},
                                  {"actions", R"([["NewYeer"], ["GrantItem", "moon"]])"}});
  EXPECT_EQ(wrong.status, 422);
  for (const char* word : {"MONHT", "`Date`", "`NewYear`", "moon"})
    EXPECT_THAT(wrong.complaint(), HasSubstr(word));
  EXPECT_THAT(desk.call("PATCH", host.path("/events/1"), {{"condition", "[true"}}).complaint(),
              HasSubstr("not JSON"));
  EXPECT_EQ(desk.call("PATCH", host.path("/events/1"), {{"actions", R"(["NewYear"])"}}).status,
            422);
  EXPECT_EQ(desk.call("PATCH", host.path("/events/1"), {{"condition", nullptr}}).status / 100, 4);
  EXPECT_EQ(desk.call("PATCH", host.path("/events/9999"), {{"priority", 1}}).status, 404);
  const std::string file =
      "{\"events\": [\n[\"MONTH\", 1, true, [\"NewYear\"]],\n[\"MONTH\", 1, true, [\"Nope\"]]]}";
  EXPECT_THAT(desk.call("POST", host.path("/events/import"), {{"file", file}, {"replace", true}})
                  .complaint(),
              HasSubstr("file:3:"));
  EXPECT_EQ(desk.get(host.path("/events")), before);
  EXPECT_EQ(desk.sql("SELECT count(*) FROM audit"), 0);
}

TEST(EventRows, AListingAndAWorldFileCanBothBeImported) {
  const Desk desk;
  const Host host(desk, Host::conquest);
  const Json listing = desk.get(host.path("/events"));
  const Json outcome =
      desk.ok("POST", host.path("/events/import"), {{"file", listing.dump()}, {"replace", true}});
  EXPECT_EQ(outcome["removed"], listing["events"].size());
  for (const char* key : {"target", "priority"})
    EXPECT_EQ(each(desk.get(host.path("/events"))["events"], key), each(listing["events"], key));

  const Json added = desk.ok(
      "POST", host.path("/events/import"),
      {{"file",
        R"({"events": [["month", 5, true, ["ChangeCity", ["cities", "Atlantis"], {"pop": 1}]]]})"}});
  EXPECT_THAT(added["warnings"].dump(), HasSubstr("Atlantis"));
  EXPECT_EQ(desk.get(host.path("/events"))["events"].size(), listing["events"].size() + 1);
}

TEST(EventRows, EditsThatRaceWithTheMonthsLoseNothing) {
  const Desk desk({"--threads", "2"});
  Host host(desk, Host::conquest);
  // Each bet adds a row of its own, which needs an id too.
  add_row(desk, host, {{"condition", true}, {"actions", R"([["OpenNationBetting"]])"}});
  auto editing = std::async(std::launch::async, [&] {
    std::set<std::string> rows;
    for (int count = 0; count < 25; ++count)
      rows.insert(add_row(desk, host,
                          {{"priority", 77}, {"condition", false}, {"actions", telling("No.")}}));
    return rows.size();
  });
  for (int month = 0; month < 10; ++month) host.play_a_month();
  EXPECT_EQ(editing.get(), 25);
  EXPECT_EQ(desk.sql("SELECT count(*) FROM event WHERE priority = 77"), 25);
  EXPECT_EQ(host.realm().status().date().month(), 11);
}

TEST(EventRows, MendingTheRowThatStoppedTheCalendarStartsItAgain) {
  const Desk desk;
  Host host(desk, Host::conquest);
  const std::string row =
      add_row(desk, host, {{"condition", true}, {"actions", telling("Mended.")}});
  OutsideTool(desk.database())
      .run(R"(UPDATE event SET action = '[["Gone"]]' WHERE action LIKE '%Mended%')");
  host.play_a_month();
  EXPECT_THAT(host.realm().status().calendar_error(), HasSubstr("Gone"));
  EXPECT_EQ(desk.get(row + "/why")["verdict"], "broken");
  EXPECT_EQ(desk.get(host.path("/events/2/why"))["verdict"], "calendar_stopped");
  EXPECT_THAT(desk.ok("POST", host.path("/dry-run"))["stopped"].get<std::string>(),
              HasSubstr("Gone"));

  desk.ok("PATCH", row, {{"actions", telling("Mended.")}});
  host.read_until([&] { return host.times_told("Mended.") == 1; });
  EXPECT_EQ(host.realm().status().calendar_error(), "");
}

TEST(Why, TellsWhetherARowFiredAndWhichClauseStoodInTheWay) {
  const Desk desk;
  Host host(desk, Host::conquest);
  const std::string row =
      add_row(desk, host,
              {{"condition", R"(["and", ["Date", ">=", 190, 3], ["not", ["Flag", "truce"]]])"},
               {"actions", telling("Now.")}});
  const std::string once =
      add_row(desk, host, {{"condition", true}, {"actions", R"([["DeleteEvent"]])"}});
  const std::string rare = add_row(
      desk, host, {{"target", "UNITED"}, {"condition", true}, {"actions", telling("Won.")}});
  host.play_a_month();
  host.play_a_month();
  const std::string late =
      add_row(desk, host, {{"condition", true}, {"actions", telling("Late.")}});

  const Json fired = desk.get(row + "/why");
  EXPECT_EQ(fired["verdict"], "fired");
  EXPECT_EQ(fired["month"], 3);
  EXPECT_EQ(fired["firings"].size(), 1);
  const Json early = desk.get(row + "/why?date=190-2");
  EXPECT_EQ(early["verdict"], "condition_false");
  EXPECT_THAT(each(early["clauses"], "holds"), ElementsAre(false, false, true, false));
  EXPECT_THAT(each(early["clauses"], "depth"), ElementsAre(0, 1, 1, 2));
  EXPECT_EQ(desk.get(row + "/why?date=191-12")["verdict"], "not_yet");
  EXPECT_EQ(desk.get(once + "/why")["verdict"], "fired");
  EXPECT_EQ(desk.get(once + "/why?date=190-3")["verdict"], "deleted");
  EXPECT_EQ(desk.get(rare + "/why")["verdict"], "not_raised");
  EXPECT_EQ(desk.get(late + "/why")["verdict"], "not_run");
  EXPECT_EQ(desk.call("GET", host.path("/events/9999/why")).status, 404);
}

TEST(DryRun, ShowsWhatWouldChangeAndChangesNothing) {
  const Desk desk;
  const Host host(desk, Host::campaign);
  desk.ok(
      "POST", host.path("/events/import"),
      {{"replace", true},
       {"file",
        R"([["MONTH", 1, ["Date", "==", 184, 7], ["GrantGold", 40], ["SetFlag", "paid"], ["NoticeToHistoryLog", "<G>Paid</>."], ["DeleteEvent"]]])"}});
  const Json before = desk.get(host.path("/export"));
  const int gold = desk.sql("SELECT gold FROM save");

  EXPECT_EQ(desk.ok("POST", host.path("/dry-run"), {{"months", 1}})["firings"].size(), 0);
  const Json run = desk.ok("POST", host.path("/dry-run"), {{"months", 3}});
  EXPECT_EQ(run["month"], 8);
  EXPECT_THAT(each(run["firings"], "month"), ElementsAre(7));
  EXPECT_THAT(each(run["history"], "text"), Contains("Paid."));
  EXPECT_THAT(run["changes"].get<std::vector<Json>>(), Contains(Json{{"kind", "save"},
                                                                     {"name", ""},
                                                                     {"field", "gold"},
                                                                     {"before", gold},
                                                                     {"after", gold + 40}}));
  EXPECT_THAT(each(run["changes"], "field"), Contains("paid"));
  EXPECT_THAT(each(run["changes"], "kind"), Contains("event"));
  EXPECT_EQ(desk.get(host.path("/export")), before);
}

TEST(DryRun, OfAConquestForetellsTheRowsThatThenFire) {
  const Desk desk;
  Host host(desk, Host::conquest);
  const Json run = desk.ok("POST", host.path("/dry-run"), {{"months", 6}});
  EXPECT_THAT(each(run["changes"], "kind"), Contains("city"));
  for (int month = 0; month < 6; ++month) host.play_a_month();
  std::vector<Json> fired = each(desk.get(host.path("/firings?limit=1000"))["firings"], "event_id");
  std::erase(fired, Json());
  std::ranges::reverse(fired);
  EXPECT_EQ(fired, each(run["firings"], "event_id"));
}

}  // namespace
}  // namespace guandu::test
