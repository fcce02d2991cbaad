// No damaged file crashes a reader, and whatever is accepted can be played.
#include <nlohmann/json.hpp>

#include <random>

#include "sample.hpp"
#include "saves.hpp"
#include "shared/ai/simulate.hpp"
#include "shared/campaign/armory.hpp"
#include "shared/campaign/shop.hpp"
#include "shared/campaign/story.hpp"
#include "shared/pack/json/unicode.hpp"
#include "tests/support/scale.hpp"
#include "world_sample.hpp"

namespace guandu::test {
namespace {

class Vandal {
 public:
  explicit Vandal(unsigned seed) : random_(seed) {}

  std::size_t below(std::size_t count) { return random_() % count; }

  std::string damage(const std::string& text) {
    if (below(5) == 0 || !nlohmann::json::accept(text)) return damage_bytes(text);
    nlohmann::json tree = nlohmann::json::parse(text);
    for (std::size_t blows = 1 + below(2); blows > 0; --blows) damage_tree(tree);
    return tree.dump(1);
  }

 private:
  std::string damage_bytes(std::string text) {
    const std::size_t at = below(text.size());
    switch (below(4)) {
      case 0: text[at] = static_cast<char>(below(256)); break;
      case 1: text.erase(at, below(40)); break;
      case 2: text.insert(at, text.substr(below(text.size()), 30)); break;
      default: text.resize(at);
    }
    return text;
  }

  static void gather(nlohmann::json& tree, std::vector<nlohmann::json*>& values) {
    values.push_back(&tree);
    if (!tree.is_structured()) return;
    for (auto& child : tree) gather(child, values);
  }

  // Mostly keeps a value's type, so that much of the damage gets past the reader to the rules.
  void damage_tree(nlohmann::json& tree) {
    static const auto numbers = nlohmann::json::parse(
        "[0, 1, 2, 3, 7, -1, 40, 99, 100, 255, 999, 1000, 9999, -9999, 1000000, 2000000000]");
    static const auto oddities = nlohmann::json::parse(R"([null, "", [], {}, true, 0.5, [[]]])");
    std::vector<nlohmann::json*> values;
    gather(tree, values);
    nlohmann::json& value = *values[below(values.size())];
    if (below(6) == 0) {
      value = oddities[below(oddities.size())];
    } else if (value.is_number()) {
      value = numbers[below(numbers.size())];
    } else if (value.is_boolean()) {
      value = !value.get<bool>();
    } else if (value.is_structured() && !value.empty() && below(3) > 0) {
      value.erase(std::next(value.begin(), static_cast<std::ptrdiff_t>(below(value.size()))));
    } else {
      std::erase_if(values, [&](const auto* other) { return other->type() != value.type(); });
      value = nlohmann::json(*values[below(values.size())]);
    }
  }

