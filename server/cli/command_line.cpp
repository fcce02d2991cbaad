#include "server/cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <google/protobuf/stubs/logging.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <csignal>

#include "server/cli/admin/flags.hpp"
#include "server/cli/admin/migrate.hpp"
#include "server/cli/admin/verify.hpp"
#include "server/cli/events.hpp"
#include "server/cli/health.hpp"
#include "server/cli/load/load.hpp"
#include "server/cli/play.hpp"
#include "server/cli/replay_verify.hpp"
#include "server/cli/serve.hpp"
#include "server/cli/serve_flags.hpp"
#include "server/cli/sim/flags.hpp"
#include "server/cli/validate.hpp"
#include "server/cli/world_sim.hpp"
#include "server/net/descriptors.hpp"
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
  add_sim_flags(*command, *options);
}

CLI::App& add_group(CLI::App& app, const std::string& name, const std::string& about,
                    const std::string& example) {
  return *app.add_subcommand(name, about)
              ->require_subcommand(1)
              ->footer("Example:\n  guandu " + example);
}

template <typename Options>
void add_world_flags(CLI::App& command, Options& options) {
  command.add_option("--data", options.data, "A pack's folder (default: the shipped pack)");
  command.add_option("--world", options.world_id,
                     "A world of that pack (default: its first conquest)");
  command.add_flag("--json", options.json, "Print JSON");
}

void add_events(CLI::App& app, Chosen& chosen) {
  const std::string example = "events check my-world.json";
  CLI::App& events = add_group(app, "events", "Try out conditions, and check event rows", example);
  add_command(events, "eval", R"(Evaluate each line of {"condition", "env"} on standard input)",
              R"(events eval <<< '{"condition": ["Date", ">=", 190, 1], "env": {"year": 200}}')",
              run_events_eval, chosen);
  auto [command, options] =
      add_command(events, "check", "Report every problem in a world file's rows", example,
                  run_events_check, chosen);
  command->add_option("FILE", options->file, "A world file")->required();
  add_world_flags(*command, *options);
}

void add_world(CLI::App& app, Chosen& chosen) {
  const std::string example = "world sim --months 240 --seed 7";
  auto [command, options] =
      add_command(add_group(app, "world", "Work with conquest worlds", example), "sim",
                  "Let the computer's nations play a conquest", example, run_world_sim, chosen);
  command->add_option("--events", options->events, "A world file whose rows and start year to use");
  command->add_option("--months", options->months, "Stop after this many, if nobody has won")
      ->check(CLI::Range(0, 100'000))
      ->capture_default_str();
  command->add_option("--seed", options->seed, "The same seed gives the same history")
      ->capture_default_str();
  add_world_flags(*command, *options);
}

void add_play(CLI::App& app, Chosen& chosen) {
  auto [command, options] = add_command(app, "play", "Play on a server, in this terminal",
                                        "play http://127.0.0.1:8080", run_play, chosen);
  command->add_option("URL", options->url, "The server's address, or an invitation link")
      ->required();
  command
      ->add_option("--ca-file", options->ca_file,
                   "A PEM file of the certificates to trust (default: the system's)")
      ->check(CLI::ExistingFile);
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
  CLI::App& admin = add_group(app, "admin", "Look after a server or its database", example);
  auto [command, options] =
      add_command(admin, "verify", "Load every save and battle, changing nothing", example,
                  run_admin_verify, chosen);
  command->add_option("--db", options->database, "The SQLite file, or PostgreSQL's URL")
      ->required();
  command->add_flag("--json", options->json, "Print JSON");

  auto [migrate, move] =
      add_command(admin, "migrate",
                  "Copy an SQLite file into an empty PostgreSQL database, and verify the copy",
                  "admin migrate --from guandu.db --to postgres://guandu@db.example.org/guandu",
                  run_admin_migrate, chosen);
  migrate->add_option("--from", move->file, "The file, which no server may be using")->required();
  migrate->add_option("--to", move->url, "The database's URL")->required();
  migrate->add_flag("--json", move->json, "Print JSON");
  add_admin_commands(admin, chosen);
}

void add_health(CLI::App& app, Chosen& chosen) {
  auto [command, options] = add_command(app, "health", "Exit 0 if a server takes players",
                                        "health --url http://127.0.0.1:8080", run_health, chosen);
  command->add_option("--url", options->url,
                      "The server (default: where GUANDU_LISTEN says, or else port 8080)");
  command->add_flag("--live", options->live, "Ask only whether it is alive");
}

void add_replay(CLI::App& app, Chosen& chosen) {
  const std::string example = "replay verify --db guandu.db";
  CLI::App& replay = add_group(app, "replay", "Work with battles' journals", example);
  auto [command, options] = add_command(
      replay, "verify", "Play battles again, and report where each first differs from its journal",
      example, run_replay_verify, chosen);
  command->add_option("BATTLE", options->battle_ids, "Battles' ids (default: all)");
  command->add_option("--db", options->database, "The SQLite file, or PostgreSQL's URL")
      ->required();
  command->add_flag("--json", options->json, "Print JSON");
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
  add_play(app, chosen);
  add_validate(app, chosen);
  add_sim(app, chosen);
  add_events(app, chosen);
  add_world(app, chosen);
  add_load(app, chosen);
  add_admin(app, chosen);
  add_health(app, chosen);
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
  // The usual soft limit of 1024 would stop a server, or a load run, at a few hundred rooms.
  net::raise_descriptor_limit();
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
