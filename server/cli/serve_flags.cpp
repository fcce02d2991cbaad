#include "server/cli/serve_flags.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <charconv>
#include <cstdlib>
#include <fstream>
#include <sstream>

#include "server/runtime/text.hpp"

namespace guandu::cli {
namespace {

void read_address(const std::string& text, net::Settings& settings) {
  const std::size_t colon = text.rfind(':');
  const char* const end = text.data() + text.size();
  const auto read = std::from_chars(text.data() + (colon + 1), end, settings.port);
  if (colon == std::string::npos || colon == 0 || read.ec != std::errc() || read.ptr != end) {
    throw CLI::ValidationError("--listen", "write HOST:PORT, such as 127.0.0.1:8080");
  }
  const bool bracketed = text.front() == '[' && text[colon - 1] == ']';
  settings.host = bracketed ? text.substr(1, colon - 2) : text.substr(0, colon);
}

std::string tidy_base_path(const std::string& text) {
  std::string path;
  std::istringstream segments(text);
  for (std::string segment; std::getline(segments, segment, '/');) {
    if (segment.empty()) continue;
    if (!server::is_plain_key(segment)) {
      throw CLI::ValidationError("--base-path", "use letters, digits, `-`, `_` and `/` only");
    }
    path += '/' + segment;
  }
  return path;
}

void give(CLI::Option& option, const std::vector<std::string>& values, const std::string& source) {
  if (option.count() > 0) return;
  try {
    option.add_result(values)->run_callback();
  } catch (const CLI::ParseError& error) {
    throw CLI::ValidationError(source, error.what());
  }
}

std::string variable_for(const CLI::Option& option) {
  std::string name = "GUANDU_" + option.get_single_name();
  for (char& letter : name) letter = letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
  return name;
}

std::vector<CLI::ConfigItem> read_config(const std::string& path) {
  std::ifstream file(path);
  if (!file) throw CLI::FileError::Missing(path);
  // Editors on Windows put a byte order mark first.
  if (file.peek() == 0xEF) file.ignore(3);
  return CLI::ConfigTOML().from_config(file);
}

}  // namespace

void add_serve_flags(CLI::App& command, ServeOptions& options) {
  net::Settings& network = options.network;
  command
      .add_option_function<std::string>(
          "--listen", [&network](const std::string& text) { read_address(text, network); },
          "HOST:PORT; port 0 picks a free one")
      ->default_str("127.0.0.1:8080");
  command.add_option("--db", options.database, "The SQLite file, made if missing")
      ->capture_default_str();
  command.add_option("--data", options.data,
                     "A pack's folder (default: the shipped pack); SIGHUP reads it again");
  command.add_option("--threads", options.threads, "I/O threads")
      ->check(CLI::Range(1, 256))
      ->capture_default_str();
  command.add_option_function<std::string>(
      "--base-path",
      [&network](const std::string& text) { network.base_path = tidy_base_path(text); },
      "Serve under this path, such as /games/tactics");
  command
      .add_option("--allowed-origin", network.allowed_origins,
                  "Another origin whose pages may connect, such as https://example.org")
      ->delimiter(',');
  command
      .add_option("--max-commands-per-second", options.limits.commands_per_second,
                  "Per connection; 0 lifts the limit")
      ->check(CLI::Range(0, 1'000'000))
      ->capture_default_str();
  command.add_option("--max-message-bytes", network.max_message_bytes, "The largest message taken")
      ->check(CLI::Range(1024, 16 * 1024 * 1024))
      ->capture_default_str();
  command.add_option("--web-root", options.web_root, "Serve the web client from this folder");
  command.add_option_function<std::uint64_t>(
      "--fixed-seed", [&options](std::uint64_t seed) { options.fixed_seed = seed; },
      "For tests: makes every roll predictable");
  command.add_option(
      "--config",
      "A file of `flag = value` lines. Flags win over GUANDU_<FLAG> variables, and those over it");
}

void fill_unset_serve_flags(CLI::App& command) {
  for (CLI::Option* option : command.get_options()) {
    const std::string variable = variable_for(*option);
    const char* value = std::getenv(variable.c_str());
    if (value != nullptr && *value != '\0' && option != command.get_help_ptr()) {
      give(*option, {value}, variable);
    }
  }
  const CLI::Option& config = *command.get_option("--config");
  if (config.count() == 0) return;
  const auto path = config.as<std::string>();
  for (const CLI::ConfigItem& item : read_config(path)) {
    std::string flag = "--" + item.fullname();
    std::ranges::replace(flag, '_', '-');
    CLI::Option* option = command.get_option_no_throw(flag);
    if (option == nullptr || option == command.get_help_ptr()) {
      throw CLI::ValidationError(
          path, fmt::format("unknown setting `{}`", server::printable(item.fullname())));
    }
    give(*option, item.inputs, path);
  }
}

}  // namespace guandu::cli
