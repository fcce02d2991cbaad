#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "server/admin/verify.hpp"
#include "tests/server/rig/party.hpp"
#include "tests/support/same.hpp"

namespace guandu::test {
namespace {

pack::Files renaming(pack::Files files, const std::string& from, const std::string& to) {
  for (auto& [path, text] : files) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
      text.replace(at, from.size(), to);
    }
  }
  return files;
}

// Dearer beans, far stronger bandits and a terrain under another name.
pack::Files rebalanced() {
  pack::Files files = renaming(small_pack_files(), R"("forest")", R"("woods")");
  const auto set = [&](const std::string& path, const std::string& pointer, int value) {
    auto json = nlohmann::json::parse(files.at(path));
    json[nlohmann::json::json_pointer(pointer)] = value;
    files[path] = json.dump();
  };
  set("defs/items.json", "/bean/price", 70);
  set("defs/classes.json", "/bandit/base_bonus/atk", 90);
  return files;
}

pack::Files without_beans() { return renaming(rebalanced(), R"("bean")", R"("millet")"); }

struct ContentChange : testing::Test {
  const v1::SaveView& save() const {
    party.host_camp->catch_up();
    return party.host_camp->save();
  }

  Rig rig;
  Party party{rig};
};

TEST_F(ContentChange, ABattleKeepsItsContentAcrossARestartAndItsSaveMovesOnAfterwards) {
  party.march();
  const v1::Snapshot before = party.host_field->fresh_snapshot();
  const std::string pinned = rig.pack()->hash;
  rig.change_content(rebalanced());
  rig.crash();
  EXPECT_TRUE(same(party.host_field->fresh_snapshot(), before));
  EXPECT_EQ(save().shop().wares(0).price(), 50);

  party.fight();
  ASSERT_EQ(party.host_field->battle().flow().winner(), v1::TEAM_PLAYER);
  party.return_to_camp();
  EXPECT_EQ(save().shop().wares(0).price(), 70);
  EXPECT_EQ(save().info().content_note(), "");
  EXPECT_EQ(rig.sql("SELECT pack_hash FROM battle; SELECT pack_hash FROM save"),
            pinned + ';' + rig.pack()->hash);
  EXPECT_THAT(admin::verify(rig.database()).problems, testing::IsEmpty());
}

TEST_F(ContentChange, APurchaseDecidedAtTheOldPriceIsRefused) {
  party.win_next_battle();
  const v1::ClientMessage purchase =
      party.ally_camp->prepare(text_as<v1::Command>("save { buy { item_id: 'bean' } }"));
  rig.change_content(rebalanced());
  EXPECT_EQ(party.ally_camp->ask(purchase).result().error().code(), "late_decision");
}

TEST_F(ContentChange, ASaveThatHoldsADeletedItemStaysAndSaysWhyUntilTheItemIsSold) {
  party.win_next_battle();
  rig.change_content(without_beans());
  rig.crash();
  EXPECT_THAT(save().info().content_note(), testing::HasSubstr("item `bean` is gone"));
  EXPECT_EQ(save().shop().wares(0).item().id(), "bean");
  EXPECT_THAT(admin::verify(rig.database()).problems, testing::IsEmpty());

  for (int held = 2; held > 0; --held) {
    EXPECT_NE(save().info().content_note(), "");
    ASSERT_EQ(party.host_camp->command("save { sell { item_id: 'bean' } }"), "");
  }
  EXPECT_EQ(save().info().content_note(), "");
  EXPECT_EQ(save().shop().wares(0).item().id(), "millet");
  EXPECT_TRUE(same(party.host_camp->view(), party.host_camp->fresh_snapshot()));
}

TEST_F(ContentChange, ASaveStaysWhileOneOfItsRowsWouldGrantADeletedItem) {
  for (const bool restart : {false, true}) {
    rig.change_content(without_beans());
    if (restart) rig.crash();
    EXPECT_THAT(save().info().content_note(), testing::HasSubstr("item `bean` is gone"));
  }
  party.win_next_battle();
  EXPECT_EQ(save().status().calendar_error(), "");
  EXPECT_EQ(save().status().stage(), v1::SAVE_STAGE_CAMP);
}

TEST_F(ContentChange, AFinishedBattleStillOpensAsItEnded) {
  party.win_next_battle();
  const v1::Snapshot ended = party.host_field->view();
  rig.change_content(without_beans());
  rig.crash();
  EXPECT_TRUE(same(party.host_field->fresh_snapshot(), ended));
}

}  // namespace
}  // namespace guandu::test
