#include "server/admin/api/routes.hpp"
#include "tests/process/desk/desk.hpp"

namespace guandu::test {
namespace {

using testing::HasSubstr;

TEST(AdminCommands, EachHasHelpWithAnExampleAndIsInTheManual) {
  const std::string manual =
      read_file(source_path("docs/admin.md")) + read_file(source_path("docs/operations.md"));
  for (const admin::Route& route : admin::routes()) {
    Words arguments{"admin"};
    std::istringstream words(route.command + " --help");
    for (std::string word; words >> word;) arguments.push_back(word);
    EXPECT_THAT(run_guandu(arguments).out, HasSubstr("guandu admin " + route.command));
    EXPECT_NE(manual.find('`' + route.command), std::string::npos) << route.command;
  }
}

TEST(AdminCommands, WorkThroughTheServerAndExitByWhatWentWrong) {
  const Desk desk;
  Host host(desk, Host::conquest, "曹操");
  const std::string id = host.room.room_id();
  EXPECT_THAT(desk.admin({"saves", "list", "--player", "曹"}).out, HasSubstr(id));
  EXPECT_THAT(desk.admin({"saves", "show", id}).out, HasSubstr("nations:"));
  const Finished added = desk.admin(
      {"events", "add", id, "true", telling("From a shell.").dump(), "--priority", "-5", "--json"});
  ASSERT_EQ(added.code, 0) << added.err;
  EXPECT_EQ(Json::parse(added.out)["event"]["priority"], -5);
  host.play_a_month();
  EXPECT_EQ(host.times_told("From a shell."), 1);

  const Finished wrong = desk.admin({"events", "add", id, "true", R"([["NewYeer"]])"});
  EXPECT_EQ(wrong.code, 1);
  EXPECT_THAT(wrong.err, HasSubstr("NewYear"));
  EXPECT_EQ(desk.admin({"events", "delete", id, "seven"}).code, 2);
  EXPECT_EQ(desk.admin({"events", "import", id, "missing.json"}).code, 1);
  EXPECT_EQ(run_guandu({"admin", "saves", "list"}).code, 2);
  EXPECT_THAT(run_guandu({"admin", "status", "--url", desk.http_url(), "--token", "wrong"}).err,
              HasSubstr("not the admin token"));
}

TEST(AdminCommands, ReadAHeldFileButChangeOnlyAFreeOneAndKeepItsContent) {
  const TempDir folder;
  const auto pack = copy_small_pack(folder);
  replace_in_file(pack / "campaign/campaign.json", "Cao Cao Campaign", "A pack of the operator's");
  Desk desk({"--data", pack});
  const Host host(desk, Host::campaign);
  const std::string id = host.room.room_id();
  const auto on_file = [&](Words arguments) {
    arguments.insert(arguments.begin(), "admin");
    arguments.insert(arguments.end(), {"--db", desk.database()});
    return run_guandu(arguments);
  };
  const auto pinned = desk.sql("SELECT pack_hash || content_note FROM save").get<std::string>();
  write_file(folder.path() / "save.json", on_file({"saves", "export", id}).out);
  EXPECT_EQ(on_file({"events", "dry-run", id, "--months", "1"}).code, 0);
  const Finished refused = on_file({"saves", "edit", id, "--gold", "66"});
  EXPECT_EQ(refused.code, 1);
  EXPECT_THAT(refused.err, HasSubstr("--url"));

  desk.stop();
  EXPECT_EQ(on_file({"saves", "edit", id, "--gold", "66"}).err, "");
  EXPECT_EQ(OutsideTool(desk.database()).run("SELECT pack_hash || content_note FROM save"), pinned);
  EXPECT_EQ(
      on_file({"saves", "import", folder.path() / "save.json", host.welcome.account().id()}).err,
      "");
  EXPECT_THAT(on_file({"audit"}).out, HasSubstr("cli uid"));
  desk.start();
  EXPECT_EQ(host.join(desk, host.room).snapshot().save().status().gold(), 66);
  EXPECT_EQ(desk.sql("SELECT count(*) FROM save"), 2);

  const auto missing = folder.path() / "missing.db";
  EXPECT_EQ(run_guandu({"admin", "saves", "delete", id, "--db", missing}).code, 1);
  EXPECT_FALSE(std::filesystem::exists(missing));
}

}  // namespace
}  // namespace guandu::test
