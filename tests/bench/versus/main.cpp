#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <sys/resource.h>

#include <filesystem>
#include <map>

#include "tests/bench/versus/load/rig/process.hpp"
#include "tests/bench/versus/load/scenarios/scenarios.hpp"

namespace guandu::bench {
namespace {

using Scenarios = std::map<std::string, Figures (*)(const Options&)>;

void add_flags(CLI::App& app, Options& options) {
  app.add_option("--guandu", options.guandu, "The server's binary")->capture_default_str();
  app.add_option("--colyseus", options.colyseus, "Its script; without it Guandu is measured alone")
      ->check(CLI::ExistingFile);
  app.add_option("--against", options.against, "Another build, to race in `moves`")
      ->check(CLI::ExistingFile)
      ->excludes("--colyseus");
  app.add_option("--node", options.node, "Node 22 or later")->capture_default_str();
  app.add_option("--folder", options.folder, "Where to make databases")
      ->check(CLI::ExistingDirectory)
      ->capture_default_str();
  app.add_option("--size", options.size, "How many rooms, spectators or stored games")
      ->check(CLI::Range(1, 10'000'000));
  app.add_option("--seconds", options.seconds, "How long to load a server a run, or let it settle")
      ->check(CLI::Range(0.01, 600.0));
  app.add_option("--runs", options.runs, "Of `moves` and `games`, whose figures are medians")
      ->check(CLI::Range(1, 100))
      ->capture_default_str();
  app.add_option("--attach", options.attach,
                 "Runs while Guandu is measured, with its process id added: 'perf record -g -p'");
}

void allow_all_descriptors() {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
}

void print_figures(const std::string& scenario, const Figures& figures) {
  fmt::print(R"({{"scenario": "{}")", scenario);
  for (const auto& [name, value] : figures) {
    fmt::print(R"(, "{}": {:.{}f})", name, value,
               value >= 1000 || value == static_cast<int>(value) ? 0 : 3);
  }
  fmt::print("}}\n");
  std::fflush(stdout);
}

int run(int argc, char** argv) {
  const Scenarios scenarios{{"moves", measure_moves},           {"games", measure_games},
                            {"memory", measure_memory},         {"crowd", measure_crowd},
                            {"spectators", measure_spectators}, {"stored", measure_stored},
                            {"restart", measure_restart},       {"postgres", measure_postgres}};
  const auto here = std::filesystem::read_symlink("/proc/self/exe").parent_path();
  Options options{.guandu = here / "guandu", .folder = here};
  Words chosen;
  CLI::App app("Starts servers on loopback, loads them, and prints a line of JSON per scenario.");
  app.add_option("scenario", chosen)->required()->check(CLI::IsMember(scenarios));
  add_flags(app, options);
  CLI11_PARSE(app, argc, argv);

  allow_all_descriptors();
  options.server_core = divide_cores();
  int failures = 0;
  for (const std::string& name : chosen) {
    try {
      print_figures(name, scenarios.at(name)(options));
    } catch (const std::exception& error) {
      fmt::print(stderr, "error: {}: {}\n", name, error.what());
      ++failures;
    }
  }
  return failures == 0 ? 0 : 1;
}

}  // namespace
}  // namespace guandu::bench

int main(int argc, char** argv) { return guandu::bench::run(argc, argv); }
