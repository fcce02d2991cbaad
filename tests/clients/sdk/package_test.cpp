#include <gmock/gmock.h>

#include <filesystem>

#include "tests/clients/support/command.hpp"
#include "tests/process/harness/server.hpp"

namespace guandu::test {
namespace {

TEST(Package, TheExampleBotBuildsAgainstTheInstalledSdkAndPlaysToTheEnd) {
  const TempDir folder;
  const std::filesystem::path prefix = folder.path() / "moved prefix";
  const std::filesystem::path source = folder.path() / "bot";
  const std::filesystem::path build = folder.path() / "build";
  output_of({GUANDU_CMAKE, "--install", GUANDU_BUILD_DIR, "--component", "sdk", "--prefix",
             folder.path() / "prefix"});
  std::filesystem::rename(folder.path() / "prefix", prefix);

  Words libraries;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(prefix)) {
    const std::filesystem::path& path = entry.path();
    EXPECT_NE(path.filename(), "records.pb.h");
    if (path.extension() == ".a") libraries.push_back(path.filename());
    if (path.extension() != ".cmake") continue;
    EXPECT_THAT(read_file(path), testing::Not(testing::HasSubstr(GUANDU_BUILD_DIR))) << path;
  }
  EXPECT_THAT(libraries, testing::UnorderedElementsAre("libguandu_sdk.a", "libguandu_wire.a"));

  std::filesystem::copy(source_path("clients/sdk/example"), source);
  output_of(
      {GUANDU_CMAKE, "-G", "Ninja", "-S", source, "-B", build,
       "-DCMAKE_PREFIX_PATH=" + prefix.string(),
       std::string("-DCMAKE_CXX_COMPILER=") + GUANDU_COMPILER,
       std::string("-DCMAKE_CXX_FLAGS=-Wall -Wextra -Werror -Wno-missing-field-initializers ") +
           GUANDU_SANITIZER_FLAG});
  output_of({GUANDU_CMAKE, "--build", build});

  Server server({"--data", source_path("tests/e2e/pack")});
  const auto play = [&](const char* scenario) {
    return run_program({"timeout", "300", build / "bot", server.url(), scenario});
  };
  const Finished played = play("bridge");
  EXPECT_EQ(played.code, 0);
  EXPECT_THAT(played.out, testing::MatchesRegex("(Won|Lost) in turn [1-9][0-9]*\n"));
  const Finished refused = play("nowhere");
  EXPECT_EQ(refused.code, 1);
  EXPECT_THAT(refused.out, testing::MatchesRegex("[^\n]*no such[^\n]*\n"));
  server.stop();
  EXPECT_GT(server.verified_commands(), 8);
}

}  // namespace
}  // namespace guandu::test
