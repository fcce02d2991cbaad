#include "server/cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <google/protobuf/stubs/logging.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include <csignal>

#include "server/cli/admin_verify.hpp"
#include "server/cli/load.hpp"
#include "server/cli/replay_verify.hpp"
#include "server/cli/serve.hpp"
#include "server/cli/serve_flags.hpp"
#include "server/cli/sim.hpp"
#include "server/cli/validate.hpp"
#include "server/runtime/text.hpp"

namespace guandu::cli {
namespace {

// The subcommand that parsing chose.
using Chosen = std::function<int()>;

template <typename Options>
std::pair<CLI::App*, std::shared_ptr<Options>> add_command(
    CLI::App& parent, const std::string& name, const std::string& about, const std::string& example,
    int (*run_command)(const Options&), Chosen& chosen) {
  CLI::App* command = parent.add_subcommand(name, about)->footer("Example:\n  guandu " + example);
  auto options = std::make_shared<Options>();
  command->final_callback([&chosen, options, run_command] {
    chosen = [options, run_command] { return run_command(*options); };
  });
  return {command, options};
}

void add_validate(CLI::App& app, Chosen& chosen) {
  auto [command, options] = add_command(app, "validate", "Report every problem in a content pack",
                                        "validate my-pack", run_validate, chosen);
  command->add_option("DIR", options->folder, "The pack's folder")->required();
  command->add_flag("--json", options->json, "Print JSON");
}

void add_sim(CLI::App& app, Chosen& chosen) {
  auto [command, options] =
      add_command(app, "sim", "Let bots play a scenario or a whole campaign",
                  "sim 001_yellow_turbans --games 100 --seed 7", run_sim, chosen);
  auto* what = command->add_option_group("What to play")->require_option(1);
  what->add_option("SCENARIO", options->scenario_id, "A scenario's id");
  auto* campaign = what->add_option("--campaign", options->campaign_id, "A campaign's id");
  command->add_option("--data", options->data, "A pack's folder (default: the shipped pack)");
  command->add_option("--games", options->games, "How many games to play")
      ->check(CLI::Range(1, 10'000'000))
      ->capture_default_str()
      ->excludes(campaign);
  command->add_option("--seed", options->seed, "The same seed gives the same games")
      ->capture_default_str();
  command->add_flag("--json", options->json, "Print JSON");
}

void add_load(CLI::App& app, Chosen& chosen) {
  auto [command, options] =
      add_command(app, "load", "Let bots play skirmishes on a running server",
                  "load --url ws://127.0.0.1:8080/ws --rooms 50 --seconds 10", run_load, chosen);
  command->add_option("--url", options->url, "The server's lobby socket")->required();
  command->add_option("--rooms", options->rooms, "Battles at a time, with two connections each")
      ->check(CLI::Range(1, 100'000))
      ->capture_default_str();
  command->add_option("--seconds", options->seconds, "How long to play")
      ->check(CLI::Range(1, 86'400))
      ->capture_default_str();
  command->add_flag("--json", options->json, "Print JSON");
}

void add_admin(CLI::App& app, Chosen& chosen) {
  const std::string example = "admin verify --db guandu.db";
  CLI::App* admin = app.add_subcommand("admin", "Look after a database")
                        ->require_subcommand(1)
                        ->footer("Example:\n  guandu " + example);
  auto [command, options] =
      add_command(*admin, "verify", "Load every save and battle, changing nothing", example,
                  run_admin_verify, chosen);
  command->add_option("--db", options->database, "The database file")->required();
  command->add_flag("--json", options->json, "Print JSON");
}

void add_replay(CLI::App& app, Chosen& chosen) {
  const std::string example = "replay verify --db guandu.db";
  CLI::App* replay = app.add_subcommand("replay", "Work with battles' journals")
                         ->require_subcommand(1)
                         ->footer("Example:\n  guandu " + example);
  auto [command, options] = add_command(
      *replay, "verify", "Play battles again, and report where each first differs from its journal",
      example, run_replay_verify, chosen);
  command->add_option("BATTLE", options->battle_ids, "Battles' ids (default: all)");
  command->add_option("--db", options->database, "The database file")->required();
  command->add_flag("--json", options->json, "Print JSON");
}

// The usual soft limit of 1024 would stop a server, or a load run, at a few hundred rooms.
void allow_many_sockets() {
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) != 0) return;
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
}

int parse_and_run(int argc, const char* const* argv) {
  CLI::App app("An authoritative multiplayer server for turn-based tactics", "guandu");
  app.set_version_flag("--version", "guandu " GUANDU_VERSION);
  app.require_subcommand(0, 1)->footer("Example:\n  guandu serve --listen 127.0.0.1:8080");

  Chosen chosen;
  auto [serve, serve_options] =
      add_command(app, "serve", "Host games and serve the web client",
                  "serve --listen 0.0.0.0:8080 --db guandu.db", run_serve, chosen);
  add_serve_flags(*serve, *serve_options);
  add_validate(app, chosen);
  add_sim(app, chosen);
  add_load(app, chosen);
  add_admin(app, chosen);
  add_replay(app, chosen);
  try {
    app.parse(argc, argv);
    if (!chosen) throw CLI::RequiredError("A command");
    if (serve->parsed()) fill_unset_serve_flags(*serve);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }
  return chosen();
}

}  // namespace

int run(int argc, const char* const* argv) {
  // A reader that has gone away shows as a failed write instead.
  std::signal(SIGPIPE, SIG_IGN);
  // Its complaints are about what clients sent, and they get an error of their own.
  google::protobuf::SetLogHandler(nullptr);
  allow_many_sockets();
  try {
    spdlog::set_default_logger(spdlog::stderr_logger_mt("guandu"));
    spdlog::set_pattern("%Y-%m-%dT%H:%M:%S.%eZ %l: %v", spdlog::pattern_time_type::utc);
    return parse_and_run(argc, argv);
  } catch (const std::exception& error) {
    fmt::print(stderr, "guandu: {}\n", server::printable(error.what()));
    return 1;
  }
}

}  // namespace guandu::cli
