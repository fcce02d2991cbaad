#include "server/cli/serve_flags.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <unistd.h>

#include <charconv>
#include <cstdlib>
#include <fstream>
#include <sstream>

#include "server/cli/admin_token.hpp"
#include "server/runtime/text.hpp"
#include "shared/base/number.hpp"
#include "shared/pack/json/spelling.hpp"

namespace guandu::cli {
namespace {

template <typename Settings>
void read_address(const char* flag, const std::string& text, Settings& settings) {
  const std::size_t colon = text.rfind(':');
  const auto port = whole_number_in<std::uint16_t>(text.substr(colon + 1));
  if (colon == std::string::npos || colon == 0 || !port) {
    throw CLI::ValidationError(flag, "write HOST:PORT, such as 127.0.0.1:8080");
  }
  settings.port = *port;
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

std::vector<net::AddressRange> read_ranges(const std::vector<std::string>& texts) {
  std::vector<net::AddressRange> ranges;
  for (const std::string& text : texts) {
    const auto range = net::parse_range(text);
    if (!range) {
      throw CLI::ValidationError(
          "--trusted-proxy", fmt::format("`{}` is no address or range, such as ::1 or 10.0.0.0/8",
                                         server::printable(text)));
    }
    ranges.push_back(*range);
  }
  return ranges;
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

struct LimitFlag {
  const char* name;
  int least;
  int most;
  const char* help;
};

// The flag counts in `unit`s of the field, whose present value is the default.
template <typename Field>
CLI::Option* add_limit(CLI::App& command, const LimitFlag& flag, Field& field,
                       Field unit = Field{1}) {
  // CLI11 would read 010 as octal, and an empty value as 0.
  const auto read = [flag, &field, unit](const std::string& text) {
    const auto count = whole_number_in(text);
    if (!count || *count < flag.least || *count > flag.most) {
      throw CLI::ValidationError(flag.name,
                                 fmt::format("`{}` is not a whole number from {} to {}",
                                             server::printable(text), flag.least, flag.most));
    }
    field = unit * *count;
  };
  return command.add_option_function<std::string>(flag.name, read, flag.help)
      ->type_name(fmt::format("INT in [{} - {}]", flag.least, flag.most))
      ->default_str(std::to_string(field / unit))
      ->group("Limits");
}

constexpr server::Milliseconds second{1000};
constexpr int mebibyte = 1024 * 1024;
constexpr int million = 1'000'000;

void add_connection_limits(CLI::App& command, net::Settings& network) {
  add_limit(command,
            {"--max-connections-per-address", 0, million, "Open WebSockets; 0 lifts the limit"},
            network.sockets_per_address);
  add_limit(command,
            {"--max-http-connections-per-address", 0, million,
             "Other open connections; 0 lifts the limit"},
            network.http_connections_per_address);
  add_limit(command,
            {"--max-percent-per-address", 0, 100, "Of an I/O thread's time; 0 lifts the limit"},
            network.percent_per_address);
  add_limit(command,
            {"--max-arrivals-per-second", 0, million,
             "New connections for each I/O thread; 0 lifts the limit"},
            network.arrivals_per_second);
  add_limit(command, {"--request-seconds", 1, 3600, "For an HTTP request and its response"},
            network.time_for_a_request, second);
  add_limit(command,
            {"--heartbeat-seconds", 1, 3600, "Silence before a ping, and time to answer it"},
            network.heartbeat, second);
  add_limit(command, {"--max-message-bytes", 1024, 16 * mebibyte, "The largest message taken"},
            network.max_message_bytes);
  add_limit(command,
            {"--max-queued-bytes", 64 * 1024, 1024 * mebibyte, "How far a reader may fall behind"},
            network.max_queued_bytes);
  add_limit(command,
            {"--max-total-queued-mib", 1, 65'536, "The same for all readers of an I/O thread"},
            network.max_total_queued_bytes, std::size_t{mebibyte});
}

void add_player_limits(CLI::App& command, server::Limits& limits) {
  add_limit(command, {"--max-commands-per-second", 0, million, "Per connection; 0 lifts the limit"},
            limits.commands_per_second);
  add_limit(command, {"--sign-in-seconds", 1, 3600, "For a new socket to send Hello"},
            limits.time_to_sign_in, second);
  add_limit(command, {"--room-idle-seconds", 1, 86'400, "How long an empty room stays in memory"},
            limits.room_idle_time, second);
  add_limit(command,
            {"--max-rooms-per-account", 0, million, "Seats in unfinished games; 0 lifts the limit"},
            limits.rooms_per_account);
  add_limit(command, {"--max-chat-lines-per-minute", 0, 60'000, "Per account; 0 lifts the limit"},
            limits.chat_lines_per_minute);
  add_limit(
      command,
      {"--max-sign-in-failures-per-hour", 0, 100'000, "Per name and address; 0 lifts the limit"},
      limits.sign_in_failures_per_hour);
  add_limit(command,
            {"--max-guests-per-hour", 0, million, "New guests per address; 0 lifts the limit"},
            limits.guests_per_hour);
  add_limit(command, {"--token-days", 1, 3650, "How long an unused token lasts"},
            limits.token_days);
  add_limit(command, {"--password-memory-mib", 1, 1024, "What Argon2id spends on one password"},
            limits.password_memory_bytes, std::size_t{mebibyte});
}

server::Milliseconds read_interval(const std::string& text) {
  static const ById<server::Milliseconds> units{
      {"s", second}, {"m", 60 * second}, {"h", 3600 * second}, {"d", 86'400 * second}};
  if (text == "0" || text == "off") return {};
  int count = 0;
  const char* const end = text.data() + text.size();
  const server::Milliseconds* unit =
      find_by_id(units, {std::from_chars(text.data(), end, count).ptr, end});
  if (unit == nullptr || count < 1 || *unit * count > std::chrono::days(3650)) {
    throw CLI::ValidationError("--backup-every", "write a time such as 30m, 6h or 1d, or `off`");
  }
  return *unit * count;
}

void add_upkeep_flags(CLI::App& command, admin::UpkeepSettings& upkeep) {
  const std::string group = "Upkeep";
  command
      .add_option("--backup-dir", upkeep.backups.folder,
                  "Made if missing (default: `backups` beside the database)")
      ->group(group);
  command
      .add_option_function<std::string>(
          "--backup-every",
          [&upkeep](const std::string& text) { upkeep.backups.every = read_interval(text); },
          "Such as 30m, 6h or 1d")
      ->default_str("off")
      ->group(group);
  add_limit(command, {"--backup-keep", 1, 10'000, "How many backups the folder keeps"},
            upkeep.backups.keep)
      ->group(group);
  add_limit(command,
            {"--keep-battles-days", 0, 36'500, "How long a finished battle is kept; 0 for ever"},
            upkeep.battle_days)
      ->group(group);
  add_limit(command, {"--max-wal-mib", 1, 64, "Empty the write-ahead log at this size, or warn"},
            upkeep.max_wal_bytes, std::int64_t{mebibyte})
      ->group(group);
}

void add_node_flags(CLI::App& command, NodeOptions& node) {
  const std::string group = "Nodes (with PostgreSQL)";
  const auto take_name = [&node](const std::string& name) {
    if (!server::is_plain_key(name))
      throw CLI::ValidationError("--node-name", "use 1 to 64 letters, digits, `-` or `_`");
    node.name = name;
  };
  command
      .add_option_function<std::string>("--node-name", take_name,
                                        "Its own, as redirects give it (default: HOSTNAME-PORT)")
      ->group(group);
  command
      .add_option_function<std::string>(
          "--node-address",
          [&node](const std::string& text) { read_address("--node-address", text, node); },
          "HOST:PORT at which other nodes reach it (default: from --listen)")
      ->group(group);
  add_limit(command, {"--lease-seconds", 2, 60, "Silence after which others take its rooms over"},
            node.lease, second)
      ->group(group);
}

void add_admin_flags(CLI::App& command, ServeOptions& options) {
  const auto take_token = [&options](const std::string& token) {
    if (token.empty()) return;
    const std::string fault = fault_in_token(token);
    if (!fault.empty()) throw CLI::ValidationError("--admin-token", fault);
    if (!options.admin_token.empty())
      throw CLI::ValidationError("give --admin-token or --admin-token-file, not both");
    options.admin_token = token;
  };
  const auto take_file = [take_token](const std::string& path) {
    try {
      take_token(read_token_file(path));
    } catch (const std::runtime_error& error) {
      throw CLI::ValidationError("--admin-token-file", error.what());
    }
  };
  command.add_option_function<std::string>("--admin-token", take_token, "Opens the admin API");
  command.add_option_function<std::string>("--admin-token-file", take_file,
                                           "The same, from a file that other users cannot read");
  command.add_option("--log-format", options.log.format, "A line of text, or of JSON")
      ->check(CLI::IsMember({"text", "json"}))
      ->capture_default_str();
  command.add_option("--log-level", options.log.level, "The least that is logged")
      ->check(CLI::IsMember({"debug", "info", "warn", "error"}))
      ->capture_default_str();
}

// Those of other commands and of the tests; and those that Kubernetes sets for a service named
// guandu.
bool is_for_another_purpose(std::string_view name, std::string_view value) {
  const std::size_t port = name.find("_PORT");
  return name == "GUANDU_URL" || name == "GUANDU_BIN" || name.starts_with("GUANDU_TEST_") ||
         name.find("_SERVICE_") != std::string_view::npos ||
         (port != std::string_view::npos &&
          (value.find("://") != std::string_view::npos || name.substr(port).starts_with("_PORT_")));
}

void refuse_unknown_variables(const CLI::App& command) {
  std::vector<std::string> known;
  for (const CLI::Option* option : command.get_options()) {
    if (option != command.get_help_ptr()) known.push_back(variable_for(*option));
  }
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view setting = *entry;
    const std::string_view name = setting.substr(0, setting.find('='));
    if (!name.starts_with("GUANDU_") || contains(known, name) ||
        is_for_another_purpose(name, setting.substr(name.size())))
      continue;
    const auto meant = pack::likely_meant(name, {known.begin(), known.end()});
    throw CLI::ValidationError(
        server::printable(name),
        meant ? fmt::format("unknown setting; did you mean {}?", *meant) : "unknown setting");
  }
}

}  // namespace

void add_serve_flags(CLI::App& command, ServeOptions& options) {
  net::Settings& network = options.network;
  command
      .add_option_function<std::string>(
          "--listen",
          [&network](const std::string& text) { read_address("--listen", text, network); },
          "HOST:PORT; port 0 picks a free one")
      ->default_str("127.0.0.1:8080");
  command
      .add_option("--db", options.database, "An SQLite file, made if missing, or a postgres:// URL")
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
      .add_option_function<std::vector<std::string>>(
          "--trusted-proxy",
          [&network](const auto& texts) { network.trusted_proxies = read_ranges(texts); },
          "An address or CIDR range whose X-Forwarded-For is believed; may be repeated")
      ->delimiter(',');
  command.add_option("--web-root", options.web_root, "Serve the web client from this folder");
  command.add_option_function<std::uint64_t>(
      "--fixed-seed", [&options](std::uint64_t seed) { options.fixed_seed = seed; },
      "For tests: makes every roll predictable");
  command.add_option(
      "--config",
      "A file of `flag = value` lines. Flags win over GUANDU_<FLAG> variables, and those over it");
  add_admin_flags(command, options);
  add_node_flags(command, options.node);
  add_upkeep_flags(command, options.upkeep);
  add_connection_limits(command, network);
  add_player_limits(command, options.limits);
}

void fill_unset_serve_flags(CLI::App& command) {
  refuse_unknown_variables(command);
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
