#include "server/cli/admin/flags.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <cstdlib>
#include <map>
#include <memory>

#include "server/cli/admin/operation.hpp"
#include "server/cli/json_output.hpp"
#include "server/runtime/text.hpp"
#include "storage/sqlite/backup.hpp"

namespace guandu::cli {
namespace {

using ChosenCommand = std::function<int()>;

std::string example_footer(const std::string& words) { return "Example:\n  guandu admin " + words; }

CLI::App& subcommand_for(CLI::App& admin, const admin::Route& route) {
  static const ById<std::string> groups{{"accounts", "Find, ban and help players"},
                                        {"announcement", "Tell every player something"},
                                        {"backups", "The running server's backups"},
                                        {"events", "A save's event rows"},
                                        {"nodes", "The servers that share a database"},
                                        {"reports", "Reported chat"},
                                        {"rooms", "Games in play"},
                                        {"saves", "Find, mend and move saves"}};
  const std::string footer =
      example_footer(route.example + (route.needs == admin::Needs::server
                                          ? " --url http://127.0.0.1:8080 --token-file admin-token"
                                          : " --db guandu.db"));
  const std::size_t space = route.command.find(' ');
  CLI::App* parent = &admin;
  if (space != std::string::npos) {
    const std::string name = route.command.substr(0, space);
    const auto known =
        admin.get_subcommands([&](const CLI::App* other) { return other->get_name() == name; });
    parent =
        known.empty()
            ? admin.add_subcommand(name, groups.at(name))->require_subcommand(1)->footer(footer)
            : known.front();
  }
  return *parent->add_subcommand(route.command.substr(space + 1), route.summary)->footer(footer);
}

void add_parameter(CLI::App& command, const admin::Parameter& parameter, admin::Spelt& given) {
  const std::string name = parameter.name;
  if (parameter.type == admin::Parameter::Type::flag) {
    command.add_flag_callback(
        "--" + name, [name, &given] { given.emplace_back(name, "true"); }, parameter.help);
    return;
  }
  std::string label = parameter.required ? name : "--" + name;
  if (parameter.required)
    std::ranges::transform(label, label.begin(),
                           [](char letter) { return static_cast<char>(std::toupper(letter)); });
  command
      .add_option_function<std::string>(
          label, [name, &given](const std::string& value) { given.emplace_back(name, value); },
          parameter.help)
      ->required(parameter.required)
      ->type_name(parameter.type == admin::Parameter::Type::whole ? "INT" : "TEXT");
}

void add_operation(CLI::App& admin, const admin::Route& route, ChosenCommand& chosen) {
  CLI::App& command = subcommand_for(admin, route);
  const auto options = std::make_shared<OperationOptions>();
  for (const admin::Parameter& parameter : route.parameters)
    add_parameter(command, parameter, options->arguments);

  CLI::Option* url =
      command.add_option("--url", options->url, "The running server (default: GUANDU_URL)");
  command.add_option("--token", options->token, "Its admin token (default: GUANDU_ADMIN_TOKEN)");
  command.add_option("--token-file", options->token_file,
                     "A file that holds it (default: GUANDU_ADMIN_TOKEN_FILE)");
  command.add_option("--ca-file", options->ca_file,
                     "The certificates to trust (default: the system's)");
  if (route.needs != admin::Needs::server) {
    command
        .add_option("--db", options->database,
                    route.needs == admin::Needs::file
                        ? "The SQLite file or PostgreSQL's URL instead"
                        : "PostgreSQL's URL instead, or an SQLite file that no server holds")
        ->excludes(url);
  }
  CLI::Option* json = command.add_flag("--json", options->json, "Print JSON");
  if (CLI::Option* csv = command.get_option_no_throw("--csv")) json->excludes(csv);
  command.final_callback([&chosen, &route, options] {
    chosen = [&route, options] { return run_operation(route, *options); };
  });
}

struct CopyOptions {
  std::string file;
  std::string database;
  bool json = false;
};

int run_backup(const CopyOptions& options) {
  storage::back_up(options.database, options.file);
  if (options.json) {
    print_json({{"file", options.file}, {"bytes", std::filesystem::file_size(options.file)}});
  } else {
    fmt::print("backed up to {}\n", server::printable(options.file));
  }
  return 0;
}

int run_restore(const CopyOptions& options) {
  const std::string kept =
      storage::restore(options.file, options.database,
                       {local_actor(), "restore", "", admin::text_of({{"file", options.file}})});
  if (options.json) {
    print_json({{"kept", kept}});
  } else {
    fmt::print("restored{}\n",
               kept.empty() ? "" : "; the old database is kept as " + server::printable(kept));
  }
  return 0;
}

void add_copy(CLI::App& command, const char* file, const char* help, int (*run)(const CopyOptions&),
              ChosenCommand& chosen) {
  const auto options = std::make_shared<CopyOptions>();
  command.add_option(file, options->file, help)->required();
  command.add_option("--db", options->database, "The SQLite file")->required();
  command.add_flag("--json", options->json, "Print JSON");
  command.final_callback(
      [&chosen, run, options] { chosen = [run, options] { return run(*options); }; });
}

}  // namespace

void add_admin_commands(CLI::App& admin, std::function<int()>& chosen) {
  add_copy(*admin.add_subcommand("backup", "Make a consistent copy, also while the server runs")
                ->footer(example_footer("backup copy.db --db guandu.db")),
           "DEST", "The new file", run_backup, chosen);
  add_copy(*admin
                .add_subcommand("restore",
                                "Put a backup in the place of a database that no server holds")
                ->footer(example_footer("restore copy.db --db guandu.db")),
           "BACKUP", "The backup, which is left as it is", run_restore, chosen);
  for (const admin::Route& route : admin::routes()) add_operation(admin, route, chosen);
}

}  // namespace guandu::cli