  std::mt19937 random_;
};

testing::AssertionResult agree(bool accepted, const Problems& problems) {
  const bool any_error = std::ranges::any_of(problems, [](const pack::Problem& problem) {
    return problem.severity == pack::Severity::error;
  });
  const bool legible = std::ranges::all_of(problems, [](const pack::Problem& problem) {
    return !problem.message.empty() && pack::decode(problem.message + problem.path).fault.empty();
  });
  return testing::AssertionResult(accepted != any_error && legible) << listed(problems);
}

void play_everything(const pack::Loaded& loaded, unsigned seed) {
  const auto pack = pack::load_pinned(loaded.canonical).pack;
  ASSERT_NE(pack, nullptr);
  EXPECT_EQ(pack->hash, loaded.pack->hash);
  for (const auto& scenario : pack->scenarios) {
    battle::State state = ai::open_alone(pack, scenario.first, numbered_seed(seed));
    ai::play_out(state);
  }
  for (const auto& campaign : pack->campaigns) {
    pack::SaveFile save{"", ai::play_campaign(pack, campaign.first, seed).progress};
    save.progress.world.seed.clear();
    const auto imported = pack::read_save_file(pack::write_save_file(save), *pack);
    EXPECT_TRUE(imported.save == save) << listed(imported.problems);
  }
}

void play_on(campaign::Progress progress, const std::shared_ptr<const Pack>& pack) {
  campaign::reconcile(progress, *pack);
  campaign::wares_of(progress, *pack);
  campaign::members_of(progress, *pack);
  progress.world.date = progress.target_date;
  progress.claims = {};
  if (const auto setup = campaign::set_out(progress, progress.current_scenario_id, {})) {
    battle::State state = battle::open_battle(pack, *setup);
    ai::play_out(state);
    campaign::take_result(progress, *pack, campaign::result_of(state), 0);
  }
  EXPECT_TRUE(stores_exactly(progress, *pack));
}

TEST(DamagedFiles, APackIsRefusedWithAReasonOrCanBePinnedAndPlayed) {
  const unsigned rounds = 500 * test_scale();
  unsigned accepted = 0;
  for (unsigned seed = 0; seed < rounds; ++seed) {
    Vandal vandal(seed);
    Sample sample = world_sample();
    const auto& [file, text] = *std::next(
        sample.files().begin(), static_cast<std::ptrdiff_t>(vandal.below(sample.files().size())));
    sample.put(file, vandal.damage(text));
    SCOPED_TRACE(testing::Message() << "seed " << seed << ", " << file << ":\n" << text);
    const pack::Loaded loaded = sample.load();
    ASSERT_TRUE(agree(loaded.pack != nullptr, loaded.problems));
    if (!loaded.pack) continue;
    ++accepted;
    play_everything(loaded, seed);
  }
  EXPECT_GT(accepted, rounds / 10);
  EXPECT_LT(accepted, rounds * 9 / 10);
}

TEST(DamagedFiles, ASaveIsRefusedWithAReasonOrCanBePlayedAndStored) {
  const auto pack = Sample().pack();
  const std::array<std::string, 2> saves{pack::write_save_file(full_save()), version_1_save};
  const unsigned rounds = 600 * test_scale();
  unsigned accepted = 0;
  for (unsigned seed = 0; seed < rounds; ++seed) {
    const std::string text = Vandal(seed).damage(saves.at(seed % 2));
    SCOPED_TRACE(testing::Message() << "seed " << seed << ":\n" << text);
    const pack::LoadedSave loaded = pack::read_save_file(text, *pack);
    ASSERT_TRUE(agree(loaded.save.has_value(), loaded.problems));
    if (!loaded.save) continue;
    ++accepted;
    play_on(loaded.save->progress, pack);
  }
  EXPECT_GT(accepted, rounds / 10);
  EXPECT_LT(accepted, rounds * 9 / 10);
}

TEST(DamagedFiles, AWorldIsRefusedWithAReasonOrRunsForYearsAndCanBeStored) {
  Party party;
  party.win("raid").choose("halt").wait_for_camp();
  const std::string file = pack::write_save_file({"", party.progress, party.events.rows()});
  const std::string intact = nlohmann::json::parse(file).at("world").dump();
  const unsigned rounds = 200 * test_scale();
  unsigned accepted = 0;
  for (unsigned seed = 0; seed < rounds; ++seed) {
    const std::string text = Vandal(seed).damage(intact);
    SCOPED_TRACE(testing::Message() << "seed " << seed << ":\n" << text);
    const auto loaded = pack::read_save_file(with_value(file, "/world", text), *party.pack);
    ASSERT_TRUE(agree(loaded.save.has_value(), loaded.problems));
    if (!loaded.save) continue;
    ++accepted;
    Party heir = party;
    heir.progress = loaded.save->progress;
    heir.progress.claims = {{"Port"}, {"Wu"}};
    for (int month = 0; month < 36; ++month) heir.step();
    EXPECT_TRUE(stores_exactly(heir.progress, *heir.pack));
  }
  EXPECT_GT(accepted, rounds / 10);
  EXPECT_LT(accepted, rounds * 9 / 10);
}

}  // namespace
}  // namespace guandu::test
