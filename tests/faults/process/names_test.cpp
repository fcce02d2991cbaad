#include "tests/process/desk/desk.hpp"

namespace guandu::test {
namespace {

TEST(Names, InAnyScriptAreFoundByAnAdminAfterAKill) {
  std::string longest;
  for (int count = 0; count < 32; ++count) longest += "\U00020BB7";
  // With what to search for: a part, or the same letters spelt another way.
  const std::vector<std::pair<std::string, std::string>> names{
      {"曹孟德", "孟德"},
      {"\U0001F469\u200D\U0001F33E \U0001F40E", "\U0001F40E"},
      {"Nguye\u0302\u0303n", "NGUY\u1EC4N"},
      {longest, longest}};
  Desk desk;
  for (const auto& [name, wanted] : names)
    ASSERT_EQ(Guest(desk, name).welcome.account().name(), name);
  desk.kill();
  desk.start();
  for (const auto& [name, wanted] : names) {
    const Finished found = desk.admin({"accounts", "list", "--search", wanted, "--json"});
    EXPECT_THAT(each(Json::parse(found.out)["accounts"], "name"), testing::ElementsAre(name));
  }
}

}  // namespace
}  // namespace guandu::test
