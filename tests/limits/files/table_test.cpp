#include "tests/limits/gauge/table.hpp"

#include <gmock/gmock.h>

#include <csignal>
#include <map>
#include <regex>
#include <set>
#include <thread>

#include "tests/limits/gauge/caps.hpp"
#include "tests/support/files.hpp"

namespace guandu::test {
namespace {

// Of what follows a constant's name, such as ` = std::size_t{4} * 1024;` or `{20, minutes(1)};`.
std::size_t product_in(std::string definition) {
  definition.erase(std::min(definition.find_first_of(";,"), definition.size()));
  std::erase(definition, '\'');
  static const std::regex factor(R"((/ )?\b(\d+|max_file_bytes)\b)");
  std::size_t product = 1;
  for (std::sregex_iterator at(definition.begin(), definition.end(), factor), end; at != end;
       ++at) {
    const std::size_t number =
        (*at)[2] == "max_file_bytes" ? most_of("A pack file") : std::stoul((*at)[2]);
    product = (*at)[1].matched ? product / number : product * number;
  }
  return product;
}

// Every line of the product that defines a constant, or something of a fixed capacity.
std::string constants_in_the_code() {
  std::string lines;
  for (const char* folder : {"server", "shared", "storage"}) {
    for (const auto& [path, text] : read_pack_files(source_path(folder))) {
      for (const char* mark : {"constexpr ", "Turnstile ", "UploadShelf "}) {
        for (auto at = text.find(mark); at != std::string::npos; at = text.find(mark, at + 1)) {
          lines += text.substr(at, text.find('\n', at) - at + 1);
        }
      }
    }
  }
  return lines;
}

TEST(TheTable, GivesEachConstantThatItNamesItsValue) {
  const std::string code = constants_in_the_code();
  int checked = 0;
  for (const Limit& limit : documented_limits()) {
    if (limit.set_by.empty() || limit.set_by.starts_with("--")) continue;
    std::set<std::size_t> values;
    for (const std::string& start : {' ' + limit.set_by + " =", ' ' + limit.set_by + '{'}) {
      for (auto at = code.find(start); at != std::string::npos; at = code.find(start, at + 1)) {
        values.insert(product_in(code.substr(at + start.size(), 100)));
      }
    }
    EXPECT_THAT(values, testing::Contains(testing::AnyOf(limit.most, limit.written))) << limit.name;
    ++checked;
  }
  EXPECT_GT(checked, 80);
}

void hoard_memory() {
  constexpr std::size_t mebibytes = 64;
  std::vector<std::string> hoard;
  for (std::size_t held = 0; held <= memory_cap_mib; held += mebibytes)
    hoard.emplace_back(mebibytes * 1024 * 1024, 'x');
  // ASan looks ten times a second.
  std::this_thread::sleep_for(std::chrono::seconds(30));
}

void spin() {
  cap_cpu_time(1);
  while (std::clock() < 30 * CLOCKS_PER_SEC) {
  }
}

using Caps = Capped;

TEST_F(Caps, EndAProcessThatGoesOverThem) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_DEATH([]() noexcept { hoard_memory(); }(), "hard rss limit|bad_alloc");
  EXPECT_EXIT(spin(), testing::KilledBySignal(SIGXCPU), "");
}

}  // namespace
}  // namespace guandu::test
